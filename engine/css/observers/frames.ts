// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
// Nothing is drawn, so there is a frame only when something has changed and someone is watching.
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { FRAME_MS } from "../../html/scripting/event-loop.ts";

export interface FrameObserver {
  /** Those that may change the layout come before those that report on it. */
  readonly isEarly: boolean;
  checkTargets(): void;
}

class Frames {
  /** Frames that have run since a person last did something. Observers use it to keep a page from feeding on itself. */
  sinceAction = 0;
  /** Of those, the ones in which something was said to have come into view. */
  readonly revealing = new Set<number>();
  /** Counts the changes to the tree, the sheets and the scroll offsets. */
  changes = 0;
  private readonly document: Document;
  private readonly observers = new Set<FrameObserver>();
  /** Those of other documents, whose observers have targets here or in a frame of this one. */
  private readonly dependants = new Set<Frames>();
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
    this.sinceAction = 0;
    this.revealing.clear();
  }

  request(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.document.scope?.setTimer(() => this.run(), FRAME_MS);
  }

  private noteChange(): void {
    this.changes++;
    if (this.observers.size > 0) this.request();
  }

  private run(): void {
    const { steps } = this;
    [this.isDue, this.steps] = [false, []];
    this.sinceAction++;
    for (const step of steps) step();
    for (const isEarly of [true, false])
      for (const observer of [...this.observers]) if (observer.isEarly === isEarly) observer.checkTargets();
  }
}

export const framesOf = perDocument((document) => new Frames(document));
