// Makes a box's children from its element's children in the flat tree. Those whose style still stands are kept as they are.
import { computed } from "../../css/cascade/computed.ts";
import { styleUnder, type ElementStyle } from "../../css/cascade/element-style.ts";
import { generatedContentOf } from "../../css/content/generated.ts";
import { showsChild, showsChildren } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isText } from "../../dom/node-types.ts";
import { flatChildren } from "../../dom/slots.ts";
import type { Text } from "../../dom/text.ts";
import type { BoxStyle } from "../style/box-style.ts";
import { isSvgPart } from "../svg/svg.ts";
import { adopt } from "./anonymous.ts";
import { Box } from "./box.ts";
import { watchStyle } from "./volatile-styles.ts";

/** Layout recurses. What is nested deeper has no box, and takes the place of the last ancestor that has one. */
export const MAX_DEPTH = 250;

let lastListing = 0;

export function buildChildren(box: Box): readonly Box[] {
  const children: Box[] = [];
  box.listing = ++lastListing;
  box.watched?.styles.clear();
  if (box.depth < MAX_DEPTH) addChildrenOf(box.source, box, children, box.depth);
  return adopt(box, children);
}

/** `source` is the style of the owner, or of a descendant with `display: contents`. */
function addChildrenOf(source: ElementStyle, owner: Box, children: Box[], depth: number): void {
  const { element, localName } = source;
  if (!showsChildren(source)) return;
  if (localName === "wbr") children.push(textBox(owner, source, "\u200b"));
  addGenerated(source, "before", owner, children);
  for (const node of flatChildren(element)) {
    owner.tree.work.nodes++;
    if (localName === "details" && !showsChild(element, node)) continue;
    if (isText(node)) children.push(boxOfText(node, source, owner));
    else if (isElement(node)) addElement(node, styleUnder(source, node), owner, children, depth);
  }
  addGenerated(source, "after", owner, children);
  // The rules of its pseudo-elements have only now been tried.
  if (source === owner.source && owner.owner) watchStyle(owner.owner, source);
}

function addElement(element: Element, source: ElementStyle, owner: Box, children: Box[], depth: number): void {
  const { tree } = owner;
  const display = isMisplaced(source, owner) ? "none" : computed(source, "display");
  if (display === "contents" || display === "none") tree.boxes.delete(element);
  if (display === "contents") {
    tree.hoisted.add(element);
    if (depth < MAX_DEPTH) addChildrenOf(source, owner, children, depth + 1);
  } else if (display !== "none") {
    let box = tree.boxes.get(element);
    if (box?.owner !== owner) tree.boxes.set(element, (box = new Box(tree, owner, element, source).setStyle(source)));
    else if (box.source !== source) box.setStyle(source);
    box.listedIn = owner.listing;
    children.push(box);
  }
  watchStyle(owner, source);
}

const isPicture = ({ kind }: Box): boolean => kind === "svg" || kind === "svg-part";

/** Whether it has no box, whatever its style says. A picture holds parts of pictures alone, and nothing else holds those. */
function isMisplaced({ element, localName }: ElementStyle, owner: Box): boolean {
  return (localName === "noscript" && owner.tree.document.scriptingEnabled) || isSvgPart(element) !== isPicture(owner);
}

function addGenerated(source: ElementStyle, which: "before" | "after", owner: Box, children: Box[]): void {
  const generated = isPicture(owner) ? null : generatedContentOf(source, which);
  if (!generated) return;
  const texts = generated.text ? [textBox(owner, generated.style, generated.text)] : [];
  if (computed(generated.style, "display") === "contents") children.push(...texts);
  else children.push(wrapper(owner, texts, generated.style));
}

/** A box with no element. Its children are put in order once it has a parent. */
export function wrapper(owner: Box, children: Box[], source: ElementStyle, style?: BoxStyle): Box {
  const box = new Box(owner.tree, owner, null, source, style).setStyle(source, style);
  box.lastChildren = children;
  return box;
}

function textBox(owner: Box, source: ElementStyle, text: string): Box {
  const box = new Box(owner.tree, owner, null, source);
  box.text = text;
  return box;
}

function boxOfText(node: Text, source: ElementStyle, owner: Box): Box {
  const box = textBox(owner, source, node.data);
  box.textNode = node;
  return box;
}
