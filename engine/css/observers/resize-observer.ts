import type { Element } from "../../dom/element.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMRectReadOnly } from "../geometry/dom-rect.ts";
import { sizeOf } from "../geometry/positions.ts";
import { framesOf } from "./frames.ts";
import { TargetObserver } from "./target-observer.ts";

/** A page that answers each size with another may never agree with stand-in geometry. After this many frames it hears only of new targets. */
const MAX_FRAMES = 30;

// https://drafts.csswg.org/resize-observer/#resize-observer-interface
export class ResizeObserver extends TargetObserver<string> {
  protected stateOf(target: Element, last: string | undefined): string {
    if (last !== undefined && framesOf(this.document).sinceAction > MAX_FRAMES) return last;
    const { width, height } = sizeOf(target);
    return `${width} ${height}`;
  }

  protected entryFor(target: Element): ResizeObserverEntry {
    return new ResizeObserverEntry(target);
  }
}

export class ResizeObserverSize extends PlatformObject {
  readonly inlineSize: number;
  readonly blockSize: number;

  constructor(inlineSize: number, blockSize: number) {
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
    const { width, height } = sizeOf(target);
    this.target = target;
    this.contentRect = new DOMRectReadOnly(0, 0, width, height);
    this.borderBoxSize = this.contentBoxSize = this.devicePixelContentBoxSize = Object.freeze([new ResizeObserverSize(width, height)]);
  }
}
