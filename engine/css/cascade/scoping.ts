// https://drafts.csswg.org/css-cascade-6/#scoped-styles
import type { Element } from "../../dom/element.ts";
import { isDocument } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { addToGroup } from "../../../base/groups.ts";
import { compileSelectors, modeOf, type Matcher } from "../selectors/compile.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { sheetsOf } from "../sheets/tree-sheets.ts";
import { resolveNesting, type RuleSelectors, SCOPE_ROOT } from "./rule-selectors.ts";

/** Of an element that a selector does not match in any of its scopes. */
export const OUT_OF_SCOPE = -1;

/** An `@scope` rule. It outlives its page, with the index, and so holds no element. */
export class Scope {
  /** Whether its bounds can change although no attribute of an element or its ancestors does. */
  readonly isVolatile: boolean;
  private readonly isRoot: Matcher;
  private readonly isLimit: Matcher | null;

  /** `sheetId` is of the sheet's contents. `parent` and `outer` are of the rules that this one is in. */
  constructor(prelude: string, sheetId: number | undefined, parent: RuleSelectors | null, outer: Scope | null) {
    const roots = prelude.match(/^\((.*?)\)(?:\s*to\b|$)/s)?.[1];
    const limits = prelude.match(/(?:^|[\s)])to\s*\((.*)\)$/s)?.[1];
    const isRoot: Matcher = roots ? matcherOf(parent ? resolveNesting(roots, parent) : roots) : (node) => holdsSheet(node, sheetId);
    this.isVolatile = outer?.isVolatile || /[+~]|:(?!scope\b|where\b)/.test(`${prelude} ${parent?.text}`);
    this.isRoot = outer ? (node) => outer.distanceOf(node as Element, isRoot) !== OUT_OF_SCOPE : isRoot;
    this.isLimit = limits ? matcherOf(resolveNesting(limits, SCOPE_ROOT)) : null;
  }

  /** How many levels above the element is the nearest root, with no limit between them, for which `matches` holds. */
  distanceOf(element: Element, matches: Matcher): number {
    const passed: Element[] = [];
    for (let root: Element | null = element; root; passed.push(root), root = root.parentElement) {
      if (this.isRoot(root) && matches(element, root) && !passed.some((each) => this.isLimit?.(each, root!))) return passed.length;
    }
    return OUT_OF_SCOPE;
  }
}

function matcherOf(text: string): Matcher {
  let matcher: Matcher | undefined;
  return (subject, scope) => (matcher ??= compileSelectors(parseSelectorList(text) ?? [], modeOf(subject.nodeDocument)))(subject, scope);
}

/** By a tree's index, which is made anew when its sheets change: the contents of the sheets in each element. */
const holders = new WeakMap<object, Map<Node | null, number[]>>();

/** With no selector for its roots, a scope is the parent of its sheet's element. An adopted sheet's is the whole document. */
function holdsSheet(node: Node, sheetId: number | undefined): boolean {
  const tree = sheetsOf(node.treeRoot);
  if (isDocument(node.parentNode) && tree.adopted.some(({ contents }) => contents.id === sheetId)) return true;
  let held = holders.get(tree.index ?? tree);
  if (!held) {
    holders.set(tree.index ?? tree, (held = new Map()));
    for (const { owner, contents } of tree.owned) addToGroup(held, owner!.parentNode, contents.id);
  }
  return held.get(node)?.includes(sheetId!) ?? false;
}
