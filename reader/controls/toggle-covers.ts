// A drawn checkbox may lay a ripple, or a larger target for fingers, over the real one. A press on that only ticks the box.
import type { Rectangle } from "../page/page-node.ts";
import type { Branch } from "../tree/branch.ts";
import { isToggle, type Control } from "../tree/control.ts";
import { authoredName } from "./accessible-name.ts";
import { dropButton } from "./faces.ts";
import { declaredKind } from "./kinds.ts";

export function dropToggleCovers(controls: readonly Control[]): void {
  controls.forEach((toggle, at) => {
    if (!isToggle(toggle.kind) || !toggle.branch.isConcealed) return;
    for (const { branch } of controls.slice(Math.max(0, at - 1), at + 2)) if (covers(branch, toggle.branch)) dropButton(branch);
  });
}

function covers(branch: Branch, toggle: Branch): boolean {
  const { node, control, parent, textLength } = branch;
  if (control?.kind !== "button" || parent !== toggle.parent || textLength > 0 || declaredKind(branch) !== null) return false;
  if (node.hasAttr("title") || authoredName(node) !== "" || !node.document.isDrawnAsMeant) return false;
  return holdsCentreOf(node.rectangle, toggle.node.rectangle);
}

function holdsCentreOf(outer: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [left, top] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
  return left > 0 && left < outer.width && top > 0 && top < outer.height;
}
