// All that a session asks of a browser engine. It is asynchronous and names elements by id, so the engine may be in another process.
import type { Note } from "../../base/notes.ts";
import { VIEWPORT } from "../../base/screen.ts";
import type { Dialog } from "../../engine/embedder.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import type { Query } from "../../reader/extract/fields.ts";
import type { Redaction } from "../../reader/outline/redaction.ts";
import type { FileSource } from "../../reader/page/file-source.ts";
import type { NodeId, PageDocument, PageNode } from "../../reader/page/page-node.ts";
import type { Engine } from "./engines.ts";
import type { Picture, Snapshot } from "./snapshot.ts";

export interface Upload {
  name: string;
  type: string;
  bytes: Uint8Array;
}

/** Where a pointer goes: to the middle of an element, or to these words of its own text, or of an editor's. Case and spaces do not count. */
export interface Spot {
  id: NodeId;
  words?: string;
  /** From the middle, in pixels. */
  offset?: { x: number; y: number };
}

export type Pointing = "click" | "double_click" | "right_click" | "hover";
export type Modifier = "Control" | "Shift" | "Alt" | "Meta";

export interface Chord {
  /** As `KeyboardEvent.key` has it. */
  key: string;
  held: readonly Modifier[];
}

export const LATE_TIMER_MS = 5000;
/** Where the pointer is stirred. A page may take its first move for none. */
export const STIRRING = [1, 2].map((step) => ({ x: VIEWPORT.width - step, y: VIEWPORT.height / 2 }));

/** What a driver needs from its session. */
export interface DriverHost {
  note(note: Note): void;
  /** After each rest. These take the place of the last one's. */
  notePending(notes: Note[]): void;
  /** The current window while it settles, at a moment when it may show a message that will not last. */
  glimpse(document: PageDocument): void;
  /** A script is waiting, so the answer cannot. Null is a no. */
  answerDialog(dialog: Dialog): string | null;
}

/** How the current document's scripts have fared. */
export interface ScriptsFate {
  /** Zero if none has run. */
  ms: number;
  hasThrown: boolean;
  ranOutOfTime: boolean;
  /** One failed for want of something such as WebGL. */
  lacksFeature: boolean;
  /** A script, or data that one asked for, did not come. */
  lostRequest: boolean;
}

/** The current window at one moment. It is good until the driver is next waited for. */
export interface Capture {
  readonly engine: Engine;
  /** Never the same for two documents, in any window. */
  readonly documentId: string;
  /** The `documentId` of each window, in the order in which they were opened. One that has shown nothing yet is left out. */
  readonly windows: readonly string[];
  /** It is empty where the response is a file. */
  readonly document: PageDocument;
  readonly file: FileSource | null;
  /** Null for the blank page that a window begins with. */
  readonly response: WholeResponse | null;
  /** The addresses of the document and its frames. */
  readonly urls: readonly string[];
  /** While this stays the same, no script has run. A script can make an element take clicks without changing its document. */
  readonly activity: number;
  readonly hasScriptFailed: boolean;
  /** Null in an engine that has nothing to hand a page over to. */
  readonly scripts: ScriptsFate | null;
  /** What has the focus, within frames and shadow trees too. */
  readonly focused: PageNode | null;
  /** Null once the element has left the page. */
  node(id: NodeId): PageNode | null;
  /** As `node`, for one of an earlier capture of the same document. It takes no search. */
  nodeNow(earlier: PageNode): PageNode | null;
  /** The document as its server sent it, with no scripts and no linked sheets. */
  asSent(): PageDocument;
  /** A note if `shownText` may have been decoded wrongly. */
  encodingNotes(shownText: () => string): Note[];
}

/**
 * Stands for all of a session's windows. All else concerns the current one: the last that an action opened or that was turned to,
 * or its opener once it has closed.
 * Methods throw a LecternError. An action resolves once it is done, and `settle` waits for what it has set going.
 */
