// https://drafts.csswg.org/selectors/#relational
// css-select's own `:has()` holds on to the last element that it tried. Compiled selectors outlive a page, and would keep all of it.
import type { Element } from "../../dom/element.ts";
import { isElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { findDescendant } from "../../dom/tree.ts";
import type { ComplexSelector } from "./parse.ts";
import type { ElementTest } from "./pseudo-classes.ts";

/** The element that a relative selector starts from, while it is being tried. */
export interface Anchor {
  element: Element | null;
}

/** `selector` begins with a combinator, and `matches` tells whether it leads from the anchor to an element. */
export function relationTest(selector: ComplexSelector, anchor: Anchor, matches: ElementTest): ElementTest {
  const combinators = selector.filter(({ kind }) => kind === "combinator").map(({ name }) => name);
  const goesDown = (combinator: string): boolean => combinator === " " || combinator === ">";
  const startsWithin = goesDown(combinators[0]);
  const goesDeeper = combinators[0] === " " || combinators.slice(1).some(goesDown);
  const mostTried = startsWithin || combinators.includes("~") ? Infinity : combinators.length;

  function search(first: Node | null): boolean {
    for (let node = first, tried = 0; node && tried < mostTried; node = node.nextSibling) {
      if (!isElement(node)) continue;
      if (matches(node) || (goesDeeper && findDescendant(node, matches))) return true;
      tried++;
    }
    return false;
  }

  return (element) => {
    anchor.element = element;
    try {
      return search(startsWithin ? element.firstChild : element.nextSibling);
    } finally {
      anchor.element = null;
    }
  };
}
