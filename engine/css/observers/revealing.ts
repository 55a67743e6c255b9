// An agent reads a whole page without scrolling, and lazy content must load all the same. So a page is first told truly what is
// in view. Once it has loaded and gone quiet, all that is rendered counts as in view, as if someone had scrolled through it.
import { LAZY_LOADING } from "../../../base/lazy-loading.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { NO_CAUSE } from "../../html/scripting/event-loop.ts";
import { mayBeMarker } from "./feed-ends.ts";
import { framesOf } from "./frames.ts";

const QUIET_MS = 100;
/** A page that never stops changing is not waited for longer than this many times. */
const MAX_WAITS = 5;

class Revealing {
  /** A batch has cost too much. All that was revealed is taken back, and only the truth is told. */
  isStrained = false;
  private readonly document: Document;
  private state: "untouched" | "waiting" | "begun" = "untouched";
  private withheldInFrame = -1;
  private batch = LAZY_LOADING.firstBatch;
  private leftOfBatch = LAZY_LOADING.firstBatch;

  constructor(document: Document) {
    this.document = document;
  }

  /** Whether a target may be said to be in view in this frame, wherever it is. */
  allows(target: Element): boolean {
    if (this.state !== "begun" || this.isStrained) return false;
    const isEmpty = mayBeMarker(target);
    if (isEmpty && this.leftOfBatch === 0) return false;
    const { revealing, count } = framesOf(this.document);
    if (revealing.size < LAZY_LOADING.mostRounds) revealing.add(count);
    if (revealing.has(count) && isEmpty && --this.leftOfBatch === 0) this.awaitNextBatch(count);
    return revealing.has(count);
  }

  /** Whether scrolling would bring a target into view that has not been revealed. */
  get isWithholding(): boolean {
    return this.withheldInFrame === framesOf(this.document).count;
  }

  withhold(): void {
    if (this.state === "begun") this.withheldInFrame = framesOf(this.document).count;
  }

  /** Call when a rendered target is out of view. */
  need(): void {
    if (this.state !== "untouched") return;
    this.state = "waiting";
    this.wait(1);
  }

  private wait(count: number): void {
    const { document } = this;
    const frames = framesOf(document);
    const { changes } = frames;
    const check = (): void => {
      if (count < MAX_WAITS && (frames.changes !== changes || document.readyState !== "complete")) return this.wait(count + 1);
      this.state = "begun";
      frames.request();
    };
    this.afterPause(check);
  }

  private awaitNextBatch(frame: number): void {
    const began = performance.now();
    this.afterPause(() => {
      this.isStrained = this.isWithholding && performance.now() - began > LAZY_LOADING.mostBatchMs;
      if (!this.isStrained) this.leftOfBatch = this.batch *= LAZY_LOADING.batchGrowth;
      const frames = framesOf(this.document);
      // The next batch finishes this frame's round.
      frames.revealing.delete(frame);
      frames.request();
    });
  }

  /** With no cause, it is not taken for the next step of an animation, which an answer need not wait for. */
  private afterPause(work: () => void): void {
    const { scope } = this.document;
    scope?.queueTask(() => scope.setTimer(work, QUIET_MS), NO_CAUSE);
  }
}

export const revealingOf = perDocument((document) => new Revealing(document));
