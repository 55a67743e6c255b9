// https://html.spec.whatwg.org/multipage/document-sequences.html#top-level-traversables
import type { LecternError } from "../../../base/errors.ts";
import type { Document } from "../../dom/document.ts";
import { navigationLoop } from "../../net/failures.ts";
import type { WholeResponse } from "../../net/messages.ts";
import type { WindowGroup } from "../../page/agents.ts";
import type { Page } from "../../page/page.ts";
import { SANDBOX_PERMISSIONS } from "../../security/sandboxing.ts";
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
  readonly group: WindowGroup;
  /** The window or frame that asked for it. */
  readonly openedBy: Navigable | null;
  /** The same, if scripts may know of it. */
  opener: Navigable | null;
  /** By origin. The first window's is the embedder's to keep. */
  readonly sessionStorage: Map<string, Map<string, string>> | null;
  scripting: boolean;
  isClosing = false;
  /** The text that it has last sent to be printed. */
  printed = "";
  /** What the document was made from. Null until the first one comes. */
  response: WholeResponse | null = null;
  private navigations = { top: 0, frames: 0 };

  constructor(page: Page, openedBy: Navigable | null = null, keepsOpener = false) {
    this.page = page;
    this.openedBy = openedBy;
    this.opener = keepsOpener ? openedBy : null;
    this.group = this.opener?.traversable.group ?? Symbol();
    this.scripting = openedBy?.traversable.scripting ?? true;
    this.sessionStorage = openedBy && new Map();
    if (this.opener) {
      const origin = this.opener.window.securityOrigin;
      this.sessionStorage!.set(origin, new Map(this.opener.traversable.sessionArea(origin)));
    }
    this.root = new Navigable(this, null, openedBy && sandboxHandedOn(openedBy));
  }

  /** No document has come, and no script has written one. */
  get isBlank(): boolean {
    return (this.root.isInitial || this.response?.url === "about:blank") && !this.document.bodyElement?.firstChild;
  }

  sessionArea(origin: string): Map<string, string> {
    const areas = this.sessionStorage;
    if (!areas) return this.page.embedder.storage("session", origin);
    if (!areas.has(origin)) areas.set(origin, new Map());
    return areas.get(origin)!;
  }

  // https://html.spec.whatwg.org/multipage/nav-history-apis.html#dom-window-close
  closeByScript(): void {
    if (this.isClosing || !this.openedBy || !this.page.windows.mayClose(this)) return;
    this.isClosing = true;
    if (this.printed) this.page.embedder.report({ kind: "printed", text: this.printed });
    this.page.loop.queueTask({ isActive: true }, () => this.page.windows.close(this));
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
    if (this === this.page.windows.current) this.page.embedder.committed(response);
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
    this.page.windows.failed = { traversable: this, error };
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

/** The tokens of the sandbox that a new window inherits, if any. */
function sandboxHandedOn(opener: Navigable): string[] | null {
  if (opener.allows("popups-to-escape-sandbox")) return null;
  return SANDBOX_PERMISSIONS.filter((permission) => opener.allows(permission)).map((permission) => `allow-${permission}`);
}
