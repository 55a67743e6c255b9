// https://w3c.github.io/editing/docs/execCommand/#inline-formatting-commands
// Departure: `styleWithCSS` changes nothing, so a format is always the element that Chromium makes by default.
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import type { Node } from "../../dom/node.ts";
import type { Point } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { placeCaret } from "../../selection/caret.ts";
import { isBlock } from "./blocks.ts";
import {
  cutOut,
  declarationsOf,
  elementsAround,
  isolate,
  joinWithTwins,
  keepingSelection,
  leavesIn,
  leavesOf,
  selectLeaves,
  unwrap,
  wrap,
} from "./formatting-tree.ts";

export interface InlineFormat {
  /** The elements that stand for it. The first is the one that is made. */
  readonly names: readonly string[];
  /** Where that element holds the command's value. "style" means in `property`. */
  readonly attribute?: string;
  readonly property?: string;
  /** The values of `property` that count as on. */
  readonly on?: RegExp;
  /** For an inherited property, the value that turns it off. */
  readonly off?: string;
}

export const BOLD: InlineFormat = { names: ["b", "strong"], property: "font-weight", on: /^(bold|[6-9]\d\d)/, off: "normal" };
export const ITALIC: InlineFormat = { names: ["i", "em"], property: "font-style", on: /italic|oblique/, off: "normal" };
export const UNDERLINE: InlineFormat = { names: ["u"], property: "text-decoration-line", on: /underline/ };
export const STRIKETHROUGH: InlineFormat = { names: ["strike", "s"], property: "text-decoration-line", on: /line-through/ };
export const SUBSCRIPT: InlineFormat = { names: ["sub"] };
export const SUPERSCRIPT: InlineFormat = { names: ["sup"] };
export const LINK: InlineFormat = { names: ["a"], attribute: "href" };
export const COLOR: InlineFormat = { names: ["font"], attribute: "color", property: "color" };
export const FONT_NAME: InlineFormat = { names: ["font"], attribute: "face", property: "font-family" };
export const FONT_SIZE: InlineFormat = { names: ["font"], attribute: "size", property: "font-size" };
export const HIGHLIGHT: InlineFormat = { names: ["span"], attribute: "style", property: "background-color" };

const FORMATTING = /^(b|big|cite|code|em|font|i|ins|kbd|mark|q|s|samp|small|span|strike|strong|sub|sup|tt|u|var)$/;

/** The value that a format is to have, or null for none. */
type Setting = string | null;

/** What was asked for at a caret, and is given to the text that is next typed there. */
const overridesOf = perDocument(() => ({ caret: null as Point | null, settings: new Map<InlineFormat, Setting>() }));

export function overridesAt({ start: { node, offset }, collapsed }: Range): Map<InlineFormat, Setting> {
  const overrides = overridesOf(node.nodeDocument);
  if (!collapsed || overrides.caret?.node !== node || overrides.caret.offset !== offset) overrides.settings = new Map();
  overrides.caret = { node, offset };
  return overrides.settings;
}

/** Gives the `length` characters before a caret what was asked for before they were typed. */
export function formatTyped({ node, offset }: Point, length: number, host: Element, settings: Map<InlineFormat, Setting>): void {
  if (settings.size === 0 || length === 0) return;
  const [text] = cutOut(new Range({ node, offset: offset - length }, { node, offset }));
  if (!text) return;
  for (const [format, setting] of settings) formatLeaves([text], host, format, setting);
  settings.clear();
  placeCaret({ node: text, offset: length });
}

/** Whether all of the selection has the format, or none, or some. */
export function extentOf(range: Range, host: Element, format: InlineFormat): "all" | "none" | "some" {
  const override = overridesAt(range).get(format);
  if (override !== undefined) return override === null ? "none" : "all";
  const leaves = range.collapsed ? [range.startContainer] : leavesIn(range);
  const count = leaves.filter((leaf) => hasFormat(leaf, host, format)).length;
  return count === 0 ? "none" : count === leaves.length ? "all" : "some";
}

export function valueOf(range: Range, host: Element, { property, attribute }: InlineFormat): string {
  const around = [...elementsAround(leavesIn(range)[0] ?? range.startContainer, host), host];
  if (attribute === "size") return around.map((each) => each.localName === "font" && each.attr("size")).find(Boolean) || "3";
  const values = around.map((element) => computedValue(element, property!));
  return values.find((value) => value !== "rgba(0, 0, 0, 0)") ?? values[0];
}

