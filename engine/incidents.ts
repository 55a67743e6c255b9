// What a page's embedder is told of, because it may make the page differ from what a person would see or expect.
import type { LecternError } from "../base/errors.ts";
import type { Flaw } from "./html/forms/validation.ts";
import type { NetRequest } from "./net/messages.ts";

export type Incident =
  | { kind: "script-error"; message: string }
  | { kind: "scripts-stopped"; reason: "time" | "memory" | "crash" }
  /** By the page's own Content-Security-Policy. */
  | { kind: "script-forbidden" }
  /** The top-level document is a download, or its own policy sandboxes it. */
  | { kind: "scripts-sandboxed" }
  | { kind: "form-sandboxed" }
  | { kind: "popup-sandboxed" }
  | { kind: "popup-blocked"; url: string | undefined }
  /** It was closed to make room for a new one. */
  | { kind: "window-displaced"; url: string }
  | { kind: "top-navigation-blocked"; url: string }
  /** One that the page began by itself. */
  | { kind: "navigation-failed"; error: LecternError }
  | { kind: "refresh-pending"; seconds: number; url: string }
  | { kind: "download-offered"; name: string | undefined }
  /** To the clipboard, while the user was acting. */
  | { kind: "copied"; text: string }
  | { kind: "printed"; text: string }
  /** The page took a picture from a canvas, which was never painted. */
  | { kind: "canvas-read" }
  /** The page waits for a sound or a video of its own making, or an upload, to be decoded. */
  | { kind: "media-awaited" }
  /** It would edit a part of a date or a time. */
  | { kind: "date-key-ignored" }
  | { kind: "too-many-frames" }
  /** `matters` is false for what cannot change the page, such as a beacon or a tracker. */
  | { kind: "request-failed"; error: LecternError; url: string; destination: NetRequest["destination"]; matters: boolean }
  | { kind: "request-slow"; url: string }
  | { kind: "invalid-field"; flaw: Flaw; field: string; message: string }
  /** A fault of the engine's own. */
  | { kind: "task-failed"; message: string };
