// Stands in for the package's scheduling.js. An answer waits for tasks, and would take a long chain of timers for an animation.
import { host } from "./host.ts";

/** The package waits for a connection to close by asking again and again. So many tasks with no event are taken for that. */
const MOST_IDLE_TASKS = 200;
const POLL_MS = 20;

let idleTasks = 0;

export function noteProgress(): void {
  idleTasks = 0;
}

export function queueTask(task: () => void): void {
  host.queueDatabaseTask(() => (idleTasks++, task()), idleTasks > MOST_IDLE_TASKS ? POLL_MS : 0);
}