export function setFormat(range: Range, host: Element, format: InlineFormat, setting: Setting): void {
  if (range.collapsed) return void overridesAt(range).set(format, setting);
  const leaves = cutOut(range);
  formatLeaves(leaves, host, format, setting);
  if (leaves.length > 0) selectLeaves(leaves);
}

/** A link that the selection touches goes as a whole. */
export function unlink(range: Range, host: Element): void {
  const around = [range.startContainer, ...leavesIn(range)].flatMap((node) => elementsAround(node, host));
  keepingSelection(range, () => new Set(around.filter(({ localName }) => localName === "a")).forEach(unwrap));
}

export function removeFormats(range: Range, host: Element): void {
  const leaves = cutOut(range);
  for (const leaf of leaves) {
    for (const element of inlinesAround(leaf, host).filter(({ localName }) => FORMATTING.test(localName))) {
      isolate(leaf, element);
      unwrap(element);
    }
  }
  if (leaves.length > 0) selectLeaves(leaves);
}

function hasFormat(node: Node, host: Element, format: InlineFormat): boolean {
  const around = elementsAround(node, host);
  if (format.off) return format.on!.test(computedValue(around[0] ?? host, format.property!));
  return around.some((element) => isElementOf(element, format) || isStyledWith(element, format));
}

function isElementOf(element: Element, { names, attribute }: InlineFormat): boolean {
  return names.includes(element.localName) && attribute !== "style" && (!attribute || element.hasAttr(attribute));
}

function isStyledWith(element: Element, { property, on, off }: InlineFormat): boolean {
  const value = property && element.hasAttr("style") ? declarationsOf(element).getPropertyValue(property) : "";
  return value !== "" && (!on || off !== undefined || on.test(value));
}

function inlinesAround(leaf: Node, host: Element): Element[] {
  const around = elementsAround(leaf.parentNode!, host);
  return around.some(isBlock) ? around.slice(0, around.findIndex(isBlock)) : around;
}

function formatLeaves(leaves: Node[], host: Element, format: InlineFormat, setting: Setting): void {
  for (const leaf of leaves) clearFormat(leaf, host, format);
  // A heading is bold by itself.
  const wanting = leaves.filter((leaf) => (format.off ? hasFormat(leaf, host, format) === (setting === null) : setting !== null));
  for (const node of outermostOf(wanting, host)) joinWithTwins(wrap([node], wrapperFor(host, format, setting)));
}

// https://w3c.github.io/editing/docs/execCommand/#clear-the-value
function clearFormat(leaf: Node, host: Element, format: InlineFormat): void {
  for (const element of inlinesAround(leaf, host)) {
    const isOwn = isElementOf(element, format);
    if (!isOwn && !isStyledWith(element, format)) continue;
    isolate(leaf, element);
    if (format.attribute && isOwn) element.setAttr(format.attribute, null);
    if (format.property) declarationsOf(element).removeProperty(format.property);
    if (element.attr("style") === "") element.setAttr("style", null);
    const isGeneric = element.localName === "span" || element.localName === "font";
    if (isGeneric ? element.attributeList.length === 0 : isOwn) unwrap(element);
  }
}

/** The inline elements that hold nothing but these leaves, and the leaves that are in none. */
function outermostOf(leaves: Node[], host: Element): Set<Node> {
  const all = new Set(leaves);
  const isWhole = (element: Element): boolean => leavesOf(element).every((leaf) => all.has(leaf));
  const inlines = leaves.filter((leaf) => !isBlock(leaf));
  return new Set(inlines.map((leaf) => inlinesAround(leaf, host).findLast(isWhole) ?? leaf));
}

function wrapperFor({ nodeDocument }: Element, { names, attribute, property, off }: InlineFormat, setting: Setting): Element {
  const wrapper = nodeDocument.createHtmlElement(setting === null ? "span" : names[0]);
  if (setting === null || attribute === "style") declarationsOf(wrapper).setProperty(property!, setting ?? off!);
  else if (attribute) wrapper.setAttr(attribute, setting);
  return wrapper;
}
