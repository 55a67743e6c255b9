// The latest of what a page has logged, thrown or asked for.
import type { Diagnostic } from "../../engine/embedder.ts";
import { startOf } from "../../engine/net/weight.ts";

export interface LogEntry {
  at: number;
  diagnostic: Diagnostic;
}

/** Of each kind, so that a flood of messages does not push out the error. */
const MAX_ENTRIES = 200;
const MAX_FIELD_CHARS = 5000;

/** The same on every thread. */
export const logTime = (): number => performance.timeOrigin + performance.now();

export class Log {
  hasDropped = false;
  #byKind = new Map<string, LogEntry[]>();

  get entries(): LogEntry[] {
    return [...this.#byKind.values()].flat();
  }

  add(given: Diagnostic): void {
    const diagnostic = Object.fromEntries(
      Object.entries(given).map(([name, text]) => [name, startOf(text, MAX_FIELD_CHARS)]),
    ) as Diagnostic;
    const kept = this.#byKind.get(given.kind) ?? [];
    this.#byKind.set(given.kind, kept);
    if (kept.push({ at: logTime(), diagnostic }) <= MAX_ENTRIES) return;
    kept.shift();
    this.hasDropped = true;
  }

  clear(): void {
    [this.#byKind, this.hasDropped] = [new Map(), false];
  }
}

/** An error has a further line for each call on its stack. */
export function lineOf(diagnostic: Diagnostic): string {
  switch (diagnostic.kind) {
    case "console":
      return `console.${diagnostic.level}: ${diagnostic.message}`;
    case "error":
      const frames = diagnostic.stack.split("\n").filter((frame) => /^\s*at /.test(frame));
      return [`error: ${diagnostic.message} (${diagnostic.place})`, ...frames.map((frame) => `    ${frame.trim()}`)].join("\n");
    case "missing-global":
      return `missing global: ${diagnostic.name}`;
    case "request":
      return `request: ${diagnostic.method} ${diagnostic.url} -> ${diagnostic.outcome}`;
  }
}
