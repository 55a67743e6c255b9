// A footnote's reference becomes `[^1]`, and the note itself `[^1]: …`.
import type { Element } from "../../engine/dom/element.ts";
import type { Control } from "../controls/control.ts";
import { filterBoxes, findBox, textOf, visit, type Box } from "./box.ts";
import { erase } from "./repeats.ts";

export function markFootnotes(root: Box, controls: readonly Control[]): void {
  const references = new Map<Element, { boxes: Box[]; name: string }>();
  for (const box of controls.map((control) => control.box).filter(isReference)) {
    const note = box.element.nodeDocument.getElementById(box.control!.target!.replace(/^[^#]*#/, ""));
    const name = textOf(box).match(/^[[(]?(\w{1,4})[\])]?$/)?.[1];
    if (note && name) references.set(note, { boxes: [...(references.get(note)?.boxes.slice(-100) ?? []), box], name });
  }
  if (references.size === 0) return;
  visit(root, (box) => {
    const reference = box.tag && box.flow === "block" && !box.headingLevel ? references.get(box.element) : undefined;
    if (!reference) return;
    for (const each of reference.boxes) erase(each, `[^${reference.name}]`);
    for (const backLink of filterBoxes(box, (each) => each.control?.isInPage === true && each.textLength <= 3)) erase(backLink);
    box.footnote = reference.name;
  });
}

function isReference(box: Box): boolean {
  if (!box.control?.isInPage || box.textLength > 6) return false;
  return box.role === "doc-noteref" || box.parent?.tag === "sup" || findBox(box, ({ tag }) => tag === "sup") !== null;
}
