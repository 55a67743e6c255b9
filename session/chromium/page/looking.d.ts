import type { Incident } from "../../../engine/incidents.ts";
import type { WAITING_PAGE } from "../../driver/waiting-page.ts";

export function factsOfFrame(): [origin: string, width: number, height: number, focused: number | null, indeterminate: number[]];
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
  /** It shows nothing, or only that it is loading. */
  isWaiting: boolean;
  isCounting: boolean;
  /** Scrolling would load more of it. */
  hasMore: boolean;
  mayHaveMore: boolean;
  /** What it has put on the clipboard since it was last asked. */
  copied: string | null;
  /** The fields that have kept a form from being sent since then. */
  invalid: Omit<Extract<Incident, { kind: "invalid-field" }>, "kind">[];
}
/** What it leaves out is as on an idle page. */
export function workOfPage(signal: string, actedAt: number, longestTimer: number, waiting: typeof WAITING_PAGE): Partial<Work>;
export function coversOf(): number[];
export function putStorage(origin: string, items: [string, string][]): void;
export function countElements(): number;
