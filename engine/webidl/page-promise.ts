import type { GuestValue } from "./guest-value.ts";

export type Outcome = { fulfilled: boolean; value: unknown };

/**
 * A promise that the page sees settle at once, and as the same object every time it asks.
 * A host Promise may be returned to a page too, but it settles there in a later task.
 */
export class PagePromise<T = void> {
  outcome: Outcome | null = null;
  /** The bridge sets these when a script first sees the promise. */
  guestPromise: GuestValue | null = null;
  onSettled: ((outcome: Outcome) => void) | null = null;
  /** A rejection that nobody awaits is then not reported. */
  handled = false;

  static resolved<T>(value: T): PagePromise<T> {
    const promise = new PagePromise<T>();
    promise.resolve(value);
    return promise;
  }

  resolve(value: T): void {
    this.settle({ fulfilled: true, value });
  }

  reject(reason: unknown): void {
    this.settle({ fulfilled: false, value: reason });
  }

  private settle(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.onSettled?.(outcome);
  }
}
