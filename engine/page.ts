import "./generated/registry.ts";
import { setAudit } from "./budget.ts";
import type { Document } from "./dom/document.ts";
import type { Embedder } from "./embedder.ts";
import { cancelled, LecternError } from "../base/errors.ts";
import type { BlobEntry } from "./fetch/local-schemes.ts";
import { REQUEST_HOLD_MS } from "./fetch/resource-loader.ts";
import { Navigable } from "./html/navigation/navigable.ts";
import { SessionHistory } from "./html/navigation/session-history.ts";
import type { Origin } from "./html/origin.ts";
import type { Agent } from "./html/scripting/agent.ts";
import { EventLoop, NO_CAUSE, type Hold } from "./html/scripting/event-loop.ts";
import { progress, settle } from "./html/scripting/settle.ts";
import { navigationLoop } from "./net/failures.ts";
import type { WholeResponse } from "./net/messages.ts";
import { PageBudget } from "./page-budget.ts";
import { SandboxAgent } from "./script/sandbox-agent.ts";
import { GuestError } from "./webidl/guest-value.ts";

const MAX_FRAME_DEPTH = 6;
/** A frame may navigate this many times, on average, between two calls. */
const NAVIGATIONS_PER_FRAME = 4;

/** A browser tab: one document after another, with its frames, scripts and history. */
export class Page {
  readonly embedder: Embedder;
  readonly loop = new EventLoop((work) => this.runTask(work));
  readonly budget: PageBudget = new PageBudget(this);
  readonly history = new SessionHistory();
  readonly blobs = new Map<string, BlobEntry>();
  readonly agents = new Map<Origin, SandboxAgent>();
  readonly top: Navigable;
  scripting = true;
  /** What the document was made from. Null until the first one comes. */
  response: WholeResponse | null = null;
  /** While this stays the same, no script has run. */
  taskCount = 0;
  private navigationCounts = { top: 0, frames: 0 };
  /** True from an action until it has brought a document. A navigation that fails meanwhile fails the call. */
  isActing = false;
  private failure: LecternError | null = null;
  private mayJump = false;
  private isCancelled = false;

  constructor(embedder: Embedder) {
    this.embedder = embedder;
    this.top = new Navigable(this);
  }

  get document(): Document {
    return this.top.document;
  }

  /** In the page or in any of its frames. */
  get isRunningScripts(): boolean {
    return [...this.agents.values()].some((agent) => agent.isRunning);
  }

  /** Does one call's work. Scripts that are still running at the deadline, a `Date.now()` time, are stopped. */
  async during<T>(deadline: number, work: () => Promise<T>): Promise<T> {
    this.budget.deadline = deadline;
    this.isCancelled = false;
    this.navigationCounts = { top: 0, frames: 0 };
    this.loop.isAttended = true;
    this.loop.schedule();
    try {
      return await work();
    } finally {
      this.budget.deadline = null;
      this.loop.isAttended = this.isActing = false;
    }
  }

  open(url: string, scripting: boolean): void {
    this.scripting = scripting;
    this.act(() => this.top.navigate({ url, source: null }));
  }

  /** Shows a response that is already here. Throws if the embedder does not admit it. */
  load(response: WholeResponse, scripting: boolean): void {
    this.embedder.admit(response);
    this.scripting = scripting;
    this.act(() => this.top.load(response));
  }

  back(): void {
    if (!this.history.canTraverse(-1))
      throw new LecternError("bad_argument", "There is no earlier page in this session. Open one instead.");
    this.act(() => this.history.traverse(-1));
  }

  /** Does something as the user, in a task of its own. */
  act(action: () => void): void {
    this.isActing = this.mayJump = true;
    this.loop.cause = NO_CAUSE;
    this.runTask(action);
  }

