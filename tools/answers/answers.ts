// What a call gives back.
import { type ErrorCode, LecternError } from "../../base/errors.ts";
import type { Diagnostic } from "../../engine/embedder.ts";
import type { Engine } from "../../session/driver/engines.ts";

interface BaseAnswer {
  /** What a model is shown. All that came from the web stands between two markers that no page can predict. */
  text: string;
  /** With the `debug` option: console output, script errors and requests, since the session's previous call. */
  diagnostics?: Diagnostic[];
}

export interface PageAnswer extends BaseAnswer {
  ok: true;
  session?: string;
  /** The address after redirects. */
  url: string;
  title: string;
  status: number;
  /** The page alone. */
  markdown: string;
  page: number;
  pages: number;
  /** In a session: which of its windows this is, from 1, and how many it has. */
  window?: number;
  windows?: number;
  engine: Engine;
  /** Lectern's own remarks. */
  notes: string[];
}

export interface DoneAnswer extends BaseAnswer {
  ok: true;
}

interface ManyAnswer extends DoneAnswer {
  results: (PageAnswer | ErrorAnswer)[];
}

export interface ExtractAnswer extends DoneAnswer {
  session?: string;
  url: string;
  status: number;
  /** By field name, or with no fields the page's own structured data. */
  data: unknown;
  notes: string[];
}

export interface SearchResult {
  title: string;
  url: string;
  extract: string;
}

export interface SearchAnswer extends DoneAnswer {
  results: SearchResult[];
  notes: string[];
}

export interface AskAnswer extends DoneAnswer {
  /** At most 1,000 characters, with no web address. */
  answer: string;
  notes: string[];
}

interface PictureAnswer extends DoneAnswer {
  session?: string;
  url: string;
  /** In base64. A question is answered in its place. */
  image: { mediaType: "image/png"; data: string };
}

interface SaveAnswer extends DoneAnswer {
  /** Within the run's folder. */
  path: string;
  bytes: number;
}

export interface ErrorAnswer extends BaseAnswer {
  ok: false;
  error: {
    code: ErrorCode;
    /** The cause and the next step, in Lectern's own words. */
    message: string;
    /** Words that a page or a server chose, such as a refused address. */
    quoted?: string;
  };
}

/** What each tool gives when it succeeds. */
export interface ToolAnswers {
  "web.open": PageAnswer;
  "web.read": PageAnswer;
  "web.follow": PageAnswer;
  "web.fill": PageAnswer;
  "web.act": PageAnswer;
  "web.back": PageAnswer;
  "web.close": DoneAnswer;
  "web.fetch": PageAnswer;
  "web.fetch_many": ManyAnswer;
  "web.extract": ExtractAnswer;
  "web.search": SearchAnswer;
  "web.ask": AskAnswer;
  "web.screenshot": PictureAnswer | AskAnswer;
  "web.save": SaveAnswer;
}

export type Answer = ToolAnswers[keyof ToolAnswers] | ErrorAnswer;

/** For callers that want an exception in place of an error answer. */
export function orThrow<Success extends { ok: true }>(answer: Success | ErrorAnswer): Success {
  if (answer.ok) return answer;
  throw new LecternError(answer.error.code, answer.error.message, answer.error.quoted);
}
