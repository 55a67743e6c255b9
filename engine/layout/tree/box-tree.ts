// A document's boxes. They are made from the top down as they are needed, and a change voids only those that hold it.
import { computed } from "../../css/cascade/computed.ts";
import { styleOf, type ElementStyle } from "../../css/cascade/element-style.ts";
import { epochOf } from "../../css/sheets/tree-sheets.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { flatParent } from "../../dom/slots.ts";
import { perDocument, type TreeWatcher } from "../../dom/tree-watcher.ts";
import { isSameSize, type Size } from "../geometry.ts";
import { isSvgPart } from "../svg/svg.ts";
import { Box } from "./box.ts";
import {
  ANY_CHANGE,
  ATTRIBUTE_CHANGE,
  changedStylesUnder,
  CHILD_CHANGE,
  STATE_CHANGE,
  STYLE_CHANGE,
  watchStyle,
} from "./volatile-styles.ts";

/** With more changes than this waiting, it is as quick to start again, and the changed elements need not be kept alive. */
const MAX_PENDING = 2000;

export class BoxTree implements TreeWatcher {
  readonly document: Document;
  /** An entry may be out of date: `boxOf` checks. */
  boxes = new WeakMap<Element, Box>();
  /** Elements that have had `display: contents`, whose children's boxes are then an ancestor's. */
  readonly hoisted = new WeakSet<Element>();
  viewport: Size = { width: 0, height: 0 };
  /** Changes when any box may have. */
  version = 1;
  /** Changes with `version`, and when anything scrolls. */
  viewVersion = 1;
  /** How many nodes have been looked at, and how often a box's content has been worked out. */
  readonly work = { nodes: 0, passes: 0 };
  private rootBox: Box | null = null;
  private contentVersion = 0;
  private sheetEpoch = 0;
  /** By element, the kinds of change that it has had. */
  private readonly pending = new Map<Element, number>();
  private changes = 0;
  private readonly found = new Map<Element, Box | null>();

  constructor(document: Document) {
    this.document = document;
    document.watchers.push(this);
  }

  get root(): Box | null {
    return this.rootBox;
  }

  /** Call before asking for any box. */
  update(viewport: Size): void {
    if (!isSameSize(viewport, this.viewport)) {
      this.viewport = viewport;
      this.advance();
    }
    if (this.contentVersion === this.document.contentVersion) return;
    const epoch = epochOf(this.document).value;
    if (epoch !== this.sheetEpoch || this.rootBox?.element !== this.document.documentElement) this.discard();
    this.sheetEpoch = epoch;
    this.applyChanges();
    this.rootBox ??= this.makeRoot();
    this.contentVersion = this.document.contentVersion;
  }

  boxOf(element: Element): Box | null {
    const box = this.nearestBoxOf(element);
    return box?.element === element ? box : null;
  }

  /** The box of the element, or else of the nearest ancestor that has one. */
  nearestBoxOf(element: Element): Box | null {
    const unknown: Element[] = [];
    let above: Element | null = element;
    for (; above && !this.found.has(above); above = flatParent(above)) unknown.push(above);
    let box = above && this.found.get(above)!;
    for (let next; (next = unknown.pop());) {
      box = box ? (this.childBoxOf(box, next) ?? box) : next === this.rootBox?.element ? this.rootBox : null;
      this.found.set(next, box);
    }
    return box;
  }

  private childBoxOf(owner: Box, element: Element): Box | null {
    const box = owner.children.length > 0 ? this.boxes.get(element) : undefined;
    return box?.owner === owner && box.listedIn === owner.listing ? box : null;
  }

  inserted(node: Node): void {
    this.childrenChanged(node);
  }

  removing(node: Node): void {
    this.childrenChanged(node);
    if (this.rootBox && isElement(node)) this.boxes.delete(node);
    if (node === this.rootBox?.element) this.discard();
  }

  dataReplaced(node: Node): void {
    this.childrenChanged(node);
  }

  attributeChanged(element: Element, name: string): void {
    if (!this.rootBox || !element.isConnected) return;
    // No selector worth the cost looks at another element's `style`, and scripts set it all the time.
    this.note(element, name === "style" ? STYLE_CHANGE : ATTRIBUTE_CHANGE);
    const { treeRoot, parentElement } = element;
    if (name === "slot" && parentElement?.attachedShadow) this.slotsChanged(parentElement.attachedShadow);
    if (name === "name" && element.localName === "slot") this.slotsChanged(treeRoot);
    this.noteControlAround(parentElement);
  }

  stateChanged(element: Element): void {
    if (!this.rootBox || !element.isConnected) return;
    this.note(element, STATE_CHANGE);
    if (element.localName === "slot") this.slotsChanged(element.treeRoot);
  }

  private childrenChanged(child: Node): void {
    if (!this.rootBox || !child.isConnected) return;
    const parent = flatParent(child) ?? child.parentElement;
    if (parent) this.note(parent, CHILD_CHANGE);
    this.noteControlAround(parent);
  }

  private slotsChanged(root: Node): void {
    if (isShadowRoot(root)) for (const slot of root.slotElements) this.note(slot, CHILD_CHANGE);
  }

  /** A `select` is as wide as its options, which have no boxes. */
  private noteControlAround(element: Element | null): void {
    for (let at = element; at?.localName === "option" || at?.localName === "optgroup";) {
      at = at.parentElement;
      if (at) this.note(at, CHILD_CHANGE);
    }
  }

