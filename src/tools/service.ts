// Takes a call from any face to its tool, and makes an answer of whatever happens.
import { LecternError } from "../engine/errors.ts";
import { Access } from "../session/access.ts";
import { Browser } from "../session/browser.ts";
import { resolveLimits } from "../session/limits.ts";
import { Run } from "../session/run.ts";
import type { Answer } from "./answers.ts";
import { TOOLS } from "./catalogue.ts";
import { errorAnswer } from "./fence.ts";
import type { Caller, WebOptions } from "./options.ts";
import { callerSchema, optionsSchema } from "./options-schema.ts";
import { dottedName, type Tool, type ToolCall } from "./tool.ts";
import { validated } from "./validation.ts";
import { VERSION } from "./version.ts";

/** Sites choose what to serve by the Chrome part. The last says who is really asking. */
const USER_AGENT = `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Lectern/${VERSION}`;

export class Service {
  readonly browser: Browser;
  readonly #options: WebOptions;
  readonly #runs = new Map<string, Run>();

  constructor(given: WebOptions) {
    const options = (this.#options = validated(optionsSchema, given, "Bad options"));
    const { allowPrivate = [], denyHosts = [], userAgent = USER_AGENT, debug = false } = options;
    this.browser = new Browser({ limits: resolveLimits(options.limits), allowPrivate, denyHosts, userAgent, debug });
  }

  async call(name: string | Tool, args: unknown, caller: Caller = {}): Promise<Answer> {
    try {
      const { account = "default", run: id } = validated(callerSchema, caller, "Bad caller");
      const tool = typeof name === "object" ? name : TOOLS.find((tool) => tool.name === dottedName(name));
      if (!tool) throw new LecternError("bad_argument", "There is no such tool.");
      const key = JSON.stringify([account, id]);
      const run = this.#runs.get(key) ?? new Run(account, id);
      this.#runs.set(key, run);
      const call: ToolCall = { browser: this.browser, run, access: new Access([this.#options]), diagnostics: [] };
      const answer = await (async () => tool.run(args, call))().catch(errorAnswer);
      return this.#options.debug ? { ...answer, diagnostics: call.diagnostics } : answer;
    } catch (error) {
      return errorAnswer(error);
    }
  }

  endRun(id: string): Promise<void> {
    return this.browser.sessions.closeAll("The session's run has ended.", (run) => run.id === id);
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
