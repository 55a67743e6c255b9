// Notices what changes in a document while it settles, and the answer alone would not show: a toast, a figure that is counting up,
// a text that is being typed out, a list that is being filled, or a chart.
import { isRendered } from "../../../engine/css/rendering.ts";
import type { Document } from "../../../engine/dom/document.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { SVG_NS } from "../../../engine/dom/namespaces.ts";
import { isElement, isText } from "../../../engine/dom/node-types.ts";
import type { Node } from "../../../engine/dom/node.ts";
import type { Text } from "../../../engine/dom/text.ts";
import { perDocument } from "../../../engine/dom/tree-watcher.ts";
import { following } from "../../../engine/dom/tree.ts";
import { closestNode } from "../../../reader/page/tree.ts";
import { isMessageBox } from "../../../reader/views/messages.ts";
import { nodeOf } from "./builtin-node.ts";
import { ChartWatch } from "./chart-watch.ts";
import { endsInWords, ListWatch } from "./list-watch.ts";

const MAX_CHANGED = 200;
/** A message's box is this near to what changed, above it or in it. */
const MAX_STEPS = 8;
const MAX_FIGURES = 50;
const FIGURE = /^\D{0,16}\d[\d\s.,'’]{0,20}\D{0,24}$/;
/** A figure is counting if it is written this often, with no longer pause. A clock is not. */
const LEAST_WRITES = 4;
const MAX_PAUSE_MS = 250;
/** The real time that it is worth to see a figure, a text or a chart to its end, and a list. */
const [FIGURE_WORTH_MS, LIST_WORTH_MS] = [1000, 4000];

interface Figure {
  first: string;
  hasMoved: boolean;
  writes: number;
  writtenAt: number;
  /** Nothing, once it has gone on for as long as it was waited for. */
  worthMs: number;
}

class PageWatch {
  private readonly document: Document;
  private readonly changed = new Set<Element>();
  private readonly charts = new ChartWatch();
  private readonly lists = new ListWatch();
  private readonly figures = new Map<Element, Figure>();
  private typed: { element: Element; data: string; before: Node | null } | undefined;

  constructor(document: Document) {
    this.document = document;
    const changed = (node: Node): void => this.note(node);
    document.watchers.push({
      inserted: (node) => (this.note(node), this.noteItem(node)),
      removing: (node) => void (isElement(node) && node.parentElement && this.lists.loses(node.parentElement)),
      attributeChanged: changed,
      dataReplaced: changed,
    });
  }

  forgetChanges(): void {
    this.changed.clear();
  }

  /** Whether a box for messages has changed since this was last asked. */
  takeMessageChange(): boolean {
    const found = [...this.changed].some((element) => element.isConnected && isNearMessageBox(element));
    this.forgetChanges();
    return found;
  }

  /** How much real time may go on what is counting or growing. */
  get worthWaitingMs(): number {
    const most = Math.max(0, ...this.counting().map(({ worthMs }) => worthMs));
    return most || (this.charts.isAnyMoving(this.now) ? FIGURE_WORTH_MS : 0);
  }

  /** Says whether any figure is still counting. None of those is waited for again. */
  giveUpOnFigures(): boolean {
    const willGoOn = this.document.scope?.page.loop.timers.someDueBy(this.now + MAX_PAUSE_MS, () => true);
    const counting = willGoOn ? this.counting() : [];
    for (const figure of counting) figure.worthMs = 0;
    return counting.length > 0;
  }

  private counting(): Figure[] {
    for (const [element, { writtenAt }] of this.figures) if (this.now - writtenAt > MAX_PAUSE_MS) this.figures.delete(element);
    const isCounting = ([element, { hasMoved, writes }]: [Element, Figure]): boolean =>
      hasMoved && writes >= LEAST_WRITES && isRendered(element);
    return [...this.figures].filter(isCounting).map(([, figure]) => figure);
  }

  private get now(): number {
    return this.document.scope?.page.loop.now() ?? Infinity;
  }

  private note(node: Node): void {
    const element = isElement(node) ? node : node.parentElement;
    if (!element?.isConnected) return;
    if (this.changed.size < MAX_CHANGED) this.changed.add(element);
    if (element.namespaceURI === SVG_NS) this.charts.note(element, this.now);
    if (!isText(node)) return;
    if (node.data.length <= 60 && FIGURE.test(node.data)) this.noteFigure(element, node.data);
    else if (node === element.lastChild && this.document.readyState !== "loading") this.noteTyping(element, node);
  }

  private noteItem(node: Node): void {
    const [list, cause] = [node.parentElement, this.document.scope?.page.loop.cause];
    if (!cause?.depth || !list?.isConnected || !isElement(node) || node.namespaceURI === SVG_NS) return;
    if (this.lists.gains(list, cause) && endsInWords(list)) this.noteFigure(list, String(this.now), 2, LIST_WORTH_MS);
  }

  /** Only one text is followed, and only while it grows or has its letters scrambled. */
  private noteTyping(element: Element, { data, previousSibling }: Text): void {
    const { typed } = this;
    const follows = (last: string): boolean => data !== last && (data.startsWith(last) || data.length === last.length);
    const goesOn = typed?.element === element && (previousSibling !== typed.before || follows(typed.data));
    this.typed = { element, data, before: previousSibling };
    if (goesOn) this.noteFigure(element, String(this.now), 2);
  }

  private noteFigure(element: Element, text: string, writes = 1, worthMs = FIGURE_WORTH_MS): void {
    const known = this.figures.get(element);
    if (known && this.now - known.writtenAt <= MAX_PAUSE_MS) {
      // What is written several times in one frame is being built, not counted.
      if (this.now - known.writtenAt >= 1) known.writes++;
      known.hasMoved ||= text !== known.first;
      known.writtenAt = this.now;
    } else if (known || this.figures.size < MAX_FIGURES) {
      this.figures.set(element, { first: text, hasMoved: false, writes, writtenAt: this.now, worthMs });
    }
  }
}

function isNearMessageBox(element: Element): boolean {
  let steps = 0;
  const above = closestNode(nodeOf(element), (node) => ++steps > MAX_STEPS || isMessageBox(node));
  if (above && steps <= MAX_STEPS) return true;
  let node: Node | null = element;
  for (steps = 0; node && steps < MAX_STEPS; steps++, node = following(node, element))
    if (isElement(node) && isMessageBox(nodeOf(node))) return true;
  return false;
}

export const watchOf = perDocument((document) => new PageWatch(document));
