/** One signal may end thousands of requests, and Node's own list of listeners is slow to add to and to take from. */
const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `listener` once the signal has aborted, at once if it already has. Gives the function that stops listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = listenersOf.get(signal) ?? listenTo(signal);
  if (signal.aborted) listener();
  else listeners.add(listener);
  return () => void listeners.delete(listener);
}

function listenTo(signal: AbortSignal): Set<() => void> {
  const listeners = new Set<() => void>();
  listenersOf.set(signal, listeners);
  signal.addEventListener("abort", () => listeners.forEach((listener) => listener()));
  return listeners;
}

/** Stops waiting for work that cannot itself be cancelled, and rejects with the signal's reason. */
export function orAbort<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(stopListening);
  });
}

/** Runs work with a signal that aborts along with `outer`, or with a `reason` once the time is up. */
export async function withTimeLimit<T>(
  outer: AbortSignal,
  ms: number,
  reason: () => Error,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const stopListening = onAbort(outer, () => controller.abort(outer.reason));
  const timer = setTimeout(() => controller.abort(reason()), ms);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
