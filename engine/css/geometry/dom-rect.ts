import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Rect } from "../../layout/geometry.ts";

// https://drafts.fxtf.org/geometry/#DOMRect
export class DOMRectReadOnly extends PlatformObject {
  x: number;
  y: number;
  width: number;
  height: number;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    super();
    [this.x, this.y, this.width, this.height] = [x, y, width, height];
  }

  static fromRect({ x, y, width, height }: Partial<Rect> = {}): DOMRectReadOnly {
    return new DOMRectReadOnly(x, y, width, height);
  }

  get top(): number {
    return Math.min(this.y, this.y + this.height);
  }

  get right(): number {
    return Math.max(this.x, this.x + this.width);
  }

  get bottom(): number {
    return Math.max(this.y, this.y + this.height);
  }

  get left(): number {
    return Math.min(this.x, this.x + this.width);
  }
}

export class DOMRect extends DOMRectReadOnly {
  static override fromRect({ x, y, width, height }: Partial<Rect> = {}): DOMRect {
    return new DOMRect(x, y, width, height);
  }
}

export class DOMRectList extends PlatformObject {
  private readonly rects: DOMRect[];

  constructor(rects: Rect[]) {
    super();
    this.rects = rects.map((rect) => DOMRect.fromRect(rect));
  }

  get length(): number {
    return this.rects.length;
  }

  item(index: number): DOMRect | null {
    return this.rects[index] ?? null;
  }
}
