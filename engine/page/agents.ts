import type { Origin } from "../html/origin.ts";
import type { Agent } from "../html/scripting/agent.ts";
import { SandboxAgent } from "../script/sandbox-agent.ts";
import type { Page } from "./page.ts";

/** A page's script engines, one for each origin in it. */
export class Agents {
  private readonly page: Page;
  private readonly byOrigin = new Map<Origin, SandboxAgent>();

  constructor(page: Page) {
    this.page = page;
  }

  get areRunning(): boolean {
    return [...this.byOrigin.values()].some((agent) => agent.isRunning);
  }

  of(origin: Origin): Agent {
    if (!this.byOrigin.has(origin)) this.byOrigin.set(origin, new SandboxAgent(this.page));
    return this.byOrigin.get(origin)!;
  }

  afterTask(): void {
    for (const agent of this.byOrigin.values()) agent.checkpoint();
    if (!this.page.loop.hasTasks) for (const agent of this.byOrigin.values()) agent.collectIfDue();
  }

  stop(): void {
    for (const agent of this.byOrigin.values()) agent.stop();
    this.byOrigin.clear();
  }
}
