import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Node } from "../node.ts";
import type { Point } from "./boundary.ts";

// https://dom.spec.whatwg.org/#interface-abstractrange
export abstract class AbstractRange<End extends Point = Point> extends PlatformObject {
  readonly start: End;
  readonly end: End;

  constructor(start: End, end: End) {
    super();
    this.start = start;
    this.end = end;
  }

  get startContainer(): Node {
    return this.start.node;
  }

  get startOffset(): number {
    return this.start.offset;
  }

  get endContainer(): Node {
    return this.end.node;
  }

  get endOffset(): number {
    return this.end.offset;
  }

  get collapsed(): boolean {
    return this.start.node === this.end.node && this.start.offset === this.end.offset;
  }
}
