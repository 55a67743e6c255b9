import "../generated/registry.ts";
import { RequestHolds } from "../../base/request-holds.ts";
import type { Embedder } from "../embedder.ts";
import type { BlobEntry } from "../fetch/local-schemes.ts";
import { EventLoop, NO_CAUSE } from "../html/scripting/event-loop.ts";
import { Agents } from "./agents.ts";
import { PageBudget } from "./page-budget.ts";
import { TaskRunner } from "./task-runner.ts";
import { Windows } from "./windows.ts";

/**
 * What the windows of one session share: an event loop, script engines and a budget. A thread holds one at a time.
 */
export class Page {
  readonly embedder: Embedder;
  readonly tasks: TaskRunner = new TaskRunner(this);
  readonly loop = new EventLoop((work) => this.tasks.run(work));
  readonly budget: PageBudget = new PageBudget(this);
  readonly agents: Agents = new Agents(this);
  readonly blobs = new Map<string, BlobEntry>();
  readonly requestHolds = new RequestHolds();
  readonly windows: Windows;
  /** One thing that the user does may open one window. */
  hasOpenedWindow = false;

  constructor(embedder: Embedder) {
    this.embedder = embedder;
    this.windows = new Windows(this);
  }

  /** True from something that the user does until it has brought a document, or its call ends. */
  get hasUserActivation(): boolean {
    return this.requestHolds.isAfterAction;
  }

  /** Does something as the user, in a task of its own. */
  actAsUser(action: () => void): void {
    const { failed } = this.windows;
    this.windows.failed = null;
    this.hasOpenedWindow = false;
    this.requestHolds.acted();
    this.loop.cause = NO_CAUSE;
    this.tasks.run(action);
    if (failed) this.tasks.run(() => this.windows.closeIfUnused(failed.traversable));
  }

  /** A top-level document has gone. What ran for it goes too, unless another window shares it. */
  documentLeft(): void {
    this.requestHolds.isAfterAction = false;
    this.agents.stopIdle();
    if (this.windows.all.size > 1) return this.budget.renew();
    this.blobs.clear();
    this.budget.reset();
  }

  close(): void {
    this.agents.stop();
    for (const { root } of this.windows.all) root.destroy();
    this.loop.close();
    this.budget.end();
  }
}
