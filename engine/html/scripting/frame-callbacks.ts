// Animation frames and idle callbacks. Nothing is drawn, so a frame is a timer and the page is always idle.
import type { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { FRAME_MS } from "./event-loop.ts";
import { GlobalScope } from "./global-scope.ts";
import { ActiveTimers } from "./timers.ts";

const IDLE_PERIOD_MS = 50;

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
class AnimationFrames {
  readonly callbacks = new Map<number, GuestValue>();
  private readonly scope: GlobalScope;
  private lastId = 0;
  private isScheduled = false;

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  request(callback: GuestValue): number {
    this.callbacks.set(++this.lastId, callback);
    if (!this.isScheduled) this.scope.setTimer(() => this.run(), FRAME_MS);
    this.isScheduled = true;
    return this.lastId;
  }

  run(): void {
    const now = this.scope.now();
    this.isScheduled = false;
    for (const [id, callback] of [...this.callbacks]) if (this.callbacks.delete(id)) callback.invoke(undefined, now);
  }
}

/** Runs the callbacks that wait for a frame now, ahead of their time. */
export function runAnimationFrame(scope: GlobalScope): void {
  scope.singleton(AnimationFrames).run();
}

// https://w3c.github.io/requestidlecallback/#the-idledeadline-interface
export class IdleDeadline extends PlatformObject {
  readonly didTimeout = false;
  private readonly endsAt = performance.now() + IDLE_PERIOD_MS;

  timeRemaining(): number {
    return Math.max(0, this.endsAt - performance.now());
  }
}

export abstract class FrameCallbacksPartial extends GlobalScope {
  requestAnimationFrame(callback: GuestValue): number {
    return this.singleton(AnimationFrames).request(callback);
  }

  cancelAnimationFrame(id: number): void {
    this.singleton(AnimationFrames).callbacks.delete(id);
  }

  requestIdleCallback(callback: GuestValue): number {
    return this.singleton(ActiveTimers).start(() => callback.invoke(undefined, new IdleDeadline()), FRAME_MS, false);
  }

  cancelIdleCallback(id: number): void {
    this.singleton(ActiveTimers).clear(id);
  }
}
