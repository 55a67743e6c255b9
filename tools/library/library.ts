/// <reference lib="esnext.disposable" preserve="true" />
// The library face.
import { LecternError } from "../../base/errors.ts";
import type { Usage } from "../../session/policy/run.ts";
import { type Answer, type ErrorAnswer, orThrow, type PageAnswer, type ToolAnswers } from "../answers/answers.ts";
import type { Caller, WebOptions } from "../options/options.ts";
import { choices } from "../options/validation.ts";
import { TOOL_FORMATS, type ToolFormats } from "../schemas/tool-formats.ts";
import { keptPictures } from "../web/kept-pictures.ts";
import { DEFAULT_ACCOUNT, Service } from "../service/service.ts";
import { runFolderPath } from "../web/files.ts";
import { sessionFrom, type OpenOptions, type WebSession } from "./web-session.ts";

interface FetchOptions extends OpenOptions {
  maxChars?: number;
  page?: number;
  scripts?: "auto" | "on" | "off";
}

export interface Web extends AsyncDisposable {
  /** Calls a tool, as a model would. It never throws for a fault of the page, the network or the arguments. */
  call<Name extends keyof ToolAnswers>(tool: Name, args?: unknown, caller?: Caller): Promise<ToolAnswers[Name] | ErrorAnswer>;
  call(tool: string, args?: unknown, caller?: Caller): Promise<Answer>;
  /** The tools that this caller may use, ready for a model API. */
  tools<Format extends keyof ToolFormats>(format: Format, options?: { strict?: boolean } & Caller): ToolFormats[Format][];

  /** Opens a session. Throws a LecternError, as the session's methods do. */
  open(url: string, options?: OpenOptions & Caller): Promise<WebSession>;
  /** Reads one page with no session. Throws a LecternError. */
  fetch(url: string, options?: FetchOptions & Caller): Promise<PageAnswer>;

  // In these three, with no account, the runs of that name in every account are meant.
  usage(run?: string, account?: string): Usage;
  /** Whether anything from the web has reached the run's agent, which may be acting on a page's words from then on. */
  hasReadWeb(run?: string, account?: string): boolean;
  /** Closes the run's sessions, and gives its usage. */
  endRun(run?: string, account?: string): Promise<Usage>;

  /** The run's steps so far, as the text of a workflow file. Call it before `endRun`. */
  workflow(run?: string, account?: string): Promise<string>;

  /** The run's folder, where its saved files lie and its uploads are taken from. Needs the option `files`. */
  folder(run?: string, account?: string): string;
  /** The paths of the pictures that were kept after the run's actions, in order. Needs the option `record.pictures`. */
  pictures(run?: string, account?: string): Promise<string[]>;

  /** Adds Playwright's storage state, or exported cookies, to a profile. Throws a LecternError if the file cannot be read. */
  importProfile(
    name: string,
    file: string,
    account?: string,
  ): Promise<{ cookies: number; expired: number; storageItems: number; skipped: string[] }>;

  /** Afterwards nothing keeps the process alive. */
  close(): Promise<void>;
}

/** Throws a LecternError for options that are not valid. */
export function createWeb(options: WebOptions = {}): Web {
  const service = new Service(options);
  const call = ((tool: unknown, args: unknown, caller: unknown) =>
    service.call(typeof tool === "string" ? tool : "", args, caller)) as Web["call"];
  return {
    call,
    tools(format, { strict = false, ...caller } = {}) {
      if (!Object.hasOwn(TOOL_FORMATS, format)) throw new LecternError("bad_argument", `There is no such format. ${choices(TOOL_FORMATS)}`);
      return service.definitions(caller).map((definition) => TOOL_FORMATS[format](definition, strict));
    },
    async open(url, { view, engine, ...caller } = {}) {
      return sessionFrom(orThrow(await call("web.open", { url, view, engine }, caller)), (tool, args) => call(tool, args, caller));
    },
    async fetch(url, { view, maxChars, page, scripts, engine, ...caller } = {}) {
      return orThrow(await call("web.fetch", { url, view, max_chars: maxChars, page, scripts, engine }, caller));
    },
    usage: (run, account) => service.usage(run, account),
    hasReadWeb: (run, account) => service.hasReadWeb(run, account),
    endRun: (run, account) => service.endRun(run, account),
    workflow: async (run, account = DEFAULT_ACCOUNT) => (await import("../flow/save-flow.ts")).workflowOf(service, run, account),
    folder: (run, account = DEFAULT_ACCOUNT) => runFolderPath(service.options, account, run),
    pictures: (run, account = DEFAULT_ACCOUNT) => keptPictures(service.options, account, run),
    async importProfile(name, file, account = DEFAULT_ACCOUNT) {
      const { importInto } = await import("../../session/profiles/import.ts");
      return importInto(service.profile(account, name), file);
    },
    close: () => service.close(),
    [Symbol.asyncDispose]: () => service.close(),
  };
}
