// https://drafts.csswg.org/css-highlight-api/
// Nothing is painted, so these only keep what a page puts in them.
import type { AbstractRange } from "../../dom/ranges/abstract-range.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

export class Highlight extends PlatformObject {
  readonly backing: Set<AbstractRange>;
  priority = 0;
  type = "highlight";

  constructor(...ranges: AbstractRange[]) {
    super();
    this.backing = new Set(ranges);
  }
}

export class HighlightRegistry extends PlatformObject {
  readonly backing = new Map<string, Highlight>();
}
