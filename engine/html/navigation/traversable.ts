// https://html.spec.whatwg.org/multipage/document-sequences.html#top-level-traversables
import type { LecternError } from "../../../base/errors.ts";
import type { Document } from "../../dom/document.ts";
import { navigationLoop } from "../../net/failures.ts";
import type { WholeResponse } from "../../net/messages.ts";
import type { Page } from "../../page/page.ts";
import { Navigable } from "./navigable.ts";
import { SessionHistory } from "./session-history.ts";

const MAX_FRAME_DEPTH = 6;
/** A frame may navigate this many times, on average, before the counts are renewed. */
const NAVIGATIONS_PER_FRAME = 4;

/** A window: one document after another, with its frames and its history. */
export class Traversable {
  readonly page: Page;
  readonly history = new SessionHistory();
  readonly root: Navigable;
  /** What the document was made from. Null until the first one comes. */
  response: WholeResponse | null = null;
  private navigations = { top: 0, frames: 0 };

  constructor(page: Page) {
    this.page = page;
    this.root = new Navigable(this);
  }

  get document(): Document {
    return this.root.document;
  }

  /** The root, and then every frame. */
  *navigables(from = this.root): Iterable<Navigable> {
    yield from;
    for (const child of from.window.childNavigables) yield* this.navigables(child);
  }

  /** The old document has gone. */
  beginDocument(response: WholeResponse): void {
    this.page.documentLeft();
    this.response = response;
    this.page.embedder.committed(response);
  }

  /** The gateway counts requests too, but never sees a loop of `blob:` or `about:` addresses. */
  countNavigation({ parent }: Navigable): void {
    const counts = this.navigations;
    const { frames, navigations } = this.page.embedder.limits;
    if (parent ? ++counts.frames > frames * NAVIGATIONS_PER_FRAME : ++counts.top > navigations) throw navigationLoop();
  }

  renewNavigations(): void {
    this.navigations = { top: 0, frames: 0 };
  }

  navigationFailed(error: LecternError): void {
    if (this.page.hasUserActivation) this.page.tasks.fail(error);
    else this.page.embedder.report({ kind: "navigation-failed", error });
  }

  admitsFrame(parent: Navigable): boolean {
    const { embedder } = this.page;
    if (parent.depth < MAX_FRAME_DEPTH && [...this.navigables()].length <= embedder.limits.frames) return true;
    embedder.report({ kind: "too-many-frames" });
    return false;
  }
}
