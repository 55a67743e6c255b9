import { onAbort } from "./abort.ts";

/** Work whose `signal` aborts while it waits leaves the queue, and is never begun. */
export type InTurn = <T>(work: () => Promise<T>, signal?: AbortSignal) => Promise<T>;

/** Lets so many pieces of work run at once. The rest wait, in order. */
export function takingTurns(atOnce: number): InTurn {
  const waiting = new Set<() => void>();
  let running = 0;
  const turn = (signal: AbortSignal | undefined) =>
    new Promise<void>((start, reject) => {
      waiting.add(start);
      if (signal) onAbort(signal, () => waiting.delete(start) && reject(signal.reason));
    });
  return async (work, signal) => {
    if (running < atOnce) running++;
    else await turn(signal);
    try {
      return await work();
    } finally {
      const [next] = waiting;
      if (waiting.delete(next)) next();
      else running--;
    }
  };
}
