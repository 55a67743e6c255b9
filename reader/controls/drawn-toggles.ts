// A script may take a checkbox or a radio out of sight, and put a box of its own after it that listens in its place.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { isToggle } from "../tree/control.ts";
import { nativeKind } from "./kinds.ts";

const namesToggle = hasClassLike(/check|radio|switch|toggle/i);

const byParent = new WeakMap<PageNode, { version: number; inputs: Map<PageNode, PageNode> }>();

/** The input that an element is drawn for, if it is. */
export function inputDrawnBy(node: PageNode): PageNode | null {
  if (!node.takesClicks || !namesToggle(node.classes) || !node.parent) return null;
  const { parent, document } = node;
  if (byParent.get(parent)?.version !== document.version) {
    const children = parent.children().filter(isNode);
    const pairs = children.slice(1).map((next, at) => [next, children[at]] as const);
    byParent.set(parent, { version: document.version, inputs: new Map(pairs.filter(([, input]) => isUnlabelledAndGone(input))) });
  }
  return byParent.get(parent)!.inputs.get(node) ?? null;
}

const isUnlabelledAndGone = (input: PageNode): boolean =>
  input.name === "input" && isToggle(nativeKind(input)!) && !input.isRendered && !input.labels().some((label) => label.isRendered);
