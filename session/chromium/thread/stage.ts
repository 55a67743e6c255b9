import type { Note } from "../../../base/notes.ts";
import type { Incident } from "../../../engine/incidents.ts";
import type { Limits } from "../../policy/limits.ts";
import type { PageCopy } from "../page-copy.ts";
import type { Requests } from "./requests.ts";
import type { State } from "./state.ts";
import type { Traffic } from "./traffic.ts";
import type { Windows } from "./windows.ts";

/** A context that has started. */
export interface Stage {
  readonly windows: Windows;
  readonly traffic: Traffic;
  /** The name of the event by which a page is asked about its timers. */
  readonly signal: string;
  /** The session's clipboard. */
  copied: string;
  glimpse(frames: PageCopy["frames"]): void;
  readonly requests: Requests;
  readonly state: State;
  readonly limits: Limits;
  readonly secrets: readonly string[];
  note(note: Note): void;
  notePending(notes: Note[]): void;
  report(incident: Incident): void;
  stopRecording(): Promise<void>;
}
