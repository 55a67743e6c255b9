// Pages check, format and save a field when it is left.
import { isDisabled } from "../../reader/controls/state.ts";
import type { Outline } from "../../reader/outline/outline.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import type { Scene } from "./scene.ts";

/** A control may be enabled only once the field before it is left, as a person's click on it would do. */
export async function leaveFor({ driver }: Scene, { id, node }: Control): Promise<void> {
  if (!isDisabled(node) || !(await driver.isHeard(id))) return;
  await driver.leave(id);
  await driver.settle();
}

/** For the last field of a fill. It keeps the focus where leaving would close something that the agent may want next. */
export async function leaveLast({ driver, shown, look }: Scene, { id, kind }: Control, before: Outline): Promise<void> {
  const node = takesText(kind) && (await look()) === shown && shown.capture.node(id);
  if (!node || !node.is("focused") || offersChoices(node) || !(await driver.isHeard(id))) return;
  const { root, controls } = shown.outline;
  if (controls.length > before.controls.length || root.textLength > before.root.textLength) return;
  await driver.leave(id);
  await driver.settle();
  shown.leftField = id;
}

function offersChoices(field: PageNode): boolean {
  const hasPopup = ["aria-autocomplete", "aria-haspopup", "aria-expanded"].some((name) => field.hasAttr(name));
  return hasPopup || closestNode(field, (node) => /^(combobox|search|searchbox)$/.test(node.attr("role") ?? "")) !== null;
}
