// What a page needs from whoever runs it. The engine does no I/O of its own.
import type { Incident } from "./incidents.ts";
import type { Identity } from "./net/identity.ts";
import type { NetRequest, NetResponse, Socket, SocketEvent, SocketRequest, WholeResponse } from "./net/messages.ts";

/** Something that helps a person see why a page failed. */
export type Diagnostic =
  | { kind: "console"; level: string; message: string }
  | { kind: "error"; message: string; place: string; stack: string }
  | { kind: "missing-global"; name: string }
  | { kind: "request"; method: string; url: string; outcome: string };

export interface Dialog {
  kind: "alert" | "confirm" | "prompt" | "beforeunload";
  message: string;
  defaultText: string;
}

/** IndexedDB and the Cache API are kept as text too. */
export type StorageKind = "local" | "session" | "indexed" | "cache";

/** Keeps compiled scripts. What it gives is run unchecked, so it must give only what it was given. */
export interface CodeCache {
  /** Puts it in the bytes that `roomFor` gives, which may be some more than it needs, and gives the part that it fills. */
  get(key: string, roomFor: (length: number) => Uint8Array): Uint8Array | undefined;
  /** Bytecode holds its source. Unless that `isStorable`, it stays in memory. */
  set(key: string, bytecode: Uint8Array, isStorable: boolean): void;
}

export interface PageLimits {
  /** For all of a page's sandboxes and its DOM together. */
  memoryBytes: number;
  nodes: number;
  frames: number;
  windows: number;
  /** Of the top-level page, from one call to the next. More is a loop of reloads. */
  navigations: number;
}

/** What pages are told of the browser that they are in. */
export interface BrowserIdentity extends Identity {
  /** An IANA name. By default it is the machine's. */
  readonly timeZone?: string;
}

export interface Embedder extends BrowserIdentity {
  readonly limits: PageLimits;
  readonly codeCache: CodeCache;

  // Each of these fails with a LecternError, or with the signal's reason. They take http and https addresses only.
  /** For everything that is used only once complete: documents, scripts, sheets. */
  fetchWhole(request: NetRequest, signal: AbortSignal): Promise<WholeResponse>;
  /** Resolves at the headers, and streams the body. */
  fetch(request: NetRequest, signal: AbortSignal): Promise<NetResponse>;
  /** Blocks the thread. For synchronous XHR and `importScripts`. */
  fetchSync(request: NetRequest): WholeResponse;
  /** A failure arrives as a "close" event with code 1006. */
  openSocket(request: SocketRequest, listener: (event: SocketEvent) => void): Socket;

  /** `document.cookie` at that address. */
  cookies(url: string, topUrl: string): string;
  setCookie(url: string, topUrl: string, text: string): void;
  /** The same map for the whole session; later windows keep session storage of their own. The engine changes it, then calls `storageChanged`. */
  storage(kind: StorageKind, origin: string): Map<string, string>;
  /** A null value is a removal; a null key clears the area. */
  storageChanged(kind: StorageKind, origin: string, key: string | null, value: string | null): void;

  /** Sees each top-level response before the page leaves for it. By throwing a LecternError it keeps the page where it is. */
  admit(response: WholeResponse): void;
  /** The current window now shows this response. */
  committed(response: WholeResponse): void;
  /** The page offered a file without leaving: a link with `download`, or an attachment. */
  downloaded(file: WholeResponse, suggestedName: string): void;
  /** Null is a no. Any text is a yes, and a prompt's answer. */
  answerDialog(dialog: Dialog): string | null;

  report(incident: Incident): void;
  diagnose(diagnostic: Diagnostic): void;
}
