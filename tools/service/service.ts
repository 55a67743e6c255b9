// Takes a call from any face to its tool, under the caller's policy. Whatever happens, it ends as an answer and a record.
import { onAbort } from "../../base/abort.ts";
import { cancelled, CLOSED_MESSAGE, LecternError } from "../../base/errors.ts";
import { cutShort } from "../../base/notes.ts";
import { DAY_MS } from "../../base/units.ts";
import { Approvals } from "../../session/approvals/approvals.ts";
import type { Approver } from "../../session/approvals/types.ts";
import type { Call } from "../../session/call.ts";
import type { Commons } from "../../session/policy/commons.ts";
import type { Limits } from "../../session/policy/limits.ts";
import { RunTable } from "../../session/policy/run-table.ts";
import type { Run, Usage } from "../../session/policy/run.ts";
import { defaultProfilesFolder, Profile } from "../../session/profiles/profile.ts";
import type { Mask } from "../../session/secrets/mask.ts";
import type { Answer } from "../answers/answers.ts";
import type { CallRecord } from "../answers/call-record.ts";
import { errorAnswer } from "../answers/fence.ts";
import type { Caller, Rules, WebOptions } from "../options/options.ts";
import { choices, lookUp, validated, withoutNulls } from "../options/validation.ts";
import type { ToolDefinition } from "../schemas/tool-definition.ts";
import { TOOLS, toolNamed } from "../web/catalogue.ts";
import { uploadFrom } from "../web/files.ts";
import { closeResources, createResources, type Resources } from "../web/resources.ts";
import { definitionOf, dottedName, type Tool, type ToolCall } from "../web/tool.ts";
import { callerSchema, optionsSchema } from "./options-schema.ts";
import { Policy } from "./policy.ts";
import { Recorder } from "./recorder.ts";
import { Steps, type TakenStep } from "./steps.ts";

export const DEFAULT_ACCOUNT = "default";

/** What a face can add to a call. */
export interface FaceParts {
  /** Asks the face's own user, unless the options have an `approve`. */
  approve?: Approver;
  /** One more level of policy. */
  rules?: Rules;
  /** Aborts when the caller no longer wants the answer. */
  signal?: AbortSignal;
  onBlocking?: Call["onBlocking"];
  sharesAccount?: boolean;
  sharesPlaces?: boolean;
  /** Another replica has sent it here. */
  isPassedOn?: boolean;
  /** The most that one part may take in a message. */
  partBytes?: number;
}

/** The other replicas of this service. */
export interface Replicas extends Commons {
  /** Gives the answer if the call belongs to another replica. */
  passOn(tool: string, args: unknown, caller: Caller, face: FaceParts): Promise<Answer | undefined>;
  forgetRun(account: string, run: string | undefined): Promise<void>;
}

export class Service {
  readonly resources: Resources;
  readonly recorder: Recorder;
  readonly #runs: RunTable;
  readonly #steps = new Steps();
  #replicas: Replicas | undefined;
  #closing: Promise<void> | undefined;

  /** Throws a LecternError for options that are not valid. */
  constructor(given: unknown, { showsChromium = false } = {}) {
    const options = validated(optionsSchema, withoutNulls(given), "Bad options");
    this.recorder = new Recorder(options);
    this.resources = createResources(options, showsChromium);
    this.#runs = new RunTable(options.budget ?? {}, this.limits.idleMs);
  }

  get options(): WebOptions {
    return this.resources.options;
  }

  get limits(): Limits {
    return this.resources.browser.settings.limits;
  }

  /** Every id that must find its way back here begins with it. */
  get idPrefix(): string {
    return this.#replicas?.prefix ?? "";
  }

  shareWith(replicas: Replicas): void {
    this.#replicas = this.resources.browser.sessions.commons = this.resources.searchRate.commons = replicas;
  }

