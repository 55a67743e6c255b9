import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

/**
 * Always empty, since no media is fetched.
 * https://html.spec.whatwg.org/multipage/media.html#timeranges
 */
export class TimeRanges extends PlatformObject {
  readonly length = 0;

  start(index: number): never {
    throw new DOMException(`There is no time range at index ${index}.`, "IndexSizeError");
  }

  end(index: number): never {
    return this.start(index);
  }
}
