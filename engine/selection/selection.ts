import { Document } from "../dom/document.ts";
import { isShadowRoot, isText } from "../dom/node-types.ts";
import type { Node } from "../dom/node.ts";
import { comparePoints, pointAfter, pointBefore, type Point } from "../dom/ranges/boundary.ts";
import { checkedPoint, Range } from "../dom/ranges/range.ts";
import { StaticRange } from "../dom/ranges/static-range.ts";
import { perDocument } from "../dom/tree-watcher.ts";
import { isShadowIncludingInclusiveAncestor, lengthOf } from "../dom/tree.ts";
import { editingHostOf } from "../html/editing/editable.ts";
import { documentHasFocus, focus, hasFocusWithin } from "../html/focus/focus.ts";
import { Window } from "../html/window/window.ts";
import { asciiLowercase } from "../../base/strings.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { selectionStateOf, type SelectionState } from "./selection-state.ts";

/** What `modify` passes over, going forwards and backwards. With no layout, anything longer than a word is the rest of the text. */
const STRIDES: Readonly<Record<string, [RegExp, RegExp] | undefined>> = {
  character: [/^./su, /.$/su],
  word: [/^\s*\S+/, /(?<!\S)\S+\s*$/],
};

// https://w3c.github.io/selection-api/#selection-interface
export class Selection extends PlatformObject {
  private readonly document: Document;
  private readonly state: SelectionState;

  constructor(document: Document) {
    super();
    this.document = document;
    this.state = selectionStateOf(document);
  }

  private get anchor(): Point | undefined {
    return this.state.range?.[this.state.isBackward ? "end" : "start"];
  }

  private get focus(): Point | undefined {
    return this.state.range?.[this.state.isBackward ? "start" : "end"];
  }

  get anchorNode(): Node | null {
    return this.anchor?.node ?? null;
  }

  get anchorOffset(): number {
    return this.anchor?.offset ?? 0;
  }

  get focusNode(): Node | null {
    return this.focus?.node ?? null;
  }

  get focusOffset(): number {
    return this.focus?.offset ?? 0;
  }

  get baseNode(): Node | null {
    return this.anchorNode;
  }

  get baseOffset(): number {
    return this.anchorOffset;
  }

  get extentNode(): Node | null {
    return this.focusNode;
  }

  get extentOffset(): number {
    return this.focusOffset;
  }

  get isCollapsed(): boolean {
    return this.state.range?.collapsed ?? true;
  }

  get rangeCount(): number {
    return this.state.range ? 1 : 0;
  }

  get type(): string {
    return !this.state.range ? "None" : this.isCollapsed ? "Caret" : "Range";
  }

  get direction(): string {
    return this.isCollapsed ? "none" : this.state.isBackward ? "backward" : "forward";
  }

  getRangeAt(index: number): Range {
    if (index >= this.rangeCount) throw new DOMException(`The selection has no range at index ${index}.`, "IndexSizeError");
    return this.state.range!;
  }

  addRange(range: Range): void {
    if (!this.state.range && this.canHold(range.startContainer)) this.select(range);
  }

  removeRange(range: Range): void {
    if (range !== this.state.range) throw new DOMException("The range is not in the selection.", "NotFoundError");
    this.removeAllRanges();
  }

  removeAllRanges(): void {
    this.state.select(null);
  }

  empty(): void {
    this.removeAllRanges();
  }

  getComposedRanges({ shadowRoots }: { shadowRoots: Node[] }): StaticRange[] {
    if (!this.state.range) return [];
    let { start, end }: { start: Point; end: Point } = this.state.range;
    for (let root = start.node.treeRoot; isShadowRoot(root) && root.host.parentNode; root = root.host.treeRoot) {
      if (shadowRoots.some((each) => isShadowIncludingInclusiveAncestor(root, each))) break;
      [start, end] = [pointBefore(root.host), pointAfter(root.host)];
    }
    return [new StaticRange({ startContainer: start.node, startOffset: start.offset, endContainer: end.node, endOffset: end.offset })];
  }

  collapse(node: Node | null, offset: number): void {
    if (node) this.setBaseAndExtent(node, offset, node, offset);
    else this.removeAllRanges();
  }

  setPosition(node: Node | null, offset: number): void {
    this.collapse(node, offset);
  }

  collapseToStart(): void {
    this.select(new Range(this.requireRange().start));
  }

  collapseToEnd(): void {
    this.select(new Range(this.requireRange().end));
  }

  extend(node: Node, offset: number): void {
    if (!this.canHold(node)) return;
    this.requireRange();
    this.setBaseAndExtent(this.anchorNode!, this.anchorOffset, node, offset);
  }

  setBaseAndExtent(anchorNode: Node, anchorOffset: number, focusNode: Node, focusOffset: number): void {
    const [anchor, focus] = [checkedPoint(anchorNode, anchorOffset), checkedPoint(focusNode, focusOffset)];
    if (!this.canHold(anchorNode) || !this.canHold(focusNode)) return;
    if (anchorNode.treeRoot !== focusNode.treeRoot) this.select(new Range(focus));
    else if (comparePoints(anchor, focus) > 0) this.select(new Range(focus, anchor), true);
    else this.select(new Range(anchor, focus));
  }

  selectAllChildren(node: Node): void {
    this.setBaseAndExtent(node, 0, node, node.childCount);
  }

  /** Departure: the focus moves within its own text node. */
  modify(alter = "", direction = "", granularity = ""): void {
    const { focusNode: node, focusOffset: from } = this;
    if (!isText(node)) return;
    const forwards = /^(forward|right)$/i.test(direction);
    const ahead = forwards ? node.data.slice(from) : node.data.slice(0, from);
    const { length } = STRIDES[asciiLowercase(granularity)]?.[forwards ? 0 : 1].exec(ahead)?.[0] ?? ahead;
    this[asciiLowercase(alter) === "extend" ? "extend" : "collapse"](node, forwards ? from + length : from - length);
  }

  deleteFromDocument(): void {
    this.state.range?.deleteContents();
  }

  containsNode(node: Node, allowPartialContainment: boolean): boolean {
    const { range } = this.state;
    if (range?.root !== node.treeRoot) return false;
    const [first, last] = [0, lengthOf(node)].map((offset) => ({ node, offset }));
    const [afterStart, beforeEnd] = allowPartialContainment ? [last, first] : [first, last];
    return comparePoints(range.start, afterStart) <= 0 && comparePoints(beforeEnd, range.end) <= 0;
  }

  override toString(): string {
    return this.state.range?.toString() ?? "";
  }

  /** Departure, as in Chromium: the focus follows a selection into an editable region. Editors of blocks move between them so. */
  private select(range: Range, isBackward = false): void {
    this.state.select(range, isBackward);
    const host = editingHostOf(range.commonAncestorContainer);
    if (host && documentHasFocus(this.document) && !hasFocusWithin(host)) focus(host);
  }

  private canHold(node: Node): boolean {
    return node.isConnected && node.nodeDocument === this.document;
  }

  private requireRange(): Range {
    if (!this.state.range) throw new DOMException("Nothing is selected.", "InvalidStateError");
    return this.state.range;
  }
}

const selectionOf = perDocument((document) => new Selection(document));

export class DocumentSelectionPartial extends Document {
  getSelection(): Selection | null {
    return this.defaultView && selectionOf(this);
  }
}

export class WindowSelectionPartial extends Window {
  getSelection(): Selection {
    return selectionOf(this.document);
  }
}
