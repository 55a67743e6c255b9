// https://html.spec.whatwg.org/multipage/browsing-the-web.html#session-history-infrastructure
import type { WholeResponse } from "../../net/messages.ts";
import type { PolicyContainer } from "../../security/policy-container.ts";
import type { SerializedValue } from "../messaging/structured-clone.ts";
import type { Origin } from "../origin.ts";
import type { Navigable } from "./navigable.ts";

/** What the entries of one document share. */
export interface DocumentState {
  /** Kept so that going back asks for nothing again, and never repeats a POST. */
  response: WholeResponse | null;
  referrer: string;
  /** Who made an about: or blob: document. It has that origin whoever later goes back to it. */
  creator?: { origin: Origin; baseUrl: string };
  /** What an about:, blob: or data: document inherited. */
  policies?: PolicyContainer;
  /** A link asked for it as a file. */
  isDownload?: boolean;
}

export interface HistoryEntry {
  url: string;
  state: SerializedValue | null;
  document: DocumentState;
}

interface Step {
  navigable: Navigable;
  from: HistoryEntry;
  to: HistoryEntry;
}

const MAX_STEPS = 50;
const MAX_KEPT_BYTES = 16 * 1024 * 1024;

/** The joint history of a page and its frames, as the steps between entries. */
export class SessionHistory {
  private done: Step[] = [];
  private undone: Step[] = [];

  get length(): number {
    return this.done.length + this.undone.length + 1;
  }

  push(navigable: Navigable, from: HistoryEntry, to: HistoryEntry): void {
    this.done = [...this.done.slice(1 - MAX_STEPS), { navigable, from, to }];
    this.undone = [];
    let kept = 0;
    for (const state of new Set(this.done.map((step) => step.from.document).reverse())) {
      kept += state.response?.bytes.length ?? 0;
      if (kept > MAX_KEPT_BYTES) state.response = null;
    }
  }

  /** Drops the steps of a frame that is gone. */
  forget(navigable: Navigable): void {
    this.done = this.done.filter((step) => step.navigable !== navigable);
    this.undone = this.undone.filter((step) => step.navigable !== navigable);
  }

  canTraverse(delta: number): boolean {
    return Math.abs(delta) <= (delta < 0 ? this.done : this.undone).length;
  }

  traverse(delta: number): void {
    if (!this.canTraverse(delta)) return;
    const [source, sink] = delta < 0 ? [this.done, this.undone] : [this.undone, this.done];
    const steps = source.splice(source.length - Math.abs(delta)).reverse();
    sink.push(...steps);
    const destinations = new Map(steps.map((step) => [step.navigable, delta < 0 ? step.from : step.to]));
    for (const [navigable, entry] of destinations) navigable.traverseTo(entry);
  }
}
