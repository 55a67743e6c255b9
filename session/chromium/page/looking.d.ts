import type { Incident } from "../../../engine/incidents.ts";
import type { Feed } from "../../driver/pending.ts";
import type { DocumentFacts } from "../page-copy.ts";

export function factsOfFrame(signal: string): DocumentFacts;
export function layOutEverything(): void;
export interface RefreshFacts {
  /** Of its `meta` elements. */
  contents: string[];
  url: string;
  base: string;
  /** Since the load event, at which a refresh's time starts. Null until then. */
  loadedMs: number | null;
}
export interface Work {
  refresh: RefreshFacts | null;
  runsScripts: boolean;
  awaitsTimer: boolean;
  isMoving: boolean;
  /** In how many milliseconds the first of the action's timers is due that does not repeat. */
  nextTimerMs: number;
  isCounting: boolean;
  feed: Feed | null;
  /** What it has put on the clipboard since it was last asked. */
  copied: string | null;
  printed: string | null;
  /** The fields that have kept a form from being sent since then. */
  invalid: Omit<Extract<Incident, { kind: "invalid-field" }>, "kind">[];
}
/** What it leaves out is as on an idle page. */
export function workOfPage(signal: string, actedAt: number, longestTimer: number): Partial<Work>;
export function hearsScrolling(signal: string): boolean;
export function coversOf(): number[];
export function putStorage(origin: string, items: [string, string][]): void;
export function countElements(): number;
