// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
// Nothing is drawn, so there is a frame only when something has changed and someone is watching.
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { FRAME_MS } from "../../html/scripting/event-loop.ts";

export interface FrameObserver {
  checkTargets(): void;
}

class Frames {
  /** Frames that have run since a person last did something. Observers use it to keep a page from feeding on itself. */
  sinceAction = 0;
  /** Of those, the ones in which something was said to have come into view. */
  revealing = new Set<number>();
  private readonly document: Document;
  private readonly observers = new Set<FrameObserver>();
  private steps: (() => void)[] = [];
  private isDue = false;

  constructor(document: Document) {
    this.document = document;
    const changed = (): void => void (this.observers.size > 0 && this.request());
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

  /** Runs a step in the next frame. */
  once(step: () => void): void {
    this.steps.push(step);
    this.request();
  }

  userActed(): void {
    this.sinceAction = 0;
    this.revealing.clear();
  }

  private request(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.document.scope?.setTimer(() => this.run(), FRAME_MS);
  }

  private run(): void {
    const { steps } = this;
    [this.isDue, this.steps] = [false, []];
    this.sinceAction++;
    for (const step of steps) step();
    for (const observer of [...this.observers]) observer.checkTargets();
  }
}

export const framesOf = perDocument((document) => new Frames(document));
