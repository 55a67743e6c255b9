// What typing does to an editable region. No standard settles it, so this leaves the tree as Chromium does in the common cases.
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { remove, replaceAll } from "../../dom/mutation.ts";
import { isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { pointAfter, type Point } from "../../dom/ranges/boundary.ts";
import { nodeFrom, takeContents } from "../../dom/ranges/contents.ts";
import { Range } from "../../dom/ranges/range.ts";
import type { Text } from "../../dom/text.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import {
  childAt,
  childrenOf,
  descendantText,
  findDescendant,
  following,
  lastInclusiveDescendant,
  lengthOf,
  preceding,
} from "../../dom/tree.ts";
import { edgeOf, isAtomic, placeCaret } from "../../selection/caret.ts";
import { blockOf, isOutOfLines } from "./blocks.ts";

/** What a new line is made of, where there is no block to copy. */
export const paragraphNameOf = perDocument(() => ({ name: "div" }));

function isBlank(block: Element): boolean {
  return descendantText(block) === "" && !findDescendant(block, (element) => isAtomic(element) && element.localName !== "br");
}

/** Enter there ends the list. */
export function isOnEmptyItem(range: Range, host: Element): boolean {
  const block = blockOf(range.startContainer, host);
  return range.collapsed && block !== host && block.localName === "li" && isBlank(block);
}

/** An empty block needs a line break to keep its line. */
function keepOpen(block: Element): void {
  if (isBlank(block)) replaceAll(block.nodeDocument.createHtmlElement("br"), block);
}

function removeEmptyAncestry(node: Node, host: Element): void {
  for (let at = node; at !== host && at.parentNode && !at.firstChild;) {
    const parent: Node = at.parentNode;
    remove(at);
    at = parent;
  }
}

/** Removes what a range holds, joins the blocks at its two ends, and gives the place where it was. */
function clear(range: Range, host: Element): Point {
  const caret = new Range(range.start);
  if (range.collapsed) return caret.start;
  const [first, last] = [blockOf(range.startContainer, host), blockOf(range.endContainer, host)];
  range.deleteContents();
  if (!first.contains(last) && !last.contains(first)) {
    first.append(...childrenOf(last));
    removeEmptyAncestry(last, host);
  }
  return caret.start;
}

/** Widens a caret to the character, image or block boundary beside it. */
export function rangeToDelete(range: Range, host: Element, backwards: boolean): Range {
  if (!range.collapsed) return range;
  const { start } = range;
  const block = blockOf(start.node, host);
  const towards = (point: Point): Range => (backwards ? new Range(point, start) : new Range(start, point));
  const own = characterBeside(start, backwards);
  if (own) return towards(own);

  for (let node = neighbourOf(start, host, backwards); node && node !== host; node = (backwards ? preceding : following)(node, host)) {
    if ((!isAtomic(node) && !(isText(node) && node.data)) || isOutOfLines(node, host)) continue;
    const other = blockOf(node.parentNode!, host);
    if (other !== block) return towards(edgeOf(other, backwards ? "end" : "start"));
    if (isText(node)) return towards(characterBeside({ node, offset: backwards ? node.length : 0 }, backwards)!);
    const after = pointAfter(node);
    return towards(backwards ? { node: after.node, offset: after.offset - 1 } : after);
  }
  return range;
}

function characterBeside({ node, offset }: Point, backwards: boolean): Point | null {
  if (!isText(node)) return null;
  const next = offsetBeside(node.data, offset, backwards);
  return next === offset ? null : { node, offset: next };
}

/** One code point on. */
export function offsetBeside(text: string, offset: number, backwards: boolean): number {
  const stride = text.codePointAt(backwards ? offset - 2 : offset)! > 0xffff ? 2 : 1;
  return backwards ? Math.max(offset - stride, 0) : Math.min(offset + stride, text.length);
}

function neighbourOf(point: Point, host: Element, backwards: boolean): Node | null {
  if (backwards) {
    const before = point.offset > 0 && childAt(point.node, point.offset - 1);
    return before ? lastInclusiveDescendant(before) : preceding(point.node, host);
  }
  const next = nodeFrom(point);
  return host.contains(next) ? next : null;
}

export function deleteRange(range: Range, host: Element): void {
  const caret = clear(range, host);
  const block = blockOf(caret.node, host);
  if (!isBlank(block)) return placeCaret(caret);
  keepOpen(block);
  placeCaret({ node: block, offset: 0 });
}

export function insertText(range: Range, host: Element, text: string): void {
  const { node, offset } = textPlaceAt(clear(range, host), host);
  const keepsSpaces = /^(pre|break-spaces)/.test(computedValue(node.parentElement!, "white-space"));
  if (keepsSpaces) node.insertData(offset, text);
  else {
    // A space that would collapse has to be a non-breaking one, until a word comes after it.
    const start = /[^ ]\u00a0$/.test(node.data.slice(Math.max(0, offset - 2), offset)) ? offset - 1 : offset;
    const collapsing = /[^ \n]/.test(node.data[start - 1] ?? "") ? / (?= |$)/g : /^ | (?= |$)/g;
    node.replaceData(start, offset - start, (" ".repeat(offset - start) + text).replace(collapsing, "\u00a0"));
  }
  placeCaret({ node, offset: offset + text.length });
}

function textPlaceAt({ node, offset }: Point, host: Element): { node: Text; offset: number } {
  if (isText(node)) return { node, offset };
  const next = childAt(node, offset);
  const previous = next ? next.previousSibling : node.lastChild;
  if (isText(previous)) return { node: previous, offset: previous.length };
  const text = node.insertBefore(node.nodeDocument.createTextNode(""), next);
  if (isHtml(next, "br") && !next.nextSibling && blockOf(node, host) === node) remove(next);
  return { node: text, offset: 0 };
}

export function insertNodes(range: Range, host: Element, fragment: Node): void {
  const place = new Range(clear(range, host));
  place.insertNode(fragment);
  placeCaret(place.end);
}

export function insertLineBreak(range: Range, host: Element): void {
  const lineBreak = host.nodeDocument.createHtmlElement("br");
  insertNodes(range, host, lineBreak);
  if (isText(lineBreak.nextSibling) && lineBreak.nextSibling.data === "") remove(lineBreak.nextSibling);
  // A last line with nothing on it needs a break of its own.
  if (!lineBreak.nextSibling) lineBreak.parentNode!.appendChild(lineBreak.cloneNode());
}

export function insertParagraph(range: Range, host: Element): void {
  const caret = clear(range, host);
  const block = blockOf(caret.node, host);
  const isBare = block === host || block.localName === "td" || block.localName === "th";
  const next = host.nodeDocument.createHtmlElement(
    isBare || /^h\d$/.test(block.localName) ? paragraphNameOf(host.nodeDocument).name : block.localName,
  );
  if (next.localName === block.localName && !isBare) next.setAttr("class", block.attr("class"));
  next.appendChild(takeContents(caret, { node: block, offset: lengthOf(block) }, "extract"));
  keepOpen(block);
  keepOpen(next);
  if (isBare) block.appendChild(next);
  else block.parentNode!.insertBefore(next, block.nextSibling);
  placeCaret(edgeOf(next, "start"));
}
