import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestError } from "../../webidl/guest-value.ts";
import { fireEvent } from "../events/dispatch.ts";
import { EventTarget } from "../events/event-target.ts";

// https://dom.spec.whatwg.org/#interface-AbortSignal
export class AbortSignal extends EventTarget {
  reason: unknown = undefined;
  private algorithms = new Set<() => void>();
  private sources: Set<AbortSignal> | null = null;
  private readonly dependents = new Set<AbortSignal>();
  private isTimed = false;

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal();
    signal.signalAbort(reason);
    return signal;
  }

  static timeout(milliseconds: number): AbortSignal {
    const signal = new AbortSignal();
    signal.isTimed = true;
    currentScope().setTimer(() => signal.signalAbort(new DOMException("signal timed out", "TimeoutError")), milliseconds);
    return signal;
  }

  // https://dom.spec.whatwg.org/#create-a-dependent-abort-signal
  static any(signals: AbortSignal[]): AbortSignal {
    const result = new AbortSignal();
    result.reason = signals.find((signal) => signal.aborted)?.reason;
    if (result.aborted) return result;
    result.sources = new Set(signals.flatMap((signal) => [...(signal.sources ?? [signal])]));
    for (const source of result.sources) source.dependents.add(result);
    return result;
  }

  get aborted(): boolean {
    return this.reason !== undefined;
  }

  override get hasPendingActivity(): boolean {
    return this.isTimed && !this.aborted;
  }

  throwIfAborted(): void {
    if (this.aborted) throw new GuestError(this.reason);
  }

  /** Adds an abort algorithm, and gives a function that removes it. */
  onAbort(algorithm: () => void): () => void {
    this.algorithms.add(algorithm);
    return () => this.algorithms.delete(algorithm);
  }

  // https://dom.spec.whatwg.org/#abortsignal-signal-abort
  signalAbort(reason: unknown = new DOMException("signal is aborted without reason", "AbortError")): void {
    if (this.aborted) return;
    const signals = [this, ...this.dependents].filter((signal) => !signal.aborted);
    for (const signal of signals) signal.reason = reason;
    for (const signal of signals) {
      for (const algorithm of signal.algorithms) algorithm();
      signal.algorithms = new Set();
      fireEvent(signal, "abort");
    }
  }
}