  private note(element: Element, change: number): void {
    this.changes |= change;
    // Nothing has been made of an element's children unless it has a box. But `:empty` may decide whether it has.
    if (change === CHILD_CHANGE && !this.isBuilt(element) && !this.isBuilt(flatParent(element))) return;
    this.pending.set(element, (this.pending.get(element) ?? 0) | change);
    if (this.pending.size > MAX_PENDING) this.discard();
  }

  private isBuilt(element: Element | null): boolean {
    return element !== null && (this.boxes.has(element) || this.hoisted.has(element));
  }

  private discard(): void {
    this.rootBox = null;
    this.boxes = new WeakMap();
    this.pending.clear();
    this.advance();
  }

  private advance(): void {
    this.version++;
    this.viewVersion++;
    if (this.found.size > 0) this.found.clear();
  }

  private makeRoot(): Box | null {
    const element = this.document.documentElement;
    if (!element || isSvgPart(element) || computed(styleOf(element), "display") === "none") return null;
    const style = styleOf(element);
    const box = new Box(this, null, element, style).setStyle(style);
    this.boxes.set(element, box);
    return box;
  }

  private applyChanges(): void {
    const [pending, changes] = [[...this.pending].filter(([element]) => element.isConnected), this.changes];
    this.pending.clear();
    this.changes = 0;
    if (!this.rootBox || changes === 0) return;
    /** Under each of these boxes, a selector may have come out differently because of these kinds of change. */
    const scopes = new Map<Box, number>([[this.rootBox, (changes === STYLE_CHANGE ? 0 : ANY_CHANGE) | (changes & STATE_CHANGE)]]);
    const widen = (box: Box | null, change: number): unknown => box && scopes.set(box, (scopes.get(box) ?? 0) | change);
    for (const [element, change] of pending) {
      this.restyle(element);
      this.restyleAncestorsOf(element);
      if (change & CHILD_CHANGE) widen(this.voidChildrenOf(element), CHILD_CHANGE);
      if (change & ATTRIBUTE_CHANGE) widen(this.holderOf(flatParent(element)), ATTRIBUTE_CHANGE);
    }
    for (const [box, change] of scopes) for (const element of changedStylesUnder(box, change)) this.restyle(element, true);
    if (this.rootBox) this.restyle(this.rootBox.element!, true);
    if (pending.length > 0) this.advance();
  }

  /** The box that holds the boxes of this element's children, if they have been made. */
  private holderOf(element: Element | null): Box | null {
    for (let at = element; at; at = flatParent(at)) {
      const box = this.boxes.get(at);
      if (box && (!box.owner || box.listedIn === box.owner.listing)) return box;
      if (!this.hoisted.has(at)) break;
    }
    return null;
  }

  private voidChildrenOf(element: Element | null): Box | null {
    const box = this.holderOf(element);
    if (!box) return null;
    if (box.natural) box.setStyle(box.source);
    box.hasCurrentChildren = false;
    voidLayout(box);
    return box;
  }

  private restyle(element: Element, isUnnoted = false): void {
    const source = styleOf(element);
    const box = this.holderOf(element);
    if (box?.element === element && box.source === source) return;
    if (isUnnoted) this.advance();
    if (element === this.rootBox?.element) return this.discard();
    // It is made afresh along with its owner.
    if (box?.element === element && box.owner!.source !== styleOf(box.owner!.element!)) return this.restyleAncestorsOf(element);
    const display = computed(source, "display");
    if (box?.element !== element) {
      if (display !== "none" || this.hoisted.has(element)) this.voidChildrenOf(flatParent(element));
      else this.rewatch(element);
    } else if (display !== box.style.display || !this.restyleInPlace(box, source)) this.voidChildrenOf(flatParent(element));
  }

  /** A change may have reached up, as through `:has()`. An ancestor's new style voids all below it. */
  private restyleAncestorsOf(element: Element): void {
    let highest: Element | null = null;
    for (let box = this.holderOf(flatParent(element)); box && box.source !== styleOf(box.element!); box = box.owner) highest = box.element;
    if (highest) this.restyle(highest);
  }

  private rewatch(element: Element): void {
    const owner = this.holderOf(flatParent(element));
    if (owner) watchStyle(owner, styleOf(element));
  }

  /** Spares the parent a pass over its children. False if the box now plays another part among them. */
  private restyleInPlace(box: Box, source: ElementStyle): boolean {
    const { kind, isOutOfFlow, wasInline, float } = box;
    box.setStyle(source);
    if (box.kind !== kind || box.isOutOfFlow !== isOutOfFlow || box.wasInline !== wasInline || box.float !== float) return false;
    watchStyle(box.owner!, source);
    voidLayout(box);
    // Its static position may depend on its alignment.
    if (isOutOfFlow && box.parent!.hasItems) voidLayout(box.parent!);
    return true;
  }
}

/** A box out of flow does not move its ancestors, though it may overflow them. */
function voidLayout(changed: Box): void {
  let [movesParent, isInLine] = [true, true];
  for (let box: Box | null = changed; box; box = box.parent) {
    box.overflow = null;
    if (movesParent) box.cache = null;
    if (isInLine) box.pieces = null;
    movesParent &&= !box.isOutOfFlow;
    isInLine &&= !box.isContainer;
  }
}

export const boxTreeOf = perDocument((document) => new BoxTree(document));
