// A session's rules for its requests, and its account of them.
import type { Diagnostic } from "../engine/embedder.ts";
import { LecternError } from "../engine/errors.ts";
import type { NetObserver } from "../engine/net/client.ts";
import type { NetRequest } from "../engine/net/messages.ts";
import type { Call } from "./call.ts";
import type { Settings } from "./browser.ts";

const MAX_DIAGNOSTICS = 2000;

export class RequestWatch implements NetObserver {
  readonly #settings: Settings;
  /** Between calls, the page runs on under the rules of the last. */
  #call: Call;
  #navigations = 0;
  readonly #diagnostics: Diagnostic[] = [];

  constructor(settings: Settings, call: Call) {
    this.#settings = settings;
    this.#call = call;
  }

  begin(call: Call): void {
    this.#call = call;
    this.#navigations = 0;
  }

  /** Hands the call all that has happened since the one before. */
  end(): void {
    this.#call.diagnostics.push(...this.#diagnostics.splice(0));
  }

  admit(request: NetRequest, url: URL): void {
    this.#call.access.check(url, request.destination);
    if (request.destination === "document" && ++this.#navigations > this.#settings.limits.navigations) {
      throw new LecternError("limit", "The page keeps reloading or redirecting, so it was stopped. Read it as it is, or open another.");
    }
    this.#call.run.usage.requests++;
  }

  ended({ method, url }: NetRequest, outcome: number | LecternError): void {
    this.diagnose({
      kind: "request",
      method,
      url,
      outcome: typeof outcome === "number" ? String(outcome) : `${outcome.code}: ${outcome.message}`,
    });
  }

  transferred(bytes: number): void {
    this.#call.run.usage.bytes += bytes;
  }

  diagnose(diagnostic: Diagnostic): void {
    if (this.#settings.debug && this.#diagnostics.length < MAX_DIAGNOSTICS) this.#diagnostics.push(diagnostic);
  }
}
