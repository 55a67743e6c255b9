// Starts and ends worker threads. It imports nothing of Lectern's, so that a command can start one before the rest has loaded.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";

const RESOURCE_LIMITS = {
  // Room for QuickJS to reach its own stack limit, which a page can catch, before it reaches the thread's.
  stackSizeMb: 64,
  // A third of it is the room for new objects, and holds most pages whole. V8 grows into it only for such pages, and an idle session gives it back.
  maxYoungGenerationSizeMb: 96,
  // Far above any page's budget, which is held to half of it: a heap that fills in one step aborts the process.
  maxOldGenerationSizeMb: 4096,
};

const INSIST_MS = 50;

export const WORKER_URL = new URL("worker.cjs", import.meta.url);

/** The folder for compiled code, under the `cache` option's folder or the user's own. */
export function codeFolderIn(cache?: string): string {
  const usersOwn = (): string => process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache");
  return resolve(cache ?? join(usersOwn(), "lectern"), "bytecode");
}

export interface ThreadSetUp {
  codeFolder: string | null;
  /** From the second thread on, each of which would else go through two copies of its bytes. The first is not made to wait for it. */
  quickJs: WebAssembly.Module | undefined;
}

/** A thread's one message, sent when it has loaded its code. */
export interface ThreadStarted {
  /** That code's compiled form is on disk. */
  isKept: boolean;
}

/** Gives a thread that was started before the configuration was read, and is told the folder that it names. */
export type EarlyThread = (codeFolder: string | null) => Worker;

let early: EarlyThread | undefined;
let quickJs: WebAssembly.Module | undefined;
let startedCount = 0;

/** The next thread that is asked for is this one. */
export function offerThread(thread: EarlyThread | undefined): void {
  early = thread;
}

/** A thread never keeps the process alive by itself. Its owner learns of a crash from "exit". */
export function startThread(codeFolder: string | null): Worker {
  const started = early;
  early = undefined;
  if (started) return started(codeFolder);
  // The host's flags, such as --input-type or a loader, are not for this file. Under a profiler they are inherited all the same.
  const execArgv = process.execArgv.some((flag) => /^--(cpu|heap)-prof/.test(flag)) ? undefined : [];
  if (startedCount++) quickJs ??= new WebAssembly.Module(readFileSync(new URL("quickjs.wasm", WORKER_URL)));
  const workerData: ThreadSetUp = { codeFolder, quickJs };
  const thread = new Worker(WORKER_URL, { resourceLimits: RESOURCE_LIMITS, execArgv, workerData });
  thread.on("error", (error) => process.emitWarning(`A Lectern worker ended: ${error.stack}`)).unref();
  return thread;
}

/** The inspector swallows an order to end that comes while the memory watch probes the thread, so it is given until it is obeyed. */
export async function endThread(thread: Worker): Promise<void> {
  const insisting = setInterval(() => void thread.setMaxListeners(0).terminate(), INSIST_MS);
  await thread.terminate();
  clearInterval(insisting);
}
