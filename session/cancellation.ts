// Carries a call's cancellation to its worker in shared memory, where even a worker that is busy sees it before its next step.
import { cancelled } from "../base/errors.ts";
import { onAbort } from "../base/abort.ts";

const [RUNNING, CANCELLED, DONE] = [0, 1, 2];

/** On the main thread. */
export async function sharingSignal<T>(signal: AbortSignal | undefined, work: (shared: Int32Array) => Promise<T>): Promise<T> {
  const shared = new Int32Array(new SharedArrayBuffer(4));
  const end = (state: number): void => void (Atomics.store(shared, 0, state), Atomics.notify(shared, 0));
  const stopListening = signal && onAbort(signal, () => end(CANCELLED));
  try {
    return await work(shared);
  } finally {
    stopListening?.();
    end(DONE);
  }
}

/** In the worker. */
export function throwIfCancelled(shared: Int32Array): void {
  if (Atomics.load(shared, 0) === CANCELLED) throw cancelled();
}

export async function whenCancelled(shared: Int32Array, listener: () => void): Promise<void> {
  await Atomics.waitAsync(shared, 0, RUNNING).value;
  if (Atomics.load(shared, 0) === CANCELLED) listener();
}
