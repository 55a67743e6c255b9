// Everything that passes between the main thread and a worker. Each tab has a port of its own, so nothing outlives it.
import type { MessagePort } from "node:worker_threads";
import type { Failure } from "../../base/errors.ts";
import type { BrowserIdentity, Diagnostic, PageLimits, StorageKind } from "../../engine/embedder.ts";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";
import type { NetRequest, NetResponseHead, SocketEvent, SocketRequest, WholeResponse } from "../../engine/net/messages.ts";
import type { Click } from "../approvals/types.ts";
import type { Upload } from "../driver/page-driver.ts";
import type { StorageAreas } from "../requests/storage.ts";
import type { TabReply, TabRequest, Terms } from "../requests/tab-request.ts";
import type { BoundSecret } from "../secrets/binding.ts";

/** The one message that a worker itself is sent: host a tab. */
export interface TabSetUp {
  port: MessagePort;
  /** Bumped and notified once the answer to a blocking request is on the port. */
  doorbell: Int32Array;
  /** Bumped and notified once the main thread has had a turn after a "burst". */
  turns: Int32Array;
  identity: BrowserIdentity;
  limits: PageLimits;
  cookies: StoredCookie[];
  storage: StorageAreas;
  /** Whose bytecode the tab may use, and where it is kept. */
  code: { account: string; folder: string | null };
  /** The values to mask. */
  secrets: string[];
  /** Those of them that may be typed. */
  boundSecrets: BoundSecret[];
  debug: boolean;
  /** Leads to the tab's context in Chromium. Without it, the tab is in the built-in engine. */
  driver: MessagePort | undefined;
}

/** The global function of a worker that the main thread has called, by an interrupt, when the process has grown. */
export const MEMORY_PROBE = "lecternCheckMemory";

export function ring(bell: Int32Array): void {
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

export type Delivery = "whole" | "stream" | "blocking";

export type NetReply =
  | { type: "response"; id: number; response: WholeResponse }
  | { type: "head"; id: number; head: NetResponseHead }
  | { type: "chunk"; id: number; bytes: Uint8Array }
  | { type: "end"; id: number }
  | { type: "request-failed"; id: number; failure: Failure }
  | { type: "upload"; id: number; upload: Upload }
  | { type: "socket-event"; id: number; event: SocketEvent };

/** A tab is given one request at a time, and replies with "reply" or "failed". */
export type ToTab =
  | NetReply
  | { type: "request"; request: TabRequest; terms: Terms; deadline: number }
  | { type: "cancel" }
  /** The reply to "approve". The wait has moved the deadline. */
  | { type: "approval"; outcome: { byPerson: boolean } | Failure; deadline: number }
  /** `afterWrite` is the last of the page's own cookie writes that the main thread had seen. */
  | { type: "cookie"; cookie: StoredCookie; afterWrite: number }
  | { type: "ping" }
  | { type: "close" };

export type NetCommand =
  | { type: "fetch"; id: number; request: NetRequest; delivery: Delivery }
  | { type: "abort"; id: number }
  | { type: "socket-open"; id: number; request: SocketRequest }
  | { type: "socket-send"; id: number; data: string | Uint8Array }
  | { type: "socket-close"; id: number; code?: number; reason?: string };

export type FromTab =
  | NetCommand
  | { type: "read-upload"; id: number; path: string }
  | { type: "reply"; reply: TabReply }
  | { type: "approve"; click: Click }
  | { type: "failed"; failure: Failure }
  | { type: "cookie"; cookie: StoredCookie; write: number }
  | { type: "storage"; kind: StorageKind; origin: string; key: string | null; value: string | null }
  /** Without a response, it is the one in the current request. */
  | { type: "committed"; response?: WholeResponse }
  | { type: "downloaded"; file: WholeResponse; name: string }
  | { type: "diagnostic"; diagnostic: Diagnostic }
  /** The page is far past its limit on memory, in work that cannot be stopped from within. */
  | { type: "overrun"; isByDocument: boolean }
  | { type: "burst" }
  | { type: "pong" }
  | { type: "closed"; reusable: boolean };
