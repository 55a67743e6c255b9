import { isSameControl } from "../../reader/controls/numbering.ts";
import { isReadOnly } from "../../reader/controls/state.ts";
import { findBranch, textOf } from "../../reader/tree/branch.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import { findAgain, stale, type Target } from "../reading/lookup.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { Gesture } from "./click-description.ts";
import type { Scene } from "./scene.ts";

/** Of a longer text, such as the whole page's, a change says nothing about the target. */
const MAX_COMPARED = 200;

/** Resolves when the gesture may be made. The page runs on while a person decides, so afterwards the control must still be what it was. */
export async function approval({ shown, look, clicks }: Scene, { control, name }: Target, gesture: Gesture): Promise<void> {
  // A click into a field is no more than filling it does.
  const isEntering = typeof gesture === "string" && gesture !== "enter" && takesText(control.kind) && !isReadOnly(control.node);
  clicks.pressedLabel = control.label;
  if (!clicks.isOn || isEntering) return;
  const before = numbered(shown, control) ?? control;
  const other = typeof gesture === "object" ? gesture.from : undefined;
  const [again, otherAgain] = [finderOf(shown, before), other && finderOf(shown, other)];
  await clicks.pass(shown, before, gesture, async () => {
    const after = (await look()) === shown && again();
    const from = after && otherAgain?.();
    if (!after || (otherAgain && !from)) throw stale(name);
    return [after, from ? { ...(gesture as object), from } : gesture];
  });
}

const numbered = (shown: ShownPage, { id }: Control): Control | undefined => shown.outline.controls.find((each) => each.id === id);

/** A stand-in for what has no number is known by its text. */
function finderOf(shown: ShownPage, control: Control): () => Control | undefined {
  if (numbered(shown, control)) return () => findAgain(shown, control, isSameControl);
  const textNow = (): string | null => {
    const branch = findBranch(shown.outline.root, ({ node }) => node.id === control.branch.node.id);
    return branch && (branch.parent && branch.textLength <= MAX_COMPARED ? textOf(branch) : "");
  };
  const text = textNow();
  return () => {
    const node = shown.capture.node(control.id);
    return node && textNow() === text ? { ...control, node } : undefined;
  };
}
