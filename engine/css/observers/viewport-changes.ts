// https://drafts.csswg.org/cssom-view/#resizing-viewports
// Only a frame's viewport can change. It is watched from when something first depends on its size, which takes its parent's layout.
import { VIEWPORT } from "../../../base/screen.ts";
import type { Document } from "../../dom/document.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { isSameSize, type Size } from "../../layout/geometry.ts";
import { frameOwnerOf, viewportOf } from "../../layout/queries.ts";
import type { MediaQueryList } from "../cssom/media-query-list.ts";
import { allSheetsChanged } from "../sheets/tree-sheets.ts";
import { framesOf, Reports } from "./frames.ts";

const LISTS_BETWEEN_SWEEPS = 1000;

class FrameViewport {
  /** The size that the styles were worked out for, and the one that the page has been told of. */
  styled: Size | null = null;
  private reported: Size | null = null;
  private readonly document: Document;
  private readonly reports = new Reports();
  private lists: MediaQueryList[] = [];
  private listsMade = 0;

  constructor(document: Document) {
    this.document = document;
  }

  measured(size: Size): void {
    const { document, styled } = this;
    this.styled = size;
    if (styled && !isSameSize(styled, size)) allSheetsChanged(document);
    if (this.reported || !document.scriptingEnabled) return;
    this.reported = size;
    framesOf(document).watchViewport(() => this.report());
  }

  add(list: MediaQueryList): void {
    if (++this.listsMade % LISTS_BETWEEN_SWEEPS === 0) this.lists = this.lists.filter((each) => each.hasListener("change"));
    this.lists.push(list);
  }

  private report(): void {
    const { document } = this;
    if (!document.defaultView || this.reports.areSpent(document)) return;
    const size = viewportOf(document);
    if (isSameSize(size, this.reported!)) return;
    this.reported = size;
    this.reports.add();
    fireEvent(document.defaultView, "resize");
    for (const list of this.lists.slice()) list.reportChange();
  }
}

export const frameViewportOf = perDocument((document) => new FrameViewport(document));

/** What media queries and viewport units refer to. A frame's is as it was last measured, so that styles need no layout of its parent. */
export function styledViewportOf(document: Document): Size {
  return frameOwnerOf(document) ? (frameViewportOf(document).styled ?? viewportOf(document)) : VIEWPORT;
}

/** Brings a frame's styles up to date with its size now, and not in the next frame. */
export function followViewport(document: Document): void {
  if (frameOwnerOf(document) && frameViewportOf(document).styled) viewportOf(document);
}
