// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
// Nothing is drawn, so there is a frame only when something has changed and someone is watching.
import type { Document } from "../../dom/document.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { ErrorEvent } from "../../html/events/error-event.ts";
import { FRAME_MS } from "../../html/scripting/event-loop.ts";

export interface FrameObserver {
  /** A resize observer may change the layout, so it is told first, and again for as long as the changes go deeper into the tree. */
  readonly isResizeObserver: boolean;
  /** Finds the targets that have changed, and gives how deep each is. Only those deeper than `depth` will be delivered. */
  gather(depth: number): number[];
  deliver(): void;
}

const MAX_REPORTS = 30;

/** A page that answers each new size with another would never come to rest. So it hears of one thing only so often between two actions. */
export class Reports {
  private count = 0;
  private action = 0;

  areSpent(document: Document): boolean {
    const { actions } = framesOf(document);
    if (actions !== this.action) [this.action, this.count] = [actions, 0];
    return this.count >= MAX_REPORTS;
  }

  add(): void {
    this.count++;
  }
}

class Frames {
  /** How often a person has done something, and how many frames have run. */
  actions = 0;
  count = 0;
  /** The frames since the last action in which something was said to have come into view. */
  readonly revealing = new Set<number>();
  /** Counts the changes to the tree, the sheets and the scroll offsets. */
  changes = 0;
  private readonly document: Document;
  private readonly observers = new Set<FrameObserver>();
  /** Those of other documents, whose observers have targets here or in a frame of this one. */
  private readonly dependants = new Set<Frames>();
  /** Runs at the start of each frame, once set. */
  private checkViewport: (() => void) | null = null;
  private steps: (() => void)[] = [];
  private isDue = false;

  constructor(document: Document) {
    this.document = document;
    const changed = (): void => this.changed();
    document.watchers.push({
      inserted: changed,
      removing: changed,
      attributeChanged: changed,
      dataReplaced: changed,
      stateChanged: changed,
    });
  }

  add(observer: FrameObserver): void {
    this.observers.add(observer);
    this.request();
  }

  delete(observer: FrameObserver): void {
    this.observers.delete(observer);
  }

  /** Has a frame follow each change to a document, and to those that show it. */
  dependOn(document: Document): void {
    for (let at: Document | undefined = document; at; at = at.defaultView?.navigable.container?.nodeDocument) {
      if (at !== this.document) framesOf(at).dependants.add(this);
    }
  }

  watchViewport(check: () => void): void {
    this.checkViewport = check;
    this.dependOn(this.document);
  }

  changed(): void {
    this.noteChange();
    if (this.dependants.size === 0) return;
    for (const frames of this.dependants) {
      if (frames.document.defaultView) frames.noteChange();
      else this.dependants.delete(frames);
    }
  }

  /** Runs a step in the next frame. */
  once(step: () => void): void {
    this.steps.push(step);
    this.request();
  }

  userActed(): void {
    this.actions++;
    this.revealing.clear();
  }

  request(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.document.scope?.setTimer(() => this.run(), FRAME_MS);
  }

  private noteChange(): void {
    this.changes++;
    if (this.observers.size > 0 || this.checkViewport) this.request();
  }

  private run(): void {
    const { steps } = this;
    [this.isDue, this.steps] = [false, []];
    this.count++;
    this.checkViewport?.();
    for (const step of steps) step();
    this.deliverSizes();
    for (const observer of [...this.observers].filter(({ isResizeObserver }) => !isResizeObserver)) {
      if (observer.gather(-1).length > 0) observer.deliver();
    }
  }

  // https://drafts.csswg.org/resize-observer/#html-event-loop
  private deliverSizes(): void {
    for (let depth = -1; ;) {
      const observers = [...this.observers].filter(({ isResizeObserver }) => isResizeObserver);
      const depths = observers.flatMap((observer) => observer.gather(depth));
      const next = depths.reduce((least, each) => (each > depth ? Math.min(least, each) : least), Infinity);
      if (next === Infinity) return depths.length > 0 ? this.reportUndelivered() : undefined;
      for (const observer of observers) observer.deliver();
      depth = next;
    }
  }

  private reportUndelivered(): void {
    const window = this.document.defaultView;
    const message = "ResizeObserver loop completed with undelivered notifications.";
    if (window) dispatch(window, new ErrorEvent("error", { cancelable: true, message, error: null }));
  }
}

export const framesOf = perDocument((document) => new Frames(document));
