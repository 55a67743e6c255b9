// A session's rules for its requests, and its account of them.
import { type ErrorCode, LecternError } from "../base/errors.ts";
import type { Diagnostic } from "../engine/embedder.ts";
import { navigationLoop } from "../engine/net/failures.ts";
import type { NetRequest } from "../engine/net/messages.ts";
import type { PassageObserver } from "../engine/net/passage.ts";
import { withoutCredentials } from "../engine/net/sites.ts";
import { startOf } from "../engine/net/weight.ts";
import type { Settings } from "./browser.ts";
import type { Call, Refusal } from "./call.ts";
import { Log } from "./requests/log.ts";

const MAX_DIAGNOSTICS = 2000;
const MAX_REFUSALS = 100;
const MAX_ADDRESS_CHARS = 2000;
const REFUSING_CODES = new Set<ErrorCode>(["private_address", "host_not_allowed", "limit"]);

export class RequestWatch implements PassageObserver {
  /** A navigation to a new site, stopped before anything was sent. The session asks, and then sends it itself. */
  held: NetRequest | undefined;
  /** Between calls, the page runs on under the rules of the last. */
  call: Call;
  admitPage: PassageObserver["admitPage"];
  /** Of its requests. */
  readonly log = new Log();
  readonly #settings: Settings;
  #navigations = 0;
  readonly #diagnostics: Diagnostic[] = [];
  readonly #refused: Refusal[] = [];

  constructor(settings: Settings, call: Call) {
    this.#settings = settings;
    this.call = call;
  }

  begin(call: Call): void {
    this.call = call;
    this.#navigations = 0;
  }

  /** Hands the call all that has happened since the one before. */
  end(): void {
    this.call.diagnostics.push(...this.#diagnostics.splice(0));
    this.call.refused.push(...this.#refused.splice(0));
  }

  admit(request: NetRequest, url: URL): void {
    this.call.access.check(url, request.destination);
    if (request.destination === "document") this.#admitNavigation(request, url);
    this.call.run.spendRequest();
  }

  admitHost(url: URL, isSocket: boolean): void {
    this.call.access.check(url, isSocket ? "" : "script");
  }

  ended(request: NetRequest, outcome: number | LecternError): void {
    const [method, url] = [request.method, withoutCredentials(request.url)].map((text) => startOf(text, MAX_ADDRESS_CHARS));
    if (typeof outcome === "number") return this.diagnose({ kind: "request", method, url, outcome: String(outcome) });
    if (this.held && outcome.code === "approval_denied")
      return this.diagnose({ kind: "request", method, url, outcome: "held for approval" });
    this.diagnose({ kind: "request", method, url, outcome: `${outcome.code}: ${outcome.message}` });
    if (REFUSING_CODES.has(outcome.code) && this.#refused.length < MAX_REFUSALS) this.#refused.push({ url, code: outcome.code });
  }

  transferred(bytes: number): void {
    this.call.run.usage.bytes += bytes;
  }

  diagnose(diagnostic: Diagnostic): void {
    if (diagnostic.kind === "request") this.log.add(diagnostic);
    if (this.#settings.debug && this.#diagnostics.length < MAX_DIAGNOSTICS) this.#diagnostics.push(diagnostic);
  }

  #admitNavigation(request: NetRequest, url: URL): void {
    if (++this.#navigations > this.#settings.limits.navigations) throw navigationLoop();
    this.held = this.call.approvals.isNewSite(url) ? request : undefined;
    if (this.held) throw new LecternError("approval_denied", "The page leads to a new site, which needs approval first.");
  }
}
