import type { Traversable } from "../navigation/traversable.ts";
import type { Incident } from "../../incidents.ts";
import { EventTarget } from "../../dom/events/event-target.ts";
import type { Event } from "../../dom/events/event.ts";
import { ResourceLoader } from "../../fetch/resource-loader.ts";
import type { Page } from "../../page/page.ts";
import { Enforcer } from "../../security/enforcer.ts";
import { inScope } from "../../webidl/current.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import type { Origin } from "../origin.ts";
import type { Agent } from "./agent.ts";
import type { Cause, Timer } from "./event-loop.ts";
import { ModuleMap } from "./module-map.ts";
import { reportException } from "./report-exception.ts";

// Other standards add members to GlobalScope in:
// - crypto/crypto.ts
// - fetch/fetch.ts
// - html/scripting/frame-callbacks.ts
// - html/scripting/scope-members.ts
// - html/scripting/timers.ts
// - html/window/navigator.ts
// - storage/cache-storage.ts
// - timing/performance.ts

/** What a window and a worker have in common: a realm, a clock, tasks, and a way to fetch. */
export abstract class GlobalScope extends EventTarget {
  readonly page: Page;
  readonly securityOrigin: Origin;
  readonly agent: Agent;
  readonly loader: ResourceLoader = new ResourceLoader(this);
  readonly enforcer: Enforcer = new Enforcer(this);
  readonly modules: ModuleMap = new ModuleMap(this);
  /** By the page's clock, since the epoch. */
  readonly timeOrigin: number;
  isActive = true;
  currentEvent: Event | undefined = undefined;
  isReportingException = false;
  /** What keeps its realm alive once it has ended. */
  retiredRealm: GuestValue | null = null;
  private readonly cleanups = new Set<() => void>();
  private readonly singletons = new Map<unknown, unknown>();

  constructor({ page, group }: Traversable, origin: Origin) {
    super();
    this.page = page;
    this.securityOrigin = origin;
    this.agent = page.agents.take(group, origin);
    this.timeOrigin = page.loop.now();
  }

  /** The address of the document, or of the worker's script. */
  abstract get ownUrl(): string;
  abstract get baseUrl(): string;
  /** The window that it is in, or that its creator is in. */
  abstract get traversable(): Traversable;
  abstract get scriptingEnabled(): boolean;

  override get relevantScope(): GlobalScope {
    return this;
  }

  /** While the sandbox holds its realm, nothing that it reaches may be freed. */
  override get hasPendingActivity(): boolean {
    return this.retiredRealm === null;
  }

  /** `performance.now()`. */
  now(): number {
    return Math.round((this.page.loop.now() - this.timeOrigin) * 10) / 10;
  }

  queueTask(work: () => void, cause?: Cause): void {
    this.page.loop.queueTask(this, work, cause);
  }

  /** Set `cancelled` on the result to cancel it. */
  setTimer(work: () => void, delayMs: number, repeats = false): Timer {
    return this.page.loop.setTimer(this, work, delayMs, repeats);
  }

  /** A promise for the page, which settles in a task after `work` does. `convert` runs in that task, as this scope. */
  promiseFrom<T, Result>(work: Promise<T>, convert: (value: T) => Result): PagePromise<Result> {
    const promise = new PagePromise<Result>();
    const { cause } = this.page.loop;
    const fulfil = (value: T): void => {
      try {
        promise.resolve(inScope(this, () => convert(value)));
      } catch (error) {
        promise.reject(error);
      }
    };
    work.then(
      (value) => this.queueTask(() => fulfil(value), cause),
      (reason: unknown) => this.queueTask(() => promise.reject(reason), cause),
    );
    return promise;
  }

  enqueueMicrotask(work: () => void): void {
    this.agent.enqueueMicrotask(this, work);
  }

  /** Takes a GuestError, a DOMException or an Error. */
  reportException(error: unknown, isMuted = false): void {
    reportException(this, error, isMuted);
  }

  report(incident: Incident): void {
    this.page.embedder.report(incident);
  }

  /** Lets work that only a listener would notice wait until there is one. */
  listenerAdded(_target: EventTarget, _type: string): void {}

  /** Keeps the load event back until the function that it gives is called. */
  delayLoadEvent(): () => void {
    return () => {};
  }

  /** This scope's one object of a class, such as its `navigator`, made on first use. */
  singleton<T>(singletonClass: new (scope: this) => T): T {
    if (!this.singletons.has(singletonClass)) this.singletons.set(singletonClass, new singletonClass(this));
    return this.singletons.get(singletonClass) as T;
  }

  /** Has `cleanup` run when the scope ends. Gives a function that takes it back. */
  onEnd(cleanup: () => void): () => void {
    this.cleanups.add(cleanup);
    return () => this.cleanups.delete(cleanup);
  }

  endScope(): void {
    if (!this.isActive) return;
    this.isActive = false;
    this.loader.abortAll();
    for (const cleanup of this.cleanups) cleanup();
    this.cleanups.clear();
    this.agent.release(this);
  }
}
