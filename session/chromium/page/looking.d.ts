export function factsOfFrame(): [origin: string, width: number, height: number, focused: number | null, indeterminate: number[]];
export function layOutEverything(): void;
export interface Work {
  awaitsTimer: boolean;
  isMoving: boolean;
  isCounting: boolean;
  /** Scrolling would load more of it. */
  hasMore: boolean;
  /** What it has put on the clipboard since it was last asked. */
  copied: string | null;
}
export function workOfPage(signal: string, actedAt: number, longestTimer: number): Work;
export function coversOf(): number[];
export function putStorage(origin: string, items: [string, string][]): void;
export function countElements(): number;
