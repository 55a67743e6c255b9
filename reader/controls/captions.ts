// Captions that the markup does not tie to their control.
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { says } from "../text/words.ts";
import { findBranch, lineageOf, textOf, type Branch } from "../tree/branch.ts";
import { isToggle, type Control } from "../tree/control.ts";
import { authoredName, labelledBy } from "./accessible-name.ts";
import { dropButton } from "./faces.ts";
import { declaredKind, opensList } from "./kinds.ts";

const MAX_NODES_TO_LIST = 12;

/**
 * A field's caption may take clicks in order to pass the focus on, as a `label` does. It is no button of its own.
 * Gives the caption of each field that stands beside one.
 */
export function dropCaptionButtons(controls: readonly Control[]): Map<Control, Branch> {
  const named = new Set(controls.flatMap(({ node, kind }) => (kind === "link" ? [] : labelledBy(node).filter((each) => each !== node))));
  const captions = new Map<Control, Branch>();
  controls.forEach(({ node, branch, kind }, at) => {
    if (kind !== "button" || branch.node !== node || !branch.tag || declaredKind(branch) !== null) return;
    const label = wholeLabelIn(branch)?.node;
    const [before, after] = [controls[at - 1], controls[at + 1]];
    // A `label` can name neither a field in another tree, nor a control that is made of plain elements.
    const field = label && !label.labelledField ? fieldBeside(outermostWrapperOf(branch), before, after) : null;
    const isTied = label?.labelledField != null && [before?.node, after?.node].includes(label.labelledField);
    if (field && !captions.has(field)) captions.set(field, branch);
    else if (!isTied && !(named.has(node) && node.classes.names.some((name) => /label/i.test(name)))) return;
    dropButton(branch);
  });
  return captions;
}

function wholeLabelIn(branch: Branch): Branch | null {
  const label = branch.textLength > 0 ? findBranch(branch, ({ tag }) => tag === "label") : null;
  return label?.textLength === branch.textLength ? label : null;
}

function outermostWrapperOf(branch: Branch): Branch {
  while (branch.parent?.controlCount === 1 && branch.parent.textLength === branch.textLength) branch = branch.parent;
  return branch;
}

/** A checkbox stands before its caption, and any other field after it. */
function fieldBeside(caption: Branch, before: Control | undefined, after: Control | undefined): Control | null {
  const isItsOwn = ({ branch, node }: Control): boolean => {
    if (!lineageOf(branch).includes(caption.parent!)) return false;
    const name = authoredName(node);
    if (name === "") return node.labels().length === 0 && branch.textLength === 0;
    return says(name, textOf(caption));
  };
  const target = caption.node.attr("for");
  if (target !== null && after?.node.attr("id") === target && after.kind !== "link") return after;
  if (before && isToggle(before.kind) && before.branch.parent === caption.parent && isItsOwn(before)) return before;
  return after && after.kind !== "link" && (after.kind !== "button" || opensList(after.node) || target !== null) && isItsOwn(after)
    ? after
    : null;
}

/** The real list, out of sight, for which a button of plain elements is drawn. Labels are tied to that. */
export function hiddenListIn({ kind, node, branch }: Control): PageNode | null {
  if (kind !== "button" || node.name === "button" || branch.node !== node || !branch.tag) return null;
  const pending = node.children().filter(isNode);
  for (let at = 0; at < pending.length && at < MAX_NODES_TO_LIST; at++) {
    const each = pending[at];
    if (each.name === "select" || (each.name === "input" && each.attr("role") === "combobox")) return each;
    pending.push(...each.children().slice(0, MAX_NODES_TO_LIST).filter(isNode));
  }
  return null;
}
