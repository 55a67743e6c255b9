import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { comparePoints } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { edgeOf, isAtomic, placeCaret } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { TextControl } from "../forms/text-control.ts";
import { isEditable } from "./editable.ts";

/** A click leaves the caret after what was aimed at, and a second click selects that. */
export function placeCaretByPointer(element: Element, words: Range | undefined, clicks: number): void {
  if (element instanceof TextControl) {
    if (element.takesTyping) element.selectBetween(clicks > 1 ? 0 : Infinity, Infinity);
  } else if (words?.startContainer.isConnected && clicks > 1)
    selectionStateOf(element.nodeDocument).select(new Range(words.start, words.end));
  else if (isEditable(element) && !isAtomic(element)) placeCaret(words?.startContainer.isConnected ? words.end : edgeOf(element, "end"));
}

/** A drag from some words to others selects both, and all between them. */
export function selectByDragging(element: Element, from: Range, to: Range): void {
  const [one, other] = [from.startContainer, to.startContainer];
  if (!one.isConnected || one.treeRoot !== other.treeRoot) return;
  if (flatAncestry(element).some((each) => computedValue(each, "user-select") === "none") && !isEditable(element)) return;
  if (!fireEvent(one, "selectstart", { bubbles: true, cancelable: true })) return;
  const [first, last] = comparePoints(from.start, to.start) <= 0 ? [from, to] : [to, from];
  selectionStateOf(element.nodeDocument).select(new Range(first.start, last.end));
}