  /** The tools that the caller may use. */
  definitions({ account = DEFAULT_ACCOUNT, agent, run }: Caller, rules?: Rules, { sharesAccount }: FaceParts = {}): ToolDefinition[] {
    const policy = new Policy(this.options, account, agent, rules);
    const offered = TOOLS.filter((tool) => !policy.objectionTo(tool));
    return offered.map((tool) =>
      definitionOf(tool, this.options, { account, mustNameSession: Boolean(sharesAccount) && run === undefined }),
    );
  }

  /** A face may give a tool of its own in place of a name. */
  async call(tool: string | Tool, args: unknown, givenCaller?: unknown, face: FaceParts = {}): Promise<Answer> {
    const began = Date.now();
    let caller: Caller = {};
    let call: ToolCall | undefined;
    let answer: Answer;
    // Threads and their ports never keep the process alive, and a call may be waiting for nothing else.
    const stayingAlive = setInterval(() => {}, DAY_MS);
    try {
      if (this.#closing) throw new LecternError("session_closed", CLOSED_MESSAGE);
      caller = validated(callerSchema, withoutNulls(givenCaller), "Bad caller");
      const passed =
        this.#replicas && typeof tool === "string" && !face.isPassedOn && (await this.#replicas.passOn(tool, args, caller, face));
      if (passed) return passed;
      const { account = DEFAULT_ACCOUNT, agent, egress } = caller;
      const policy = new Policy(this.options, account, agent, face.rules);
      if (egress !== undefined) this.#checkRoute(egress);
      answer = await this.#runs.during(account, caller.run, egress, (run) => {
        call = this.#begin(run, caller, policy, face);
        return this.#run(typeof tool === "string" ? this.#offered(tool, policy) : tool, args, call);
      });
    } catch (error) {
      answer = errorAnswer(error, this.resources.mask);
    } finally {
      clearInterval(stayingAlive);
    }
    this.#record(typeof tool === "string" ? cutShort(dottedName(tool), 64) : tool.name, caller, call, answer, began);
    if (call && this.#replicas) await this.#replicas.settleUp(call.run);
    return masked(this.options.debug ? { ...answer, diagnostics: call?.diagnostics ?? [] } : answer, this.resources.mask);
  }