  /** Waits until the page rests, or the deadline comes. Throws a LecternError if an action led nowhere. */
  async settle(): Promise<void> {
    const { mayJump } = this;
    this.mayJump = false;
    const rested = await settle(this.loop, () => (this.isCancelled ? 0 : (this.budget.deadline ?? 0)), mayJump);
    if (this.loop.isClosed) throw new LecternError("session_closed", "The page was closed during the call. Open it again.");
    const { failure } = this;
    this.failure = null;
    if (failure) throw failure;
    if (rested) return;
    if (this.isCancelled) throw cancelled();
    if (this.top.pendingUrl !== null && this.isActing) {
      this.top.stopLoading();
      throw new LecternError("timeout", "The page did not arrive in time. Try again later, or try another address.");
    }
    this.embedder.note({ text: "The page was still busy when the time ran out, and is shown as it stands. Read it again for more." });
  }

  /** Ends the current call's waiting, and stops a navigation that it began, as the browser's stop button would. */
  cancel(): void {
    this.isCancelled = true;
    if (this.isActing) this.top.stopLoading();
    this.loop.onProgress?.();
  }

  /** Resolves when the page has done something, or at `until`, a `Date.now()` time. */
  changed(until: number): Promise<void> {
    return progress(this.loop, until);
  }

  close(): void {
    this.stopAgents();
    this.top.destroy();
    this.loop.close();
    setAudit(null);
  }

  // What follows is for the engine.

  agentFor(origin: Origin): Agent {
    if (!this.agents.has(origin)) this.agents.set(origin, new SandboxAgent(this));
    return this.agents.get(origin)!;
  }

  /** The old top-level document has gone, and all that ran for it goes too. */
  beginDocument(response: WholeResponse): void {
    this.stopAgents();
    this.blobs.clear();
    this.isActing = false;
    this.response = response;
    this.budget.reset();
    this.embedder.committed(response);
  }

  holdForNavigation(navigable: Navigable): Hold {
    return navigable.parent ? this.loop.hold(REQUEST_HOLD_MS) : this.loop.hold();
  }

  /** The gateway counts requests too, but never sees a loop of `blob:` or `about:` addresses. */
  countNavigation({ parent }: Navigable): void {
    const counts = this.navigationCounts;
    const { frames, navigations } = this.embedder.limits;
    if (parent ? ++counts.frames > frames * NAVIGATIONS_PER_FRAME : ++counts.top > navigations) throw navigationLoop();
  }

  navigationFailed(error: LecternError): void {
    if (this.isActing) this.failure = error;
    else this.embedder.note({ text: `The page tried to move on, and could not. ${error.message}`, quoted: error.quoted });
  }

  admitsFrame(parent: Navigable): boolean {
    if (parent.depth < MAX_FRAME_DEPTH && this.liveFrames(this.top) < this.embedder.limits.frames) return true;
    this.embedder.note({ text: "The page has more frames than are allowed, and the rest were left empty." });
    return false;
  }

  /** Waits on something synchronous. The wait is not held against the running script. */
  whileBlocked<T>(wait: () => T): T {
    return this.budget.excuse(wait);
  }

  private liveFrames(navigable: Navigable): number {
    return [...navigable.window.childNavigables].reduce((count, child) => count + 1 + this.liveFrames(child), 0);
  }

  private runTask(work: () => void): void {
    this.taskCount++;
    this.budget.beginTask();
    try {
      work();
      for (const agent of this.agents.values()) agent.checkpoint();
      if (!this.loop.hasTasks) for (const agent of this.agents.values()) agent.collectIfDue();
    } catch (error) {
      this.taskFailed(error);
    }
    this.budget.endTask();
  }

  private taskFailed(error: unknown): void {
    if (error instanceof GuestError) return this.top.window.reportException(error);
    if (error instanceof LecternError) return void (this.failure ??= error);
    const { message, stack = "" } = error instanceof Error ? error : new Error(String((error as Error | null)?.message));
    this.embedder.diagnose({ kind: "error", message, place: "the engine", stack });
    this.embedder.note({ text: "Lectern failed at one of the page's tasks, so part of the page may be missing.", quoted: message });
  }

  private stopAgents(): void {
    for (const agent of this.agents.values()) agent.stop();
    this.agents.clear();
  }
}
