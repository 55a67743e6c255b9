// Asks a person before a run visits a new site or makes a click that matters.
import { orAbort, withTimeLimit } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";
import { formatDuration } from "../../base/units.ts";
import { siteOf } from "../../engine/net/sites.ts";
import type { Run } from "../policy/run.ts";
import type { Terms } from "../requests/tab-request.ts";
import type { Mask } from "../secrets/mask.ts";
import { questionFor } from "./question.ts";
import type { ApprovalOutcome, ApprovalRules, ApprovalSubject, Approver, Click, ClickMode } from "./types.ts";

interface ApprovalParts {
  rules: ApprovalRules;
  approver: Approver | undefined;
  run: Run;
  agent: string | undefined;
  waitMs: number;
  mask: Mask;
}

/** A person said no, or nothing. */
export class Denial extends LecternError {}

/** For one call. */
export class Approvals {
  readonly outcomes: ApprovalOutcome[] = [];
  waitedMs = 0;
  readonly #parts: ApprovalParts;

  constructor(parts: ApprovalParts) {
    this.#parts = parts;
  }

  get clickMode(): ClickMode {
    return this.#parts.rules.clicks ?? (this.#parts.approver ? "consequential" : "never");
  }

  /** The clicks that a tab must stop at. A judge sees them all. */
  get holds(): Terms["holds"] {
    if (this.clickMode === "never") return undefined;
    return this.clickMode === "always" || this.#parts.rules.judge ? "all" : "consequential";
  }

  isNewSite(url: URL): boolean {
    return Boolean(this.#parts.rules.sites) && !this.#parts.run.approvedSites.has(siteKey(url));
  }

  /** Throws unless the answer is yes. */
  async visit(url: URL, signal: AbortSignal): Promise<void> {
    const { approvedSites, askedSites } = this.#parts.run;
    const site = siteKey(url);
    if (approvedSites.has(site)) return;
    const asking = askedSites.get(site) ?? this.#ask({ kind: "site", url: url.href }, signal).finally(() => askedSites.delete(site));
    askedSites.set(site, asking);
    await asking;
    approvedSites.add(site);
  }

  /** Throws if the click needs a yes and gets none. Says whether a person approved it. */
  async click(unmasked: Click, signal: AbortSignal): Promise<boolean> {
    const click = this.#parts.mask.within(unmasked);
    if (this.clickMode !== "always" && !((await this.#judged(click, signal)) ?? click.reason)) return false;
    await this.#ask({ kind: "click", ...click }, signal);
    return true;
  }

  #judged(click: Click, signal: AbortSignal): Promise<boolean | undefined> {
    return this.#waiting(signal, async () => this.#parts.rules.judge?.(click)).catch(() => true);
  }

  async #ask(subject: ApprovalSubject, outer: AbortSignal): Promise<void> {
    const { approver, run, agent, mask } = this.#parts;
    const shown = mask.within(subject);
    const request = { ...shown, account: run.account, run: run.id, agent, question: questionFor(shown) };
    const reply =
      approver && (await this.#waiting(outer, async (signal) => (await approver({ ...request, signal })) === true).catch(() => {}));
    const answer = reply === undefined ? "none" : reply ? "yes" : "no";
    this.outcomes.push({ kind: shown.kind, url: shown.url, ...(shown.kind === "click" && { label: shown.label }), answer });
    outer.throwIfAborted();
    if (!reply) throw this.#denial(shown, reply === false);
  }

  async #waiting<T>(outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const began = Date.now();
    try {
      return await withTimeLimit(
        outer,
        this.#parts.waitMs,
        () => new Error("No answer came in time."),
        (signal) => orAbort(work(signal), signal),
      );
    } finally {
      this.waitedMs += Date.now() - began;
      this.#parts.run.waitedMs += Date.now() - began;
    }
  }

  #denial(subject: ApprovalSubject, wasRefused: boolean): LecternError {
    const what = subject.kind === "site" ? "The visit to a new site" : "The click";
    const unanswered = this.#parts.approver ? `got no answer (the wait is ${formatDuration(this.#parts.waitMs)})` : "has nobody to ask";
    const why = wasRefused ? "was not approved" : `needs approval and ${unanswered}`;
    const message = `${what} ${why}, so nothing was sent. Do not look for another way; tell the user.`;
    return new Denial("approval_denied", message, subject.kind === "site" ? subject.url : subject.label);
  }
}

/** A site's subdomains go with it. Another port is another service. */
function siteKey(url: URL): string {
  return `${siteOf(url)}:${url.port}`;
}
