// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
import { reportBlockedScript } from "../../security/violations.ts";
import type { GuestValue } from "../../webidl/guest-value.ts";
import type { Timer } from "./event-loop.ts";
import { GlobalScope } from "./global-scope.ts";

/** Timers nested deeper than this wait at least `NESTED_MINIMUM_MS`. */
const FREE_NESTING = 5;
const NESTED_MINIMUM_MS = 4;

export class ActiveTimers {
  private readonly scope: GlobalScope;
  private readonly byId = new Map<number, Timer>();
  private lastId = 0;

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  start(work: () => void, timeout: number, repeats: boolean, id = ++this.lastId): number {
    const delay = Math.max(timeout, this.scope.page.loop.cause.depth > FREE_NESTING ? NESTED_MINIMUM_MS : 0);
    const run = (): void => {
      if (repeats) this.start(work, timeout, true, id);
      else this.byId.delete(id);
      work();
    };
    this.byId.set(id, this.scope.setTimer(run, delay, repeats));
    return id;
  }

  clear(id: number): void {
    const timer = this.byId.get(id);
    if (timer) timer.cancelled = true;
    this.byId.delete(id);
  }
}

function workOf(scope: GlobalScope, handler: GuestValue | string, args: unknown[]): () => void {
  return typeof handler === "string"
    ? () => scope.agent.runScript(scope, { source: handler, url: scope.ownUrl })
    : () => handler.invoke(scope, ...args);
}

function startTimer(scope: GlobalScope, handler: GuestValue | string, timeout: number, repeats: boolean, args: unknown[]): number {
  if (typeof handler !== "string" || scope.enforcer.allowsEval(handler))
    return scope.singleton(ActiveTimers).start(workOf(scope, handler, args), timeout, repeats);
  reportBlockedScript(scope);
  return 0;
}

export abstract class TimersPartial extends GlobalScope {
  setTimeout(handler: GuestValue | string, timeout: number, ...args: unknown[]): number {
    return startTimer(this, handler, timeout, false, args);
  }

  setInterval(handler: GuestValue | string, timeout: number, ...args: unknown[]): number {
    return startTimer(this, handler, timeout, true, args);
  }

  clearTimeout(id: number): void {
    this.singleton(ActiveTimers).clear(id);
  }

  clearInterval(id: number): void {
    this.singleton(ActiveTimers).clear(id);
  }
}
