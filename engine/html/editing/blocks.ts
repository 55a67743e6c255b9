import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";

/**
 * Departure: `contents` and the inline kinds that are newer than the standard make no block either, as they break no line.
 * https://w3c.github.io/editing/docs/execCommand/#block-node
 */
export function isBlock(node: Node | null): boolean {
  return isElement(node) && !/^(inline|contents|none)/.test(computedValue(node, "display"));
}

/** The innermost block that holds a node, or else the host. */
export function blockOf(node: Node, host: Element): Element {
  for (let at: Node | null = node; at && at !== host; at = at.parentNode) if (isBlock(at)) return at as Element;
  return host;
}

/** What is in no line, and so is passed over by the caret. */
export function isOutOfLines(node: Node, host: Element): boolean {
  for (let at: Node | null = node; at && at !== host; at = at.parentNode) {
    if (isElement(at) && computedValue(at, "display") === "none") return true;
  }
  return false;
}
