// https://w3c.github.io/editing/docs/execCommand/#block-formatting-commands
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import { isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { Range } from "../../dom/ranges/range.ts";
import { childAt, childrenOf } from "../../dom/tree.ts";
import { placeCaret } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { blockOf, isBlock } from "./blocks.ts";
import { isEditingHost } from "./editable.ts";
import {
  declarationsOf,
  elementsAround,
  isolate,
  joinWithTwins,
  keepingSelection,
  leavesIn,
  leavesOf,
  rename,
  unwrap,
  wrap,
} from "./formatting-tree.ts";
import { paragraphNameOf } from "./region-edits.ts";

export type ListName = "ul" | "ol";

export const BLOCK_NAMES = /^(address|article|aside|blockquote|dd|div|dt|footer|h[1-6]|header|p|pre|section)$/;

const INDENTATION = "margin: 0 0 0 40px; border: none; padding: 0px;";

const isList = (node: Node | null): node is Element => isHtml(node, "ul") || isHtml(node, "ol");
/** Not of a list that is itself the region, which must stay as it is. */
const isItem = (element: Element): boolean =>
  element.localName === "li" && isList(element.parentNode) && !isEditingHost(element) && !isEditingHost(element.parentNode);
const itemAround = (node: Node, host: Element): Element | undefined => elementsAround(node, host).find(isItem);

export function blockNameAt(range: Range, host: Element): string {
  return elementsAround(touchedBy(range)[0], host).find(({ localName }) => BLOCK_NAMES.test(localName))?.localName ?? "";
}

export function isInList(range: Range, host: Element, name: ListName): boolean {
  return touchedBy(range).every((node) => itemAround(node, host)?.parentElement!.localName === name);
}

export function alignmentAt(range: Range, host: Element): string {
  return /center|right|justify/.exec(computedValue(blockOf(touchedBy(range)[0], host), "text-align"))?.[0] ?? "left";
}

export function formatBlock(range: Range, host: Element, name: string): void {
  changeLines(range, host, (line) => rename(line.localName === "li" ? wrapLine(line.firstChild!) : line, name));
}

export function align(range: Range, host: Element, alignment: string): void {
  changeLines(range, host, (line) => declarationsOf(line).setProperty("text-align", alignment));
}

// https://w3c.github.io/editing/docs/execCommand/#toggle-lists
export function toggleList(range: Range, host: Element, name: ListName): void {
  const isOn = isInList(range, host, name);
  changeLines(range, host, (line) => {
    const item = itemAround(line, host);
    if (isOn) return item && liftItem(item);
    if (item) isolate(item, item.parentElement!);
    const create = (tag: string): Element => host.nodeDocument.createHtmlElement(tag);
    const asItem = (): Element => (/^(p|div)$/.test(line.localName) ? rename(line, "li") : wrap([line], create("li")));
    joinWithTwins(item ? rename(item.parentElement!, name) : wrap([asItem()], create(name)));
  });
}

export function indent(range: Range, host: Element): void {
  changeLines(range, host, (line) => {
    const item = itemAround(line, host);
    const wrapper = host.nodeDocument.createHtmlElement(item ? item.parentElement!.localName : "blockquote");
    if (!item) wrapper.setAttr("style", INDENTATION);
    joinWithTwins(wrap([item ?? line], wrapper));
  });
}

export function outdent(range: Range, host: Element): void {
  changeLines(range, host, (line) => {
    const holder = elementsAround(line, host).find((each) => isItem(each) || each.localName === "blockquote");
    if (!holder) return;
    if (isItem(holder)) return liftItem(holder);
    if (holder === line) return rename(line, paragraphNameOf(host.nodeDocument).name);
    isolate(line, holder);
    unwrap(holder);
  });
}

/** Into the list around its own, or else out of all lists. */
function liftItem(item: Element): void {
  const list = item.parentElement!;
  const outer = isItem(list.parentElement!) ? list.parentElement! : null;
  isolate(item, outer ?? list);
  unwrap(list);
  if (outer) unwrap(outer);
  if (isList(item.parentNode)) return;
  if (childrenOf(item).some(isBlock)) unwrap(item);
  else rename(item, paragraphNameOf(item.nodeDocument).name);
}

function touchedBy(range: Range): Node[] {
  const leaves = leavesIn(range);
  if (leaves.length > 0) return leaves;
  const { node, offset } = range.start;
  const beside = isText(node) ? node : (childAt(node, offset) ?? node.lastChild ?? node);
  return [leavesOf(beside)[0] ?? beside];
}

/** Calls `change` with a block for each line that the range touches. */
function changeLines(range: Range, host: Element, change: (line: Element) => unknown): void {
  const [first] = touchedBy(range);
  // An empty block has no line until something keeps it open.
  if (isBlock(first) || first === host) {
    if (!first.firstChild && !isHtml(first, "hr")) first.appendChild(host.nodeDocument.createHtmlElement("br"));
    if (range.collapsed) placeCaret({ node: first, offset: 0 });
  }
  const selected = selectionStateOf(host.nodeDocument).range!;
  keepingSelection(selected, () => {
    const lines = new Set<Element>();
    for (const leaf of touchedBy(selected)) if (leaf.isConnected && leaf !== host && !isBlock(leaf)) lines.add(lineOf(leaf, host));
    for (const line of lines) if (line.isConnected) change(line);
  });
}

/** The block that is the leaf's line. One is made where the line shares its block, or stands bare in the host or a cell. */
function lineOf(leaf: Node, host: Element): Element {
  const block = blockOf(leaf, host);
  const isShared = block.localName !== "li" && childrenOf(block).some(isBlock);
  if (block !== host && !isShared && !/^t[dh]$/.test(block.localName)) return block;
  return wrapLine(elementsAround(leaf, block).at(-1) ?? leaf);
}

/** Puts a node into a block of its own, with its siblings as far as the next break or block each way. */
function wrapLine(node: Node): Element {
  const nodes = [node];
  for (let at = node.previousSibling; at && !isBlock(at) && !isHtml(at, "br"); at = at.previousSibling) nodes.unshift(at);
  for (let at = node; !isHtml(at, "br") && at.nextSibling && !isBlock(at.nextSibling);) nodes.push((at = at.nextSibling));
  const line = wrap(nodes, node.nodeDocument.createHtmlElement(paragraphNameOf(node.nodeDocument).name));
  if (nodes.length > 1 && isHtml(line.lastChild, "br")) remove(line.lastChild);
  return line;
}