  /** Learns what a run has spent on other replicas. */
  async catchUp(id: string, account: string): Promise<void> {
    for (const run of this.#runs.find(id, account)) return this.#replicas?.settleUp(run);
    // Its replica may have died, and left its account in the store.
    if (this.#replicas) await this.#runs.during(account, id, undefined, (run) => this.#replicas!.settleUp(run));
  }

  /** Null if there are too many to keep. */
  stepsOf(id: string | undefined, account: string): TakenStep[] | null {
    const [run] = this.#runs.find(id, account);
    return run ? this.#steps.of(run) : [];
  }

  usage(id: string | undefined, account?: string): Usage {
    const total: Usage = { calls: 0, requests: 0, bytes: 0, ms: 0 };
    for (const { usage } of this.#runs.find(id, account)) for (const key of Object.keys(total) as (keyof Usage)[]) total[key] += usage[key];
    return total;
  }

  hasReadWeb(id: string | undefined, account?: string): boolean {
    return this.#runs.find(id, account).some((run) => run.hasReadWeb);
  }

  async endRun(id: string | undefined, account?: string): Promise<Usage> {
    const why = "The run has ended.";
    const usage = this.usage(id, account);
    const runs = this.#runs.find(id, account);
    for (const run of runs) this.#runs.end(run, why);
    await this.resources.browser.sessions.closeAll(why, (run) => run.id === id && (account === undefined || run.account === account));
    for (const run of runs) await this.#replicas?.forgetRun(run.account, id);
    return usage;
  }

  close(): Promise<void> {
    for (const run of this.#runs.all()) this.#runs.end(run, CLOSED_MESSAGE);
    return (this.#closing ??= closeResources(this.resources, CLOSED_MESSAGE));
  }

  profile(account: string, name: string): Profile {
    return new Profile(this.options.profiles ?? defaultProfilesFolder(), account, name);
  }

  #checkRoute(name: string): void {
    const { egress } = this.options;
    if (!lookUp(egress, name)) throw new LecternError("bad_argument", `There is no egress route of that name. ${choices(egress)}`);
  }

  #begin(run: Run, { agent, egress = run.egress, profile }: Caller, policy: Policy, face: FaceParts): ToolCall {
    const { options, mask } = this.resources;
    const approver = options.approve ?? face.approve;
    const call: ToolCall = {
      ...this.resources,
      run,
      agent,
      signal: cancellationBy(face.signal),
      onBlocking: face.onBlocking,
      sharesAccount: face.sharesAccount ?? false,
      sharesPlaces: face.sharesPlaces ?? false,
      partSize: { chars: this.limits.pageChars, bytes: face.partBytes },
      access: policy.access,
      approvals: new Approvals({ rules: options.approvals ?? {}, approver, run, agent, waitMs: this.limits.approvalMs, mask }),
      proxy: lookUp(options.egress, egress),
      profile: profile === undefined ? undefined : this.profile(run.account, profile),
      readUpload: (path) => uploadFrom(call, path),
      diagnostics: [],
      refused: [],
      facts: {},
      lastingArgs: {},
    };
    return call;
  }

  #offered(name: string, policy: Policy): Tool {
    const tool = toolNamed(name);
    const objection = tool ? policy.objectionTo(tool) : "There is no such tool.";
    if (tool && !objection) return tool;
    const offered = TOOLS.filter((other) => !policy.objectionTo(other)).map((other) => other.name);
    throw new LecternError(
      "bad_argument",
      `${objection} ${offered.length ? `Use one of: ${offered.join(", ")}.` : "No web tool is allowed."}`,
    );
  }

  async #run(tool: Tool, args: unknown, call: ToolCall): Promise<Answer> {
    const taken = async (): Promise<Answer> => {
      const answer = await tool.run(args, call);
      const step = { tool: tool.name, args: { ...(withoutNulls(args) as object), ...call.lastingArgs }, session: call.facts.session };
      this.#steps.add(call.run, step);
      return answer;
    };
    if (tool.name === "web.close") return taken();
    if (this.#replicas) await this.#replicas.settleUp(call.run);
    call.signal.throwIfAborted();
    call.run.spendAction();
    try {
      const answer = await taken();
      call.run.hasReadWeb = true;
      return answer;
    } catch (error) {
      // Only what an error quotes comes from the web.
      if (!(error instanceof LecternError) || error.quoted) call.run.hasReadWeb = true;
      throw error;
    }
  }

  #record(tool: string, caller: Caller, call: ToolCall | undefined, answer: Answer, began: number): void {
    const ms = Date.now() - began - (call?.approvals.waitedMs ?? 0);
    if (call) {
      call.run.usage.calls++;
      call.run.usage.ms += ms;
    }
    if (!this.recorder.listeners.length) return;
    const details = this.resources.mask.within({ ...call?.facts, approvals: call?.approvals.outcomes ?? [], refused: call?.refused ?? [] });
    const record: CallRecord = {
      version: 1,
      time: new Date(began).toISOString(),
      account: DEFAULT_ACCOUNT,
      ...caller,
      ...(call?.run.egress && { egress: call.run.egress }),
      tool,
      ...(answer.ok ? { outcome: "ok" } : { outcome: answer.error.code, message: this.resources.mask.text(answer.error.message) }),
      ms,
      ...details,
    };
    this.recorder.publish(record);
  }
}

/** Whatever reason a face's signal has, the call ends with an error of Lectern's. */
function cancellationBy(signal: AbortSignal | undefined): AbortSignal {
  const controller = new AbortController();
  if (signal) onAbort(signal, () => controller.abort(signal.reason instanceof LecternError ? signal.reason : cancelled()));
  return controller.signal;
}

/** A short secret may turn up by chance in a session's id or a picture's base64, which must stay whole. */
function masked(answer: Answer, mask: Mask): Answer {
  const entries = Object.entries(answer).map(([key, value]) => [key, key === "session" || key === "image" ? value : mask.within(value)]);
  return Object.fromEntries(entries);
}
