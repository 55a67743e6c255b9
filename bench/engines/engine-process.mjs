import { fork } from "node:child_process";
import { once } from "node:events";
import { descendantCpuMs, treeMegabytes } from "../process-tree.mjs";

const STUCK_MS = 90_000;
const EXIT_MS = 5000;

/** An engine showed the wrong thing, failed or hung. */
export class WrongResult extends Error {}

/** Gives `{ wrong }` in place of the figures of a measure that met a wrong result. */
export async function unlessWrong(measure) {
  try {
    return await measure();
  } catch (error) {
    if (error instanceof WrongResult) return { wrong: error.message };
    throw error;
  }
}

/** An engine in a process of its own, so that its CPU time and memory are its alone. */
export class EngineProcess {
  #program;
  #child;
  #exited;
  #waiting = new Map();
  #nextId = 0;

  /** Lends a new process to `use`, and ends it afterwards. */
  static async with(name, use, program) {
    const engine = new EngineProcess(name, program);
    try {
      return await use(engine);
    } finally {
      await engine.stop();
    }
  }

  /** `program` is started with the name as its argument, and calls `answerCommands`. */
  constructor(name, program = new URL("child.mjs", import.meta.url)) {
    this.name = name;
    this.#program = program;
  }

  /** Takes a site's steps in a new session, and gives `{ ms, readings? }`. */
  visit({ url, steps }, options) {
    return this.ask("visit", { url, steps, ...options });
  }

  closeKept() {
    return this.ask("closeKept");
  }

  async cpuMs() {
    return (await this.ask("cpuMs")) + descendantCpuMs(this.#child.pid);
  }

  megabytes() {
    return treeMegabytes(this.#child.pid);
  }

  async stop() {
    const child = this.#child;
    if (!child?.connected) return;
    child.disconnect();
    const timer = setTimeout(() => child.kill("SIGKILL"), EXIT_MS);
    await this.#exited;
    clearTimeout(timer);
  }

  /** Ends a process that no longer answers. */
  async kill() {
    this.#child?.kill("SIGKILL");
    await this.#exited;
  }

  /** Starts on first use, and again after a crash, so that one site's failure does not spoil the next. */
  #start() {
    this.#child = fork(this.#program, [this.name], { stdio: ["ignore", "ignore", "inherit", "ipc"] });
    this.#child.on("message", (reply) => this.#waiting.get(reply.id)?.(reply));
    this.#exited = once(this.#child, "exit").then(() => {
      this.#child = undefined;
      for (const answer of this.#waiting.values()) answer({ wrong: "Its process crashed or hung." });
    });
  }

  async ask(command, args) {
    if (!this.#child) this.#start();
    const id = this.#nextId++;
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), STUCK_MS);
    const reply = await new Promise((answer) => {
      this.#waiting.set(id, answer);
      // Node keeps the message until the child listens. If the child has gone, its exit answers.
      this.#child.send({ id, command, args }, () => {});
    });
    clearTimeout(timer);
    this.#waiting.delete(id);
    if ("wrong" in reply) throw new WrongResult(reply.wrong);
    return reply.value;
  }
}
