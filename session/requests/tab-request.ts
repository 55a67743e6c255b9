// What a session asks of its tab, and what it hears back. All is plain data, since it crosses to a worker.
import type { Note } from "../../base/notes.ts";
import type { NetRequest, WholeResponse } from "../../engine/net/messages.ts";
import type { FieldRule } from "../../reader/extract/fields.ts";
import type { PartSize } from "../../reader/text/parts.ts";
import type { BoundSecret } from "../secrets/binding.ts";
import type { Snapshot } from "../driver/snapshot.ts";
import type { View } from "./views.ts";

/** A number, "4", "f4", or a label that matches exactly one control. */
export type ControlName = number | string;

export type PlainValue = string | number | boolean | string[];

export type FieldValue = PlainValue | { secret: BoundSecret };

export interface Upload {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export type Scripts = "on" | "off" | "auto";

export type TabAction =
  | { kind: "open"; url: string; scripts: Scripts }
  /** Shows bytes that are already here: a local file, a response fetched ahead, or the page of a killed worker. */
  | { kind: "load"; response: WholeResponse; scripts: Scripts }
  | { kind: "read"; find?: string; field?: ControlName; waitFor?: string }
  | { kind: "follow"; link: ControlName }
  | { kind: "fill"; values: { field: ControlName; value: FieldValue }[]; submit?: ControlName | true }
  | { kind: "back" };

export interface TabCommand {
  action: TabAction;
  view: View;
  /** Which part to answer with, from 1. */
  page: number;
  partSize: PartSize;
  /** For a reading that has no session to keep its later parts. */
  givesAllParts?: boolean;
  secrets: BoundSecret[];
  cancellation: Int32Array;
  /** "inline" gives links their addresses and numbers nothing. */
  links: "numbered" | "inline";
  /** When to answer with the page as it stands, as a `Date.now()` time. */
  deadline: number;
  /** The `document` of the latest answer when the call was made. Numbers from another document are stale. */
  numbersOf?: string;
  /** Which clicks to stop at, by throwing a HeldClick. */
  holds?: "consequential" | "all";
  /** Goes on with the click that was held. */
  resume?: { byPerson: boolean };
}

export interface TabAnswer {
  url: string;
  title: string;
  status: number;
  markdown: string;
  page: number;
  pages: number;
  /** All of them, where they were asked for and there are several. */
  parts?: string[];
  notes: Note[];
  /** Names the document that the numbers belong to. Never the same for two documents. */
  document: string;
}

export type Inquiry = { kind: "snapshot" } | { kind: "link"; link: ControlName } | { kind: "data"; fields?: FieldRule[] };

export interface Findings {
  data: { url: string; status: number; data: unknown; notes: Note[] };
  snapshot: Snapshot;
  /** How the link would be fetched, and its `download` name. */
  link: { request: NetRequest; name: string };
}
