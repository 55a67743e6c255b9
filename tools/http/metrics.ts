// https://prometheus.io/docs/instrumenting/exposition_formats/
// Every label comes from a closed list, so no account, address or page shows here.
import type { CallRecord } from "../answers/call-record.ts";
import type { Service } from "../service/service.ts";

const BUCKET_SECONDS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, Infinity];

class Family {
  readonly #name: string;
  readonly #header: string;
  readonly #samples = new Map<string, number>();

  constructor(name: string, type: "counter" | "gauge" | "histogram", help: string) {
    this.#name = name;
    this.#header = `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`;
  }

  add(labels: Record<string, string>, amount = 1, suffix = ""): this {
    const pairs = Object.entries(labels).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    const series = `${this.#name}${suffix}${pairs.length ? `{${pairs.join(",")}}` : ""}`;
    this.#samples.set(series, (this.#samples.get(series) ?? 0) + amount);
    return this;
  }

  toString(): string {
    return this.#header + Array.from(this.#samples, ([series, value]) => `${series} ${value}\n`).join("");
  }
}

export class Metrics {
  readonly #service: Service;
  readonly #calls = new Family("lectern_calls_total", "counter", "Tool calls, by outcome.");
  readonly #durations = new Family("lectern_call_duration_seconds", "histogram", "Time to answer, less waits for approval.");
  readonly #refusals = new Family("lectern_refused_requests_total", "counter", "Requests that the guard, the policy or a limit refused.");
  readonly #approvals = new Family("lectern_approvals_total", "counter", "Questions put to a person, by answer.");

  constructor(service: Service) {
    this.#service = service;
    service.recorder.listeners.push((record) => this.#count(record));
  }

  text(): string {
    const { sessions, pool } = this.#service.resources.browser;
    const gauge = (name: string, help: string, value: number) => new Family(name, "gauge", help).add({}, value);
    return [
      this.#calls,
      this.#durations,
      this.#refusals,
      this.#approvals,
      gauge("lectern_sessions", "Open sessions.", sessions.size),
      gauge("lectern_workers", "Worker threads, in use or warm.", pool.size),
      gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss()),
    ].join("");
  }

  #count({ tool, outcome, ms, refused, approvals }: CallRecord): void {
    const seconds = ms / 1000;
    this.#calls.add({ tool, outcome });
    for (const bound of BUCKET_SECONDS)
      this.#durations.add({ tool, le: bound === Infinity ? "+Inf" : String(bound) }, Number(seconds <= bound), "_bucket");
    this.#durations.add({ tool }, seconds, "_sum").add({ tool }, 1, "_count");
    for (const { code } of refused) this.#refusals.add({ code });
    for (const { kind, answer } of approvals) this.#approvals.add({ kind, answer });
  }
}
