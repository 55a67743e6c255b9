import type { LecternError } from "../../base/errors.ts";
import type { Navigable } from "../html/navigation/navigable.ts";
import { Traversable } from "../html/navigation/traversable.ts";
import type { Page } from "./page.ts";

/** A page's windows, and which of them the user is looking at. There is always one. */
export class Windows {
  /** In the order in which they were opened. */
  readonly all = new Set<Traversable>();
  current: Traversable;
  /** The window whose navigation has failed since the user last acted. It stays open that long, since the embedder may yet bring its page. */
  failed: { traversable: Traversable; error: LecternError } | null = null;
  private readonly page: Page;
  /** It becomes the current one once it has something to show. */
  private raised: Traversable | null = null;
  /** Those that have been current, the latest last. */
  private readonly seen = new Set<Traversable>();

  constructor(page: Page) {
    this.page = page;
    this.current = new Traversable(page);
    this.all.add(this.current);
    this.seen.add(this.current);
  }

  /** Without those that are still waiting for something to show. */
  get shown(): Traversable[] {
    return [...this.all].filter((each) => this.seen.has(each) || !each.isBlank);
  }

  open(from: Navigable, keepsOpener: boolean): Traversable {
    this.makeRoom(from.traversable);
    const opened = new Traversable(this.page, from, keepsOpener);
    this.all.add(opened);
    return (this.raised = opened);
  }

  raise(traversable: Traversable): void {
    if (this.page.hasUserActivation) this.raised = traversable;
  }

  turnToRaised(): void {
    if (this.raised && this.shown.includes(this.raised)) this.turnTo(this.raised);
  }

  turnTo(traversable: Traversable): void {
    this.raised = null;
    if (traversable === this.current) return;
    this.current = traversable;
    this.seen.delete(traversable);
    this.seen.add(traversable);
    if (traversable.response) this.page.embedder.committed(traversable.response);
  }

  /** The last one that shows anything stays. */
  mayClose(traversable: Traversable): boolean {
    return this.all.has(traversable) && this.shown.some((each) => each !== traversable);
  }

  // https://html.spec.whatwg.org/multipage/document-sequences.html#close-a-top-level-traversable
  close(traversable: Traversable): void {
    if (!this.mayClose(traversable)) return void (traversable.isClosing = false);
    traversable.isClosing = true;
    this.all.delete(traversable);
    this.seen.delete(traversable);
    if (traversable === this.current) {
      const opener = this.shown.find((each) => each === traversable.openedBy?.traversable);
      const { raised } = this;
      this.turnTo(opener ?? [...this.seen].at(-1) ?? this.shown[0]);
      this.raised = raised;
    }
    traversable.root.destroy();
    // A task of its own, since a script that is to be stopped may have asked for the window that takes this one's place.
    this.page.loop.queueTask({ isActive: true }, () => this.page.agents.stopIdle());
  }

  /** For a window that was opened for a page which never came. */
  closeIfUnused(traversable: Traversable): void {
    if (traversable.isBlank && traversable.root.pendingUrl === null && !this.seen.has(traversable)) this.close(traversable);
  }

  /** Closes the window that has been out of sight for longest. */
  private makeRoom(opener: Traversable): void {
    const { embedder, budget } = this.page;
    const spare = [...this.all]
      .filter((each) => !this.seen.has(each))
      .concat([...this.seen])
      .find((each) => each !== opener && each !== this.current);
    if (!spare || (this.all.size < embedder.limits.windows && !budget.isHalfSpent)) return;
    if (!spare.isBlank) embedder.report({ kind: "window-displaced", url: spare.document.URL });
    this.close(spare);
  }
}
