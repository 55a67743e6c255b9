// Decides which branches are controls, and of what kind.
import type { PageNode } from "../page/page-node.ts";
import { closestNode } from "../page/tree.ts";
import { hasWords } from "../text/words.ts";
import { findBranch, textOf, type Branch } from "../tree/branch.ts";
import { isToggle } from "../tree/control.ts";
import { attachClickable } from "./clickables.ts";
import { attachDrawnToggle } from "./drawn-toggles.ts";
import { faceOf, MAX_BUTTON_LENGTH, place } from "./faces.ts";
import { declaredKind, nativeKind } from "./kinds.ts";

/** Call once a branch's content is known. */
export function attachControl(branch: Branch): void {
  const { node } = branch;
  if (node.name === "label" && attachHiddenInput(branch, node.labelledField)) return;
  const kind = declaredKind(branch);
  if (attachDrawnToggle(branch, kind)) return;
  if (kind === null) return attachClickable(branch);
  if (
    isEmptySlot(branch) ||
    isLabelOfToggle(branch) ||
    (isToggle(kind) && branch.fieldCount > 0 && findBranch(branch, ({ control }) => control?.kind === kind))
  )
    return;
  const isCaption = kind === "button" && hasCaptionAroundControls(branch);
  const face = isCaption || (kind === "input" && branch.textLength > 0) ? branch.wrap(0, 0) : faceOf(branch, kind);
  if (face) place(kind, node, face, branch);
  if (isCaption) branch.labelOf = face!.control;
}

/** An option of a list may be the label of a real checkbox, which says all. */
const isLabelOfToggle = (branch: Branch): boolean =>
  branch.node.name === "label" &&
  findBranch(branch, ({ control }) => control !== null && isToggle(control.kind) && control.node === branch.node.labelledField) !== null;

/** An item of a menu whose own button is hidden, or a gap between two items. */
function isEmptySlot({ node, role, tag, textLength, branches }: Branch): boolean {
  if (
    role !== "menuitem" ||
    tag !== "li" ||
    textLength > 0 ||
    ["aria-label", "aria-labelledby", "title"].some((name) => node.hasAttr(name))
  )
    return false;
  return (
    !node.takesClicks &&
    branches.every((each) => each.branches.length === 0 && /spacer|separator|divider/.test(each.node.attr("class") ?? ""))
  );
}

/** A button with a link in its caption is written whole, and the link after it. One that holds a submenu is not. */
function hasCaptionAroundControls(branch: Branch): boolean {
  if (branch.controlCount === 0 || branch.textLength > MAX_BUTTON_LENGTH || branch.role === "combobox") return false;
  const isStructure = (each: Branch): boolean =>
    each.headingLevel > 0 || /^(ul|ol|table|td)$/.test(each.tag) || /^(group|menu)$/.test(each.role);
  return !findBranch(branch, isStructure) && hasWords(textOf(branch, MAX_BUTTON_LENGTH, (each) => each.control !== null));
}

function attachHiddenInput(label: Branch, input: PageNode | null): boolean {
  const kind = input && nativeKind(input);
  if (!kind || !(isToggle(kind) || kind === "file") || (input.isRendered && input.style("visibility") === "visible")) return false;
  if (label.fieldCount > 0 || isWrappedElsewhere(input, label.node)) return false;
  const face = label.wrap(0, 0);
  place(kind, input, face, label);
  return true;
}

/** A switch is drawn in the label that holds its input, and a second one only names it. */
function isWrappedElsewhere(input: PageNode, label: PageNode): boolean {
  const wrapper = closestNode(input, ({ name }) => name === "label");
  return wrapper !== null && wrapper !== label && wrapper.isRendered && wrapper.labelledField === input;
}
