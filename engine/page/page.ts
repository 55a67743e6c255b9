import "../generated/registry.ts";
import type { Embedder } from "../embedder.ts";
import type { BlobEntry } from "../fetch/local-schemes.ts";
import { Traversable } from "../html/navigation/traversable.ts";
import { EventLoop, NO_CAUSE } from "../html/scripting/event-loop.ts";
import { Agents } from "./agents.ts";
import { PageBudget } from "./page-budget.ts";
import { TaskRunner } from "./task-runner.ts";

/**
 * What the windows of one session share: an event loop, script engines and a budget. A thread holds one at a time.
 * https://html.spec.whatwg.org/multipage/document-sequences.html#browsing-context-group
 */
export class Page {
  readonly embedder: Embedder;
  readonly tasks: TaskRunner = new TaskRunner(this);
  readonly loop = new EventLoop((work) => this.tasks.run(work));
  readonly budget: PageBudget = new PageBudget(this);
  readonly agents: Agents = new Agents(this);
  readonly blobs = new Map<string, BlobEntry>();
  readonly traversables = new Set<Traversable>();
  scripting = true;
  /** True from something that the user does until it has brought a document. */
  hasUserActivation = false;

  constructor(embedder: Embedder) {
    this.embedder = embedder;
  }

  openTraversable(): Traversable {
    const traversable = new Traversable(this);
    this.traversables.add(traversable);
    return traversable;
  }

  /** Does something as the user, in a task of its own. */
  actAsUser(action: () => void): void {
    this.hasUserActivation = true;
    this.loop.cause = NO_CAUSE;
    this.tasks.run(action);
  }

  /** A top-level document has gone. If no other window is left to reach it, all that ran for it goes too. */
  documentLeft(): void {
    this.hasUserActivation = false;
    if (this.traversables.size > 1) return;
    this.agents.stop();
    this.blobs.clear();
    this.budget.reset();
  }

  close(): void {
    this.agents.stop();
    for (const { root } of this.traversables) root.destroy();
    this.loop.close();
    this.budget.end();
  }
}
