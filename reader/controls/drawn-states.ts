// States that a page gives a control only by a class or by its looks.
import { hasClassLike, perClassList } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { closestNode } from "../page/tree.ts";
import { colorNameOf } from "../text/color-names.ts";
import { type Branch, isBranch } from "../tree/branch.ts";
import { type Control, type ControlKind, takesText } from "../tree/control.ts";
import { opacityOf } from "../visibility/values.ts";
import { mayBeIcon } from "./icons.ts";
import { stateOfBox } from "./ticked-boxes.ts";

const MAX_NEIGHBOURS = 30;

export const hasInvalidClass = hasClassLike(/^(is-invalid|has-error|(input|field)[-_]+error|error|invalid)$/);
export const hasSelectedClass = hasClassLike(/(^|[a-z]--?|__|^is-?)(?<!(not|un|non?|icon)-)(selected|checked)$/i);
const hasClassOfDeed = hasClassLike(/(^|--|^is-?)(liked|(up|down)?voted|favou?rited|bookmarked|starred)$/);
const isSwitchedOn = perClassList(
  (names) => names.some((name) => /switch|toggle/i.test(name)) && names.some((name) => /(^|-)on$/.test(name)),
);
const hasActiveClass = hasClassLike(/(^|--|^is-?|(tab|item|btn|button)-|^(?!in|un|no)[a-z]{2,3}-)active$/);
const hasDisabledClass = hasClassLike(/(^|--|^is-?|(btn|button|item|link|state)-)disabled$/i);

/** It can still be pressed, since its looks prove nothing. */
export function looksDisabled({ kind, node, branch }: Control): boolean {
  if (kind !== "link" && kind !== "button") return false;
  if (hasDisabledClass(node.classes) || (isAllOfItem(branch) && hasDisabledClass(branch.parent!.node.classes))) return true;
  return node.style("cursor") === "not-allowed" || isGreyedOut(node, kind);
}

/** One that is clear shows when its neighbour is hovered over. */
function isGreyedOut(node: PageNode, kind: ControlKind): boolean {
  const isShut = (each: PageNode | null): boolean => each?.style("pointer-events") === "none";
  const isPale = (each: PageNode): boolean => each.mayConceal && opacityOf(each) > 0.1 && opacityOf(each) < 0.7;
  // A part of a form may be greyed out as a whole.
  const pale = isPale(node) ? node : kind === "button" && isShut(node) ? closestNode(node, isPale) : null;
  return pale !== null && isShut(pale) && !isShut(pale.parent);
}

export const isCurrent = (node: PageNode): boolean => !/^(false|)$/.test(node.attr("aria-current") ?? "");
const isAllOfItem = ({ parent, textLength }: Branch): boolean => parent?.tag === "li" && parent.textLength === textLength;
export const isActiveItem = (branch: Branch): boolean => isOnlyActive(branch) || (isAllOfItem(branch) && isOnlyActive(branch.parent!));

/** For a choice or a tab whose page tells its state by a class alone. */
export function looksSelected({ kind, node, branch }: Control): boolean {
  if (kind !== "button" || ["selected", "pressed", "expanded", "haspopup"].some((state) => node.hasAttr(`aria-${state}`))) return false;
  return (
    hasSelectedClass(node.classes) ||
    hasClassOfDeed(node.classes) ||
    isSwitchedOn(node.classes) ||
    isActiveItem(branch) ||
    isCurrent(node) ||
    holdsTickedBox(branch)
  );
}

/** A row that is pressed as a whole may draw a checkbox or a radio at one end. */
function holdsTickedBox({ children, textLength }: Branch): boolean {
  const boxes = textLength > 1 && children.length > 1 && children.length <= MAX_NEIGHBOURS ? children.filter(isBranch) : [];
  return [boxes[0], boxes.at(-1)].some((box) => box && box.textLength <= 1 && !mayBeIcon(box.node) && stateOfBox(box.node) === true);
}

/** Where several have the class, it means that they are enabled. */
function isOnlyActive({ node, parent }: Branch): boolean {
  if (!hasActiveClass(node.classes) || node.attr("role") === "menuitem" || !parent) return false;
  const group = parent.tag === "li" && parent.parent ? parent.parent : parent;
  const near = firstBranchesOf(group).flatMap((each) => (each.tag === "li" && each.node !== node ? firstBranchesOf(each) : each));
  return !near.some((each) => each.node !== node && each.node.name === node.name && hasActiveClass(each.node.classes));
}

export const firstBranchesOf = (parent: Branch | null): Branch[] => parent?.children.slice(0, MAX_NEIGHBOURS).filter(isBranch) ?? [];

/** A page may tell a wrong value by that alone. */
export const hasRedBorder = ({ kind, node }: Control): boolean =>
  (takesText(kind) || kind === "select") &&
  node.document.runsScripts &&
  colorNameOf(node.style("border-top-color")) === "red" &&
  pixelsOf(node, "border-top-width") > 0 &&
  !node.is("focused");
