import type { Element } from "../../dom/element.ts";
import { Range } from "../../dom/ranges/range.ts";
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
