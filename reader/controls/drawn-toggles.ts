// Checkboxes and radios that a page draws by itself: in place of an input that a script has taken out of sight, or with none at all.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { perNode } from "../page/per-node.ts";
import { isNode } from "../page/tree.ts";
import { addUpAll, type Branch, findBranch, isBranch, visit } from "../tree/branch.ts";
import { type ControlKind, isToggle } from "../tree/control.ts";
import { isInsideControl, standsInForField } from "./clickables.ts";
import { faceOf, MAX_BUTTON_LENGTH, place, showsHand } from "./faces.ts";
import { mayBeIcon } from "./icons.ts";
import { declaredKind, nativeKind } from "./kinds.ts";
import { stateOfSwitch } from "./switches.ts";
import { namesRadio, stateOfBox } from "./ticked-boxes.ts";

/** With more words, a box is a row that has a switch in it. */
const MAX_SWITCH_LENGTH = 40;

const namesToggle = hasClassLike(/check|radio|switch|toggle/i);

/** `kind` is the one that the branch declares. Says whether it is such a toggle. */
export function attachDrawnToggle(branch: Branch, kind: ControlKind | null): boolean {
  const { node } = branch;
  if (kind === null && attachInputDrawnBy(branch)) return true;
  if (!isToggleByLooks(branch, kind)) return false;
  place(namesRadio(node.classes) ? "radio" : "checkbox", node, faceOf(branch, "checkbox")!, branch);
  return true;
}

function attachInputDrawnBy(branch: Branch): boolean {
  const input = branch.textLength <= MAX_BUTTON_LENGTH ? inputDrawnBy(branch.node) : null;
  if (!input || findBranch(branch, ({ control }) => control !== null && declaredKind(control.branch) !== null)) return false;
  visit(branch, (each) => void (each.control = null));
  place(nativeKind(input)!, input, branch, branch);
  addUpAll(branch);
  return true;
}

/** The input that an element is drawn for, if it is. It comes just after that, and listens in its place. */
export const inputDrawnBy = (node: PageNode): PageNode | null =>
  (node.takesClicks && namesToggle(node.classes) && node.parent && inputsBefore(node.parent).get(node)) || null;

const inputsBefore = perNode((parent) => {
  const children = parent.children().filter(isNode);
  const pairs = children.slice(1).map((next, at) => [next, children[at]] as const);
  return new Map(pairs.filter(([, input]) => isUnlabelledAndGone(input)));
});

const isUnlabelledAndGone = (input: PageNode): boolean =>
  input.name === "input" && isToggle(nativeKind(input)!) && !input.isRendered && !input.labels().some((label) => label.isRendered);

function isToggleByLooks(branch: Branch, kind: ControlKind | null): boolean {
  const { node, role, textLength, controlCount } = branch;
  if (textLength > MAX_SWITCH_LENGTH || controlCount > 0 || role !== "" || !node.document.runsScripts) return false;
  const isEmptyBox = (each: Branch): boolean => each.textLength === 0 && !mayBeIcon(each.node);
  const mayBeSwitch = branch.branches.length + textLength === 0 || branch.children.some((child) => isBranch(child) && isEmptyBox(child));
  if (!mayBeSwitch && textLength > 1) return false;
  const isPressed = kind === null ? node.takesClicks || showsHand(node) : node.name === "button" && !node.hasAttr("aria-expanded");
  if (!isPressed || node.labelledField || ((mayBeSwitch ? stateOfSwitch(node) : null) ?? stateOfBox(node)) === null) return false;
  return !isInsideControl(branch) && !standsInForField(branch);
}
