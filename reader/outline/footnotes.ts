// A footnote's reference becomes `[^1]`, and the note itself `[^1]: …`.
import type { PageNode } from "../page/page-node.ts";
import { filterBranches, findBranch, textOf, visit, type Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { erase } from "./repeats.ts";

export function markFootnotes(root: Branch, controls: readonly Control[]): void {
  const references = new Map<PageNode, { branches: Branch[]; name: string }>();
  for (const branch of controls.map((control) => control.branch).filter(isReference)) {
    const note = branch.node.document.root.findById(branch.control!.target!.replace(/^[^#]*#/, ""));
    const name = textOf(branch).match(/^[[(]?(\w{1,4})[\])]?$/)?.[1];
    if (note && name) references.set(note, { branches: [...(references.get(note)?.branches.slice(-100) ?? []), branch], name });
  }
  if (references.size === 0) return;
  visit(root, (branch) => {
    const reference = branch.tag && branch.flow === "block" && !branch.headingLevel ? references.get(branch.node) : undefined;
    if (!reference) return;
    for (const each of reference.branches) erase(each, `[^${reference.name}]`);
    for (const backLink of filterBranches(branch, (each) => each.control?.isInPage === true && each.textLength <= 3)) erase(backLink);
    branch.footnote = reference.name;
  });
}

function isReference(branch: Branch): boolean {
  if (!branch.control?.isInPage || branch.textLength > 6) return false;
  return branch.role === "doc-noteref" || branch.parent?.tag === "sup" || findBranch(branch, ({ tag }) => tag === "sup") !== null;
}
