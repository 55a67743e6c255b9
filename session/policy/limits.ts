import { MB, MINUTE_MS } from "../../base/units.ts";

export interface Limits {
  /** Open sessions for each account. */
  sessions: number;
  /** Open sessions of all of an account's MCP clients over HTTP that name no run. */
  sharedSessions: number;
  /** A session closes after this long without a call. */
  idleMs: number;
  /** A session closes this long after it opened. */
  totalMs: number;
  /** One call. A page that is still busy then is answered as it stands. */
  callMs: number;
  /** How long a server may send nothing. */
  stallMs: number;
  /** How long a page waits for an approval. */
  approvalMs: number;
  /** The length of one part's `markdown`. */
  pageChars: number;
  /** An HTML, JSON or plain-text page, decompressed. */
  responseBytes: number;
  /** Any other document, such as a PDF, and a file that is saved or uploaded. */
  fileBytes: number;
  /** A script, a style sheet, a script's own request or a socket's message. */
  subresourceBytes: number;
  /** All that one run has saved. */
  folderBytes: number;
  /** The HTTP cache, for all sessions together. */
  cacheBytes: number;
  /** One page's scripts and DOM together. */
  memoryBytes: number;
  nodes: number;
  frames: number;
  /** One session's. To open another, the one that has been out of sight for longest is closed. */
  windows: number;
  /** For one request. */
  redirects: number;
  /** Top-level loads, redirects included, from the start of one call to the start of the next. */
  navigations: number;
  /** For one page. Further requests wait their turn. */
  requestsInFlight: number;
  requestsPerMinute: number;
  bytesPerMinute: number;
  /** One page's open WebSockets. */
  sockets: number;
  /** Pages that may be loaded at once, in the whole process. Each has a thread. */
  workers: number;
  /** How long a call waits for a worker before it gets `limit`. */
  workerWaitMs: number;
  /** For each account. */
  searchesPerMinute: number;
}

export const DEFAULT_LIMITS: Limits = {
  sessions: 3,
  sharedSessions: 16,
  idleMs: 10 * MINUTE_MS,
  totalMs: 30 * MINUTE_MS,
  callMs: 30_000,
  stallMs: 15_000,
  approvalMs: 10 * MINUTE_MS,
  pageChars: 40_000,
  responseBytes: 5 * MB,
  fileBytes: 10 * MB,
  subresourceBytes: 32 * MB,
  folderBytes: 200 * MB,
  cacheBytes: 64 * MB,
  memoryBytes: 512 * MB,
  nodes: 500_000,
  frames: 100,
  windows: 8,
  redirects: 20,
  navigations: 60,
  requestsInFlight: 64,
  requestsPerMinute: 3000,
  bytesPerMinute: 256 * MB,
  sockets: 32,
  workers: 32,
  workerWaitMs: 5000,
  searchesPerMinute: 10,
};

export function resolveLimits(given: Partial<Limits> = {}): Limits {
  const set = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  // Whoever sets the size of pages alone means files too, and whoever sets the number of sessions alone means every client's.
  const { responseBytes: fileBytes = DEFAULT_LIMITS.fileBytes, sessions: sharedSessions = DEFAULT_LIMITS.sharedSessions } = given;
  return { ...DEFAULT_LIMITS, fileBytes, sharedSessions, ...set };
}
