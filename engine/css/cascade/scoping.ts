// https://drafts.csswg.org/css-cascade-6/#scoped-styles
// Departure: of two rules, the one whose scope is nearer does not win for it.
import type { Element } from "../../dom/element.ts";
import { compileSelectors, modeOf, type Matcher } from "../selectors/compile.ts";
import { parseSelectorList } from "../selectors/parse.ts";

/** The selectors of an `@scope` rule's roots, and of its limits if it has any. */
export function boundsOfScope(prelude: string): { roots: string; limits: string | undefined } {
  return { roots: prelude.match(/^\((.*?)\)(?:\s*to\b|$)/s)?.[1] ?? "*", limits: prelude.match(/(?:^|[\s)])to\s*\((.*)\)$/s)?.[1] };
}

/** Gives the test of whether an element has a root above it with no limit between them. */
export function withinLimits(roots: string, limits: string): (element: Element) => boolean {
  let tests: Matcher[] | undefined;
  return (element) => {
    const [isRoot, isLimit] = (tests ??= [roots, limits].map((text) => {
      const selectors = parseSelectorList(text);
      return selectors ? compileSelectors(selectors, modeOf(element.nodeDocument)) : () => false;
    }));
    const passed: Element[] = [];
    let root: Element | null = element;
    for (; root && !isRoot(root); root = root.parentElement) passed.push(root);
    return root !== null && !passed.some((each) => isLimit(each, root));
  };
}
