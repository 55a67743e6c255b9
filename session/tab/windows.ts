// What a tab remembers of each window, and what it tells the agent when the current one changes.
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { countOf } from "../../reader/text/words.ts";
import type { Capture, PageDriver } from "../driver/page-driver.ts";
import type { ShownPage } from "../reading/shown-page.ts";

export interface WindowPlace {
  /** From 1. */
  window: number;
  windows: number;
}

export class ShownWindows {
  /** By document, so that a window's numbers hold when the agent returns to it. */
  readonly #pages = new Map<string, ShownPage>();
  #answered: WindowPlace & { documentId?: string; documents: readonly string[] } = { window: 1, windows: 1, documents: [] };

  pageOf({ documentId, windows }: Capture): ShownPage | undefined {
    for (const id of this.#pages.keys()) if (!windows.includes(id)) this.#pages.delete(id);
    return this.#pages.get(documentId);
  }

  add(shown: ShownPage): ShownPage {
    this.#pages.set(shown.id, shown);
    return shown;
  }

  /** Call once for each answer. There is no note for a change that the agent `asked` for. */
  answer({ documentId, windows: documents }: Capture, asked: boolean): { place: WindowPlace; notes: Note[] } {
    const before = this.#answered;
    const place = { window: documents.indexOf(documentId) + 1, windows: documents.length };
    this.#answered = { ...place, documentId, documents };
    const isNew = place.window > 1 && place.window === place.windows && !before.documents.includes(documentId);
    const left = documents.indexOf(before.documentId ?? "") + 1;
    if (isNew && (left > 0 || place.windows > before.windows)) {
      const text = `This is a new window. web.read with window ${left || before.window} turns to the last one, and web.back closes this one.`;
      return { place, notes: [{ text }] };
    }
    const hasClosed = !asked && !left && place.windows < before.windows && place.window !== before.window;
    return { place, notes: hasClosed ? [{ text: "The window of the last answer has closed." }] : [] };
  }
}

export async function turnTo(driver: PageDriver, window: number): Promise<void> {
  const { length } = (await driver.capture()).windows;
  if (window <= length) return driver.turnTo(window - 1);
  throw new LecternError("bad_argument", `There is no window ${window}. The session has ${countOf(length, "window")}, counted from 1.`);
}
