import type { Element } from "../../dom/element.ts";
import { moved, NO_RECT, type Rect, type Size } from "../../layout/geometry.ts";
import { contentRectOf, localBoundsOf, paddingRectOf } from "../../layout/position/location.ts";
import { boxOf } from "../../layout/queries.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMRectReadOnly } from "../geometry/dom-rect.ts";
import { Reports } from "./frames.ts";
import { TargetObserver } from "./target-observer.ts";

// https://drafts.csswg.org/resize-observer/#resize-observer-interface
export class ResizeObserver extends TargetObserver<string> {
  readonly isResizeObserver = true;
  private readonly byBorderBox = new WeakSet<Element>();
  private readonly reports = new WeakMap<Element, Reports>();

  override observe(target: Element, { box }: { box?: string } = {}): void {
    if ((box === "border-box") !== this.byBorderBox.has(target)) this.unobserve(target);
    if (box === "border-box") this.byBorderBox.add(target);
    else this.byBorderBox.delete(target);
    super.observe(target);
  }

  protected stateOf(target: Element, last: string | undefined): string {
    if (last !== undefined && this.reports.get(target)!.areSpent(this.document)) return last;
    const { inlineSize, blockSize } = logicalSizeOf(target, rectsOf(target)[this.byBorderBox.has(target) ? "border" : "content"]);
    return `${inlineSize} ${blockSize}`;
  }

  protected entryFor(target: Element): ResizeObserverEntry {
    if (!this.reports.has(target)) this.reports.set(target, new Reports());
    this.reports.get(target)!.add();
    return new ResizeObserverEntry(target);
  }
}

/** The content box is measured from the padding edge. An inline element has neither. */
function rectsOf(target: Element): { border: Rect; content: Rect } {
  const box = boxOf(target);
  if (!box || box.kind === "inline") return { border: NO_RECT, content: NO_RECT };
  const { x, y } = paddingRectOf(box);
  return { border: localBoundsOf(box), content: moved(contentRectOf(box), -x, -y) };
}

interface LogicalSize {
  readonly inlineSize: number;
  readonly blockSize: number;
}

function logicalSizeOf(target: Element, { width, height }: Size): LogicalSize {
  return boxOf(target)?.style.isVertical ? { inlineSize: height, blockSize: width } : { inlineSize: width, blockSize: height };
}

export class ResizeObserverSize extends PlatformObject {
  readonly inlineSize: number;
  readonly blockSize: number;

  constructor({ inlineSize, blockSize }: LogicalSize) {
    super();
    [this.inlineSize, this.blockSize] = [inlineSize, blockSize];
  }
}

export class ResizeObserverEntry extends PlatformObject {
  readonly target: Element;
  readonly contentRect: DOMRectReadOnly;
  readonly borderBoxSize: readonly ResizeObserverSize[];
  readonly contentBoxSize: readonly ResizeObserverSize[];
  readonly devicePixelContentBoxSize: readonly ResizeObserverSize[];

  constructor(target: Element) {
    super();
    const { border, content } = rectsOf(target);
    const sizes = (size: Size): readonly ResizeObserverSize[] => Object.freeze([new ResizeObserverSize(logicalSizeOf(target, size))]);
    this.target = target;
    this.contentRect = DOMRectReadOnly.fromRect(content);
    this.borderBoxSize = sizes(border);
    this.contentBoxSize = sizes(content);
    this.devicePixelContentBoxSize = sizes({ width: Math.round(content.width), height: Math.round(content.height) });
  }
}
