// What passes between the three threads of a Chromium session: the main one, which owns its policy and its network; its worker, which
// reads and acts; and Chromium's, which holds Playwright, so that no flood of events from a page reaches the main one.
import type { MessagePort } from "node:worker_threads";
import { type Failure, LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import type { BrowserIdentity, Diagnostic, Dialog, StorageKind } from "../../engine/embedder.ts";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";
import type { NetRequest, WholeResponse } from "../../engine/net/messages.ts";
import type { NodeId, Rectangle } from "../../reader/page/page-node.ts";
import type { PageDriver } from "../driver/page-driver.ts";
import type { Snapshot } from "../driver/snapshot.ts";
import type { Limits } from "../policy/limits.ts";
import type { StorageAreas } from "../requests/storage.ts";
import type { PageCopy } from "./page-copy.ts";

export interface ChromiumOptions {
  /** By default Chromium, Chrome or Edge is looked for. */
  path?: string;
  /** On by default, except as root, where it cannot start. */
  sandbox?: boolean;
  /** With a window, for a person. */
  isVisible?: boolean;
}

/** The thread's `workerData`. */
export interface Launch extends ChromiumOptions {
  identity: BrowserIdentity;
  limits: Limits;
  secrets: string[];
  debug: boolean;
  /** Whether any caller has some. If not, WebSockets need no port of their own, and everything goes to the main one. */
  hasAssetHosts: boolean;
}

/** Where to keep what is recorded. */
export interface Recordings {
  trace?: string;
  video?: string;
}

/** The addresses of the proxy's two ports. A tunnel through `sockets` counts as a WebSocket's. */
export interface ProxyPorts {
  main: string;
  sockets: string;
}

export interface ContextSetUp {
  owner: MessagePort;
  /** A context for a picture, or for a person, has none. */
  driver: MessagePort | undefined;
  proxy: ProxyPorts & { password: string };
  cookies: StoredCookie[];
  storage: StorageAreas;
  recordings: Recordings;
}

export type ToThread = ContextSetUp | "check" | "close";
/** Once Chromium has started, and each time that it passes a check. */
export type FromThread = { pid: number };

export interface StateChanges {
  /** All of them. */
  cookies: StoredCookie[];
  storage: [kind: StorageKind, origin: string, key: string | null, value: string | null][];
}

/** What a page's script was told in the built-in engine. It answers one request that repeats its own. */
export interface Replay {
  request: NetRequest;
  response: WholeResponse;
}

/** A context, as the main thread calls it. */
export interface ContextCalls {
  /** Throws if Chromium did not start. */
  ready(): void;
  /** One that has expired is removed. */
  putCookies(cookies: StoredCookie[]): void;
  replay(replies: Replay[]): void;
  takeState(): StateChanges;
  /** Loads the page and runs it. */
  pictureOf(response: WholeResponse): Uint8Array;
  draw(snapshot: Snapshot): Uint8Array;
  /** Opens the address for a person. Resolves when they have closed the last window. */
  handOver(url: string): void;
  close(): void;
}

/** The main thread, as a context calls it. */
export interface OwnerCalls {
  /** Before each request and each redirect. `type` is Chromium's name for what it is for. Refuses by throwing. */
  admit(request: NetRequest, type: string): void;
  answered(request: NetRequest, status: number): void;
  /** Gives the cause of what Chromium knows only as a failure of its proxy, or else `otherwise`. */
  failed(request: NetRequest, otherwise: Failure): Failure;
  /** For a body that has been read to its end. Throws if the proxy saw it break off. */
  checkWhole(url: string): void;
  hasJustHungUp(url: string): boolean;
  /** The context is about to end by itself. */
  lost(why: Failure): void;
}

type Delegated = Omit<PageDriver, "beginCall" | "capture" | "queryIn" | "snapshot" | "close" | "isHeard">;

/** A context, as the worker calls it. */
export interface DriverCalls extends Delegated {
  beginCall(deadline: number): void;
  cancel(): void;
  /** The response is left out if the document is one of `known`. */
  copy(known: readonly string[]): Promise<PageCopy>;
  /** The first screen as a PNG, with these parts of it blacked out. */
  picture(covered: Rectangle[]): Promise<Uint8Array>;
}

/** The worker, as a context calls it. */
export interface HostCalls {
  note(note: Note): void;
  notePending(notes: Note[]): void;
  glimpse(frames: PageCopy["frames"]): void;
  diagnose(diagnostic: Diagnostic): void;
  answerDialog(dialog: Dialog): string | null;
  /** False for HTML. Throws for a response that nobody could read. */
  isFile(response: WholeResponse): boolean;
  downloaded(file: WholeResponse, name: string): void;
  lost(why: Failure): void;
}

/** The proxy answers it with no content. Asking for it gives Chromium the proxy's password, which a WebSocket could not ask for. */
export const GREETING_URL = "http://lectern.invalid/";
/** The same for the port that takes https, where that is another. The proxy opens no tunnel for it. */
export const SECURE_GREETING_URL = "https://lectern.invalid/";

export const crashed = (): LecternError =>
  new LecternError("session_closed", "Chromium crashed or stopped answering, and the page is lost. Open it again with web.open.");

const NODES_PER_DOCUMENT = 2 ** 32;

/** Chromium's own ids are unique only within one of its processes. */
export const nodeIdOf = (document: number, backendId: number): NodeId => document * NODES_PER_DOCUMENT + backendId;
export const partsOfId = (id: NodeId): [document: number, backendId: number] => [
  Math.floor(id / NODES_PER_DOCUMENT),
  id % NODES_PER_DOCUMENT,
];
