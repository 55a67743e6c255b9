// https://html.spec.whatwg.org/multipage/browsing-the-web.html#session-history-infrastructure
import { randomUUID } from "node:crypto";
import type { Point } from "../../../base/geometry/points.ts";
import type { WholeResponse } from "../../net/messages.ts";
import type { PolicyContainer } from "../../security/policy-container.ts";
import type { SerializedValue } from "../messaging/structured-clone.ts";
import type { Origin } from "../origin.ts";
import type { Navigable } from "./navigable.ts";
import { mayUnload } from "./unloading.ts";
import type { UserState } from "./user-state.ts";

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
  /** Set once it has been shown. */
  origin?: Origin;
  /** Its referrer policy keeps its addresses from later documents. */
  hidesUrl?: boolean;
}

export interface HistoryEntry {
  url: string;
  state: SerializedValue | null;
  document: DocumentState;
  identity: EntryIdentity;
  /** Where the page was scrolled to, when it went on to another entry of the same document. */
  scrollPosition?: Point;
  userState?: UserState;
}

/** What the Navigation API knows an entry by. A replacement keeps the key. */
export class EntryIdentity {
  readonly id: string = randomUUID();
  readonly key: string;
  state: SerializedValue | null;

  constructor(state: SerializedValue | null = null, key: string = randomUUID()) {
    this.state = state;
    this.key = key;
  }
}

export type NavigationType = "push" | "replace" | "reload" | "traverse";

export interface Arrival {
  type: NavigationType;
  /** Null if the document before was of another origin. */
  from: HistoryEntry | null;
  entry: HistoryEntry;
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

  /** A navigable's entries on either side of its current one, as far as they have its origin. */
  entriesOf(navigable: Navigable): HistoryEntry[] {
    const { origin } = navigable.entry.document;
    const [earlier, later] = [this.done, this.undone].map((steps) => {
      const entries = steps.filter((step) => step.navigable === navigable).map((step) => (steps === this.done ? step.from : step.to));
      return entries.slice(entries.findLastIndex(({ document }) => document.origin !== origin) + 1);
    });
    return [...earlier, navigable.entry, ...later.reverse()];
  }

  /** The fewest steps that bring a navigable to the entry with this key, or 0 if none do. */
  distanceTo(navigable: Navigable, key: string): number {
    const back = this.done.findLastIndex((step) => step.navigable === navigable && step.from.identity.key === key);
    const forward = this.undone.findLastIndex((step) => step.navigable === navigable && step.to.identity.key === key);
    return back >= 0 ? back - this.done.length : forward >= 0 ? this.undone.length - forward : 0;
  }

  traverse(delta: number): void {
    if (!this.canTraverse(delta)) return;
    const [source, sink] = delta < 0 ? [this.done, this.undone] : [this.undone, this.done];
    const steps = source.slice(source.length - Math.abs(delta)).reverse();
    const destinations = new Map(steps.map((step) => [step.navigable, delta < 0 ? step.from : step.to]));
    const move = (): void => {
      for (const [navigable, entry] of destinations) if (navigable.parent) navigable.window.navigationApi?.allowsTraversal(entry, () => {});
      // A listener may have changed the history.
      if (source !== (delta < 0 ? this.done : this.undone) || source.at(-1) !== steps[0]) return;
      sink.push(...source.splice(source.length - steps.length).reverse());
      for (const [navigable, entry] of destinations) navigable.traverseTo(entry);
    };
    for (const [navigable, entry] of destinations) if (entry.document !== navigable.entry.document && !mayUnload(navigable)) return;
    const [root, entry] = [...destinations].find(([{ parent }]) => !parent) ?? [];
    if (root?.window.navigationApi?.allowsTraversal(entry!, move) ?? true) move();
  }
}
