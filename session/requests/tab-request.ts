// What a tool asks of a session's tab, and what it hears back. It keeps this one shape all the way, as plain data that can cross to a worker.
import type { Note } from "../../base/notes.ts";
import type { HeaderList, NetRequest, WholeResponse } from "../../engine/net/messages.ts";
import type { FieldRule } from "../../reader/extract/fields.ts";
import type { PartSize } from "../../reader/text/parts.ts";
import type { Picture, Snapshot } from "../driver/snapshot.ts";
import type { BoundSecret } from "../secrets/binding.ts";
import type { Action } from "./actions.ts";
import type { Engine, Need } from "../driver/engines.ts";
import type { LogEntry } from "./log.ts";
import type { View } from "./views.ts";

/** A number, "4", "f4", or a label that matches exactly one control. */
export type ControlName = number | string;

export type PlainValue = string | number | boolean | string[];

export type FieldValue = PlainValue | { secret: BoundSecret };

/** Yes, no, or the text for a prompt. */
export type DialogAnswer = boolean | string;

export type Scripts = "on" | "off" | "auto";

export type TabAction =
  /** `headers` are for a session's first request. */
  | { kind: "open"; url: string; scripts: Scripts; headers?: HeaderList }
  /** Shows bytes that are already here: a local file, a response fetched ahead, or the page of a killed worker. */
  | { kind: "load"; response: WholeResponse; scripts: Scripts }
  | { kind: "read"; find?: string; field?: ControlName; waitFor?: string; window?: number }
  | { kind: "follow"; link: ControlName; dialog?: DialogAnswer }
  | { kind: "fill"; values: { field: ControlName; value: FieldValue }[]; submit?: ControlName | true; dialog?: DialogAnswer }
  | { kind: "act"; action: Action; target?: ControlName; value?: ControlName; dialog?: DialogAnswer }
  /** The session adds its own part of the log. */
  | { kind: "log"; requests?: LogEntry[] }
  | { kind: "back" };

/** How the page is to be written. */
export interface Presentation {
  view: View;
  /** Which part to answer with, from 1. */
  page: number;
  partSize: PartSize;
  /** "inline" gives links their addresses and numbers nothing. */
  links: "numbered" | "inline";
  /** For a reading that has no session to keep its later parts. */
  givesAllParts?: boolean;
}

/** It is answered with the page. */
export type PageRequest = TabAction & { as: Presentation };

export type TabRequest = PageRequest | { kind: "data"; fields?: FieldRule[] } | { kind: "snapshot" } | { kind: "link"; link: ControlName };

/** An action's controls, by names that would mean the same on another visit. */
export interface LastingNames {
  link?: string;
  fields?: { name: string; isPrivate: boolean }[];
  submit?: string;
  target?: string;
  value?: string;
}

export interface TabAnswer {
  url: string;
  title: string;
  status: number;
  markdown: string;
  page: number;
  pages: number;
  /** Which of the session's windows it is, from 1. */
  window: number;
  windows: number;
  /** All of them, where they were asked for and there are several. */
  parts?: string[];
  notes: Note[];
  /** Names the document that the numbers belong to. Never the same for two documents. */
  document: string;
  names: LastingNames;
  engine: Engine;
  need: Need | undefined;
  /** How long the document's scripts have run in the built-in engine. */
  scriptMs: number;
}

export interface Replies extends Record<TabAction["kind"], TabAnswer> {
  data: { url: string; status: number; data: unknown; notes: Note[] };
  snapshot: Snapshot | Picture;
  /** How the link would be fetched, and its `download` name. */
  link: { request: NetRequest; name: string; lastingName: string };
}

export type TabReply = Replies[keyof Replies];

/** What the session adds to a request. */
export interface Terms {
  /** The `document` of the latest answer when the call was made. Numbers from another document are stale. */
  numbersOf: string | undefined;
  /** Which clicks need the session's approval. */
  holds: "consequential" | "all" | undefined;
  /** How long a new document's scripts may run, where another engine could take the page over. */
  scriptMs?: number;
}

export function typesSecret(request: TabRequest | TabAction): boolean {
  return request.kind === "fill" && request.values.some(({ value }) => typeof value === "object" && "secret" in value);
}
