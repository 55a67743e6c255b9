import { currentWindow } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { DocumentFragment } from "../document-fragment.ts";
import { Document } from "../document.ts";
import { ensureInsertable } from "../hierarchy.ts";
import { preInsert, remove, replaceAll } from "../mutation.ts";
import { isCharacterData, isDoctype, isDocument, isElement, isFragment, isText } from "../node-types.ts";
import type { Node } from "../node.ts";
import { childAt, following, indexOf, lengthOf } from "../tree.ts";
import { AbstractRange } from "./abstract-range.ts";
import { comparePoints, pointAfter, pointBefore, type Point } from "./boundary.ts";
import { commonAncestor, nodeFrom, pointAfterRemoval, removeContents, takeContents } from "./contents.ts";
import { LivePoint } from "./live-point.ts";

// The points are held weakly here too, since a point's node may lead back to the range, as a document does to its selection.
const abandoned = new FinalizationRegistry<WeakRef<LivePoint>[]>((points) => points.forEach((point) => point.deref()?.release()));

export function checkedPoint(node: Node, offset: number): Point {
  if (isDoctype(node)) throw new DOMException("A range cannot end in a doctype.", "InvalidNodeTypeError");
  if (offset > lengthOf(node)) throw new DOMException(`The offset ${offset} is past the node's end.`, "IndexSizeError");
  return { node, offset };
}

function withParent(node: Node): Node {
  if (!node.parentNode) throw new DOMException("The node has no parent.", "InvalidNodeTypeError");
  return node;
}

// Other standards add members to Range in:
// - css/geometry/view-members.ts
// - html/markup/contextual-fragment.ts

// https://dom.spec.whatwg.org/#interface-range
export class Range extends AbstractRange<LivePoint> {
  constructor(start: Point, end: Point = start) {
    super(new LivePoint(start), new LivePoint(end));
    abandoned.register(this, [new WeakRef(this.start), new WeakRef(this.end)]);
  }

  static construct(): Range {
    return new Range({ node: currentWindow().document, offset: 0 });
  }

  get root(): Node {
    return this.start.node.treeRoot;
  }

  get commonAncestorContainer(): Node {
    return commonAncestor(this.start.node, this.end.node);
  }

  span({ node: first, offset: from }: Point, { node: last, offset: to }: Point = { node: first, offset: from }): void {
    this.start.moveTo(first, from);
    this.end.moveTo(last, to);
  }

  setStart(node: Node, offset: number): void {
    const point = checkedPoint(node, offset);
    this.span(point, node.treeRoot !== this.root || comparePoints(point, this.end) > 0 ? point : this.end);
  }

  setEnd(node: Node, offset: number): void {
    const point = checkedPoint(node, offset);
    this.span(node.treeRoot !== this.root || comparePoints(point, this.start) < 0 ? point : this.start, point);
  }

  setStartBefore(node: Node): void {
    this.setStart(withParent(node).parentNode!, indexOf(node));
  }

  setStartAfter(node: Node): void {
    this.setStart(withParent(node).parentNode!, indexOf(node) + 1);
  }

  setEndBefore(node: Node): void {
    this.setEnd(withParent(node).parentNode!, indexOf(node));
  }

  setEndAfter(node: Node): void {
    this.setEnd(withParent(node).parentNode!, indexOf(node) + 1);
  }

  collapse(toStart: boolean): void {
    this.span(toStart ? this.start : this.end);
  }

  selectNode(node: Node): void {
    this.span(pointBefore(withParent(node)), pointAfter(node));
  }

  selectNodeContents(node: Node): void {
    this.span(checkedPoint(node, 0), { node, offset: lengthOf(node) });
  }

  compareBoundaryPoints(how: number, source: Range): number {
    if (how > 3) throw new DOMException("There is no such way to compare ranges.", "NotSupportedError");
    this.requireSameTree(source.start.node);
    return comparePoints([this.start, this.end, this.end, this.start][how], how < 2 ? source.start : source.end);
  }

  comparePoint(node: Node, offset: number): number {
    this.requireSameTree(node);
    const point = checkedPoint(node, offset);
    return comparePoints(point, this.start) < 0 ? -1 : comparePoints(point, this.end) > 0 ? 1 : 0;
  }

  isPointInRange(node: Node, offset: number): boolean {
    return node.treeRoot === this.root && this.comparePoint(node, offset) === 0;
  }

  intersectsNode(node: Node): boolean {
    if (node.treeRoot !== this.root) return false;
    return !node.parentNode || (comparePoints(pointBefore(node), this.end) < 0 && comparePoints(pointAfter(node), this.start) > 0);
  }

  cloneRange(): Range {
    return new Range(this.start, this.end);
  }

  /** The standard has it do nothing. */
  detach(): void {}

  cloneContents(): DocumentFragment {
    return takeContents(this.start, this.end, "clone");
  }

  extractContents(): DocumentFragment {
    const rest = pointAfterRemoval(this.start, this.end);
    const fragment = takeContents(this.start, this.end, "extract");
    this.span(rest);
    return fragment;
  }

  deleteContents(): void {
    const rest = pointAfterRemoval(this.start, this.end);
    removeContents(this.start, this.end);
    this.span(rest);
  }

  // https://dom.spec.whatwg.org/#concept-range-insert
  insertNode(node: Node): void {
    const { node: container, offset } = this.start;
    if (container === node || (isCharacterData(container) && !(isText(container) && container.parentNode))) {
      throw new DOMException("Nothing can be inserted where the range starts.", "HierarchyRequestError");
    }
    let next = isText(container) ? container : childAt(container, offset);
    const parent: Node = next?.parentNode ?? container;
    ensureInsertable(node, parent, next);
    if (isText(container)) next = container.splitText(offset);
    if (next === node) next = node.nextSibling;
    remove(node);
    const endOffset = (next ? indexOf(next) : lengthOf(parent)) + (isFragment(node) ? lengthOf(node) : 1);
    preInsert(node, parent, next);
    if (this.collapsed) this.end.moveTo(parent, endOffset);
  }

  surroundContents(wrapper: Node): void {
    const ancestor = this.commonAncestorContainer;
    const cutsAnElement = ({ node }: Point): boolean => node !== ancestor && !(isText(node) && node.parentNode === ancestor);
    if (cutsAnElement(this.start) || cutsAnElement(this.end))
      throw new DOMException("The range holds a part of an element.", "InvalidStateError");
    if (isDocument(wrapper) || isDoctype(wrapper) || isFragment(wrapper))
      throw new DOMException("This node cannot surround.", "InvalidNodeTypeError");
    const contents = this.extractContents();
    if (isElement(wrapper)) replaceAll(null, wrapper);
    this.insertNode(wrapper);
    wrapper.appendChild(contents);
    this.selectNode(wrapper);
  }

  override toString(): string {
    const { start, end } = this;
    if (start.node === end.node && isCharacterData(start.node))
      return isText(start.node) ? start.node.data.slice(start.offset, end.offset) : "";
    let text = isText(start.node) ? start.node.data.slice(start.offset) : "";
    const stop = isCharacterData(end.node) ? end.node : nodeFrom(end);
    for (let node = nodeFrom(start); node && node !== stop; node = following(node, null)) if (isText(node)) text += node.data;
    return isText(end.node) ? text + end.node.data.slice(0, end.offset) : text;
  }

  private requireSameTree(node: Node): void {
    if (node.treeRoot !== this.root) throw new DOMException("The node is in another tree than the range.", "WrongDocumentError");
  }
}

export class CreateRangePartial extends Document {
  createRange(): Range {
    return new Range({ node: this, offset: 0 });
  }
}
