import type { Origin } from "../html/origin.ts";
import type { Agent } from "../html/scripting/agent.ts";
import { SandboxAgent } from "../script/sandbox-agent.ts";
import type { Page } from "./page.ts";

/**
 * Stands for windows that can reach one another through `opener`.
 * https://html.spec.whatwg.org/multipage/document-sequences.html#browsing-context-group
 */
export type WindowGroup = symbol;

/** A page's script engines: one for each origin in each group of its windows. */
export class Agents {
  private readonly page: Page;
  private entries: { group: WindowGroup; origin: Origin; agent: SandboxAgent }[] = [];

  constructor(page: Page) {
    this.page = page;
  }

  get areRunning(): boolean {
    return this.entries.some(({ agent }) => agent.isRunning);
  }

  /** For a new scope, which must release it. */
  take(group: WindowGroup, origin: Origin): Agent {
    let entry = this.entries.find((each) => each.group === group && each.origin === origin);
    if (!entry) this.entries.push((entry = { group, origin, agent: new SandboxAgent(this.page) }));
    entry.agent.scopes++;
    return entry.agent;
  }

  /** Says whether any fell asleep just now. */
  sleep(): boolean {
    return this.entries.filter(({ agent }) => agent.sleep()).length > 0;
  }

  /** Each would wake when it is touched, but V8 then compiles slower code for the place that touched it. */
  beforeTask(): void {
    for (const { agent } of this.entries) agent.wake();
  }

  afterTask(): void {
    for (const { agent } of this.entries) agent.checkpoint();
    if (!this.page.loop.hasTasks) for (const { agent } of this.entries) agent.collectIfDue();
  }

  /** Ends those that serve no scope any more. One that was stopped is forgotten too, so that a new document starts afresh. */
  stopIdle(): void {
    for (const { agent } of this.entries) if (agent.scopes === 0) agent.stop();
    this.entries = this.entries.filter(({ agent }) => !agent.isStopped);
  }

  stop(): void {
    for (const { agent } of this.entries.splice(0)) agent.stop();
  }
}
