import { setImmediate } from "node:timers/promises";

let latest = Promise.resolve();

/**
 * Waits for a turn of the event loop that no other caller has. Work that a server can make heavy waits here,
 * so that a hundred such responses at once hold the thread no longer than one does.
 */
export function ownTurn(): Promise<void> {
  return (latest = latest.then(() => setImmediate()));
}