export interface PageDriver {
  /** Scripts that are still running at the deadline, a `Date.now()` time, are stopped, as are those that have had `scriptMs` in all. The signal ends all waiting. */
  beginCall(deadline: number, signal: AbortSignal, scriptMs?: number): void;
  /** The page runs on by itself. */
  endCall(): void;

  /** To an address, or to a response that is already here. That goes to the window whose navigation waits for approval, if one does. */
  navigate(to: string | WholeResponse, runsScripts?: boolean): Promise<void>;
  /** At the first entry of a window that a page opened, it closes that window. */
  back(): Promise<void>;
  forward(): Promise<void>;
  /** Never sends a form again. */
  reload(): Promise<void>;
  /** Makes one of the last capture's `windows` the current one, by its index. */
  turnTo(window: number): Promise<void>;
  /** Waits until the page rests, or the deadline comes. Throws if an action led nowhere. */
  settle(): Promise<void>;
  /** Whether the latest action has left a timer that does not repeat, and is due within `LATE_TIMER_MS` of when the page first rested. */
  hasLateTimer(): Promise<boolean>;
  /** Lets time pass, at most up to that timer, and settles. */
  nearLateTimer(): Promise<void>;
  /** Whether a server can send to one of the windows unasked. */
  hasOpenChannel(): Promise<boolean>;
  /** Waits until the page may have changed since the last capture, or `until`. False, at once, if nothing could change it by then. */
  nextChange(until: number): Promise<boolean>;

  capture(): Promise<Capture>;
  /** By CSS selectors, in the document of the last capture or of a file that it has parsed. */
  queryIn(document: PageDocument): Query;
  /** A picture, from an engine that paints. */
  snapshot(redaction: Redaction): Promise<Snapshot | Picture>;

  /** Whether a script could hear of what is done to the element. */
  isHeard(id: NodeId): Promise<boolean>;
  /**
   * The modal dialog or the `inert` element that shuts an element off, or else all that takes the pointer in front of its middle.
   * One that is off the screen is taken to be at the nearest point on it. The same goes for each frame round it. Nothing scrolls.
   */
  coversOf(id: NodeId): Promise<NodeId[]>;
  /** To whatever has the focus. A moment passes after it. */
  press(chord: Chord): Promise<void>;
  /**
   * Turns the wheel over a box, or over the page for a root element, by pixels. Gives whether the box moved, or the page took the
   * wheel for itself. No box round it moves.
   */
  scroll(id: NodeId, by: { x: number; y: number }): Promise<boolean>;
  /** Whether a script listens for the window to be scrolled. */
  hearsScrolling(): Promise<boolean>;
  // These three do not count as the user's doing, so they give the page no leave for anything.
  /** To so many pixels from the page's top. */
  scrollWindow(top: number): Promise<void>;
  /** Lets so much of the page's time pass. */
  idle(ms: number): Promise<void>;
  /** Moves the pointer a little, at the screen's edge. */
  stirPointer(): Promise<void>;
  // Each of these scrolls its element into view first.
  point(spot: Spot, how: Pointing, held?: readonly Modifier[]): Promise<void>;
  /** By the pointer's events, or by the browser's own drag and drop where the element is draggable. */
  drag(from: Spot, to: Spot): Promise<void>;
  /** Without a click. It goes to the element, or else to the first in it or the nearest above it that takes it. Where text is edited, the caret goes after the spot. */
  focus(spot: Spot): Promise<void>;
  /** Replaces a field's text. `masked` says why the agent is not shown it. */
  type(id: NodeId, text: string, masked?: "password" | "secret"): Promise<void>;
  /** Takes the focus from whatever has it in the element's document. */
  leave(id: NodeId): Promise<void>;
  choose(select: NodeId, options: readonly NodeId[]): Promise<void>;
  /** To an input, or to the file chooser that it has open. */
  attach(id: NodeId, files: readonly Upload[]): Promise<void>;

  close(): void;
}
