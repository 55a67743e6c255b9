// A page's clock runs on while it settles, so a toast may have come and gone by the answer.
import type { Note } from "../../base/notes.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import type { PageDocument } from "../../reader/page/page-node.ts";
import { textOf } from "../../reader/tree/branch.ts";
import { messagesIn } from "../../reader/views/messages.ts";

const MAX_TOLD = 3;

export class PassingMessages {
  #before: Outline | null = null;
  #seen: string[][] = [];

  /** Only what an action brings up is worth telling. */
  beginAction(page: Outline): void {
    [this.#before, this.#seen] = [page, []];
  }

  /** A page that the action has led to is new as a whole. */
  glimpse(document: PageDocument, page: () => Outline): void {
    if (this.#before?.document.root.id === document.root.id) this.remember(page());
  }

  /** Call before more of the page's time is let pass. */
  remember({ root }: Outline): void {
    this.#seen.push(...messagesIn(root).slice(-MAX_TOLD * 10));
  }

  /** Call once for each answer. */
  take(page: () => Outline): Note[] {
    const [before, seen] = [this.#before, this.#seen];
    [this.#before, this.#seen] = [null, []];
    if (seen.length === 0) return [];
    const known = [before, page()].map((each) => (each ? textOf(each.root) : ""));
    const gone = seen.map((lines) => lines.filter((line) => !known.some((text) => text.includes(line))).join(" "));
    return [...new Set(gone.filter(Boolean))]
      .slice(-MAX_TOLD)
      .map((quoted) => ({ text: "The page showed a message, which has gone again.", quoted }));
  }
}
