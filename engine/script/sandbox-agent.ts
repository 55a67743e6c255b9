import { LecternError } from "../../base/errors.ts";
import type { Agent, ClassicScript } from "../html/scripting/agent.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Page } from "../page/page.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { GuestValue, reportingExceptions, ScriptsStopped } from "../webidl/guest-value.ts";
import type { PlatformObject } from "../webidl/platform-object.ts";
import { NamedProperties } from "./named-properties.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { StopReason } from "./quickjs/machine.ts";
import type { Realm } from "./realm.ts";
import { Rejections } from "./rejections.ts";
import { Sandbox, type Supervisor } from "./sandbox.ts";
import { utcOffsetAt } from "./time-zones.ts";

const JOBS_BETWEEN_CHECKS = 1000;
const LEGACY_REGEXP_STATE = /\bRegExp(?:\.(?:\$[1-9_]|last(?:Match|Paren)|(?:left|right)Context)|\[["']\$)/;

/** Runs one origin's scripts in QuickJS, which starts when the first of them does. */
export class SandboxAgent implements Agent, Supervisor {
  /** How many active scopes it serves. */
  scopes = 0;
  isStopped = false;
  private readonly page: Page;
  private readonly rejections = new Rejections();
  private readonly namedProperties = new NamedProperties();
  private sandbox: Sandbox | null = null;
  private isInCheckpoint = false;

  constructor(page: Page) {
    this.page = page;
  }

  get isRunning(): boolean {
    return this.sandbox !== null;
  }

  runScript(scope: GlobalScope, script: ClassicScript): unknown {
    return this.runReporting(scope, (sandbox) => sandbox.toHost(this.evaluateClassic(sandbox, script)), script.isMuted);
  }

  runScriptOrThrow(scope: GlobalScope, script: ClassicScript): void {
    try {
      this.within(scope, (sandbox) => this.evaluateClassic(sandbox, script));
    } catch (error) {
      throw script.isMuted ? new DOMException(`The script at '${script.url}' failed.`, "NetworkError") : error;
    }
  }

  runModule(scope: GlobalScope, key: string): void {
    this.runReporting(scope, (sandbox) => {
      const outcome = sandbox.machine.evaluate(`import ${JSON.stringify(key)};`, "lectern:script", true);
      sandbox.helper(
        "onRejection",
        outcome,
        sandbox.toGuest((error: unknown) => scope.reportException(error)),
      );
    });
  }

  importModule(scope: GlobalScope, key: string): GuestValue {
    return this.within(scope, (sandbox) => sandbox.hold(sandbox.machine.evaluate(`import(${JSON.stringify(key)})`, "lectern:import")));
  }

  compileHandler(scope: GlobalScope, name: string, parameters: string, body: string, objects: PlatformObject[]): GuestValue {
    return this.within(scope, (sandbox) => {
      // Alone first, so that a body cannot close the function and add code outside it.
      sandbox.helper("checkFunctionBody", sandbox.toGuest(body));
      const scopes = objects.map((_, index) => `with (this[${index}])`).join(" ");
      const source = `(function () { ${scopes} return function ${name}(${parameters}) {\n${body}\n} })`;
      return sandbox.hold(sandbox.machine.call(sandbox.machine.evaluate(source, scope.ownUrl), sandbox.toGuest(objects), []));
    });
  }

  callHelper(scope: GlobalScope, name: string, ...args: unknown[]): unknown {
    return this.within(scope, (sandbox) => sandbox.toHost(sandbox.helper(name, ...args.map((value) => sandbox.toGuest(value)))));
  }

  enqueueMicrotask(scope: GlobalScope, task: () => void): void {
    if (this.isStopped) return;
    // Queueing is not running a script, so no checkpoint follows it.
    const { isInCheckpoint } = this;
    this.isInCheckpoint = true;
    reportingExceptions(scope, () => this.callHelper(scope, "enqueueMicrotask", task));
    this.isInCheckpoint = isInCheckpoint;
  }

  // https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
  checkpoint(): void {
    const { sandbox } = this;
    if (!sandbox || sandbox.depth > 0 || this.isInCheckpoint) return;
    const { machine, firstRealm } = sandbox;
    const began = Date.now();
    this.isInCheckpoint = true;
    while (!this.isStopped && machine.hasJobs) {
      reportingExceptions(firstRealm.scope, () => sandbox.enter(firstRealm, () => machine.runJobs(JOBS_BETWEEN_CHECKS)));
      if (this.isOverdue(began)) machine.stop("time");
    }
    this.isInCheckpoint = false;
    if (!this.isStopped) this.rejections.notify();
  }

  /** Call while no task is running or queued. */
  collectIfDue(): void {
    if (this.sandbox?.collector.isDue) this.sandbox.collector.collect(this.page);
  }

  release(scope: GlobalScope): void {
    this.scopes--;
    this.namedProperties.forget(scope);
    this.sandbox?.retire(scope);
  }

  /** Says whether it fell asleep just now. */
  sleep(): boolean {
    const { sandbox } = this;
    return sandbox?.depth === 0 && !sandbox.machine.isStopped && sandbox.machine.instance.sleep();
  }

  wake(): void {
    this.sandbox?.wake();
  }

  stop(): void {
    const { sandbox } = this;
    this.isStopped = true;
    try {
      if (sandbox?.depth === 0) sandbox.compiler.save(this.page.embedder.codeCache);
    } catch {
      // The sandbox had no room left to write in. The scripts are compiled again next time.
    }
    sandbox?.machine.stop("ended");
    if (sandbox?.depth === 0) sandbox.machine.instance.release();
  }

  // What follows is for the sandbox.

  isOverdue(enteredAt: number): boolean {
    return this.page.budget.isOverdue(enteredAt);
  }

  mayGrow(bytes: number): boolean {
    return this.page.budget.mayGrow(bytes);
  }

  now(): number {
    return this.page.loop.now();
  }

  utcOffsetAt(time: number): number {
    return utcOffsetAt(time, this.page.embedder.timeZone);
  }

  stopped(reason: StopReason, cause?: unknown): void {
    const wasEnding = this.isStopped;
    this.isStopped = true;
    const machine = this.sandbox?.machine;
    this.sandbox = null;
    if (wasEnding || reason === "ended") return;
    // By then no call into it is open. The page lives on, and its handles would keep all of that memory.
    queueMicrotask(() => machine?.instance.release());
    this.page.embedder.report({ kind: "scripts-stopped", reason });
    if (cause instanceof Error && !(cause instanceof LecternError)) {
      this.page.embedder.diagnose({ kind: "error", message: cause.message, place: "the sandbox", stack: cause.stack ?? "" });
    }
  }

  realmCreated(realm: Realm): void {
    this.namedProperties.watch(realm);
    realm.scope.enforcer.realmCreated();
  }

  beforeGuestRuns(): void {
    if (!this.page.budget.allowsScripts()) this.sandbox?.machine.fail("memory");
    if (this.namedProperties.isStale) this.namedProperties.update();
  }

  stackEmptied(): void {
    this.checkpoint();
  }

  trackRejection(realm: Realm, promise: Slot, reason: Slot, isHandled: boolean): void {
    this.rejections.track(realm, promise, reason, isHandled);
  }

  moduleSource(realm: Realm, key: string): string {
    const source = realm.scope.modules.sourceOf(key);
    this.prepareFor(realm.sandbox, source);
    return source;
  }

  /** QuickJS looks for a module of this name next, so this is the moment to compile it through the cache. */
  resolveModule(realm: Realm, _base: string, specifier: string): string {
    const { scope, sandbox, compiledModules } = realm;
    const key = scope.modules.has(specifier) ? specifier : scope.modules.keyOf(specifier, scope.baseUrl, "javascript");
    if (!compiledModules.has(key)) {
      compiledModules.add(key);
      const code = { name: key, isModule: true, isStorable: scope.modules.isStorable(key) };
      sandbox.enter(realm, () => sandbox.compiler.compile(realm, { ...code, source: this.moduleSource(realm, key) }));
    }
    return key;
  }

  private evaluateClassic(sandbox: Sandbox, { source, url, line = 1, isStorable = false }: ClassicScript): Slot {
    this.prepareFor(sandbox, source);
    const code = { source: "\n".repeat(line - 1) + source, name: url, isModule: false, isStorable };
    return sandbox.machine.runCompiled(sandbox.compiler.compile(sandbox.realm, code));
  }

  /** Keeping `RegExp.$1` up to date slows every match, so it begins only when a script mentions it. */
  private prepareFor(sandbox: Sandbox, source: string): void {
    if (LEGACY_REGEXP_STATE.test(source)) sandbox.helper("keepRegExpState");
  }

  /** Reports an exception before the microtasks run, as the standard does for scripts. */
  private runReporting(scope: GlobalScope, work: (sandbox: Sandbox) => unknown, isMuted = false): unknown {
    return reportingExceptions(scope, () => this.within(scope, (sandbox) => reportingExceptions(scope, () => work(sandbox), isMuted)));
  }

  private within<T>(scope: GlobalScope, work: (sandbox: Sandbox) => T): T {
    if (this.isStopped) throw new ScriptsStopped();
    const sandbox = (this.sandbox ??= new Sandbox(this));
    return sandbox.enter(sandbox.realmOf(scope), () => work(sandbox));
  }
}
