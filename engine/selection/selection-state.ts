import type { Document } from "../dom/document.ts";
import { fireEvent } from "../dom/events/dispatch.ts";
import type { Range } from "../dom/ranges/range.ts";
import { perDocument } from "../dom/tree-watcher.ts";

/** What is selected in a document. */
export class SelectionState {
  range: Range | null = null;
  isBackward = false;
  private isChangePending = false;
  private readonly document: Document;

  constructor(document: Document) {
    this.document = document;
  }

  select(range: Range | null, isBackward = false): void {
    if (!range && !this.range) return;
    const isSame = (side: "start" | "end"): boolean =>
      range?.[side].node === this.range?.[side].node && range?.[side].offset === this.range?.[side].offset;
    const hasChanged = !isSame("start") || !isSame("end") || isBackward !== this.isBackward;
    if (this.range) this.range.start.onMoved = this.range.end.onMoved = null;
    if (range) range.start.onMoved = range.end.onMoved = () => this.changed();
    this.range = range;
    this.isBackward = isBackward;
    if (hasChanged) this.changed();
  }

  /** Fires `selectionchange` now, if one is due. */
  announceChange(): void {
    if (!this.isChangePending) return;
    this.isChangePending = false;
    fireEvent(this.document, "selectionchange");
  }

  // https://w3c.github.io/selection-api/#scheduling-selectionchange-event
  private changed(): void {
    if (!this.isChangePending) this.document.defaultView?.queueTask(() => this.announceChange());
    this.isChangePending = true;
  }
}

export const selectionStateOf = perDocument((document) => new SelectionState(document));
