// One face for the two things that take typing: a text control and an editable region.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import type { Node } from "../../dom/node.ts";
import type { Range } from "../../dom/ranges/range.ts";
import { StaticRange } from "../../dom/ranges/static-range.ts";
import { descendantText } from "../../dom/tree.ts";
import { selectContentsOf } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { InputEvent } from "../../uievents/input-event.ts";
import { focusedElement } from "../focus/focus.ts";
import { TextControl } from "../forms/text-control.ts";
import { outdent } from "./block-formats.ts";
import { contentEditableState, editingHostOf } from "./editable.ts";
import { formatTyped, overridesAt } from "./inline-formats.ts";
import { deleteRange, insertLineBreak, insertParagraph, insertText, isOnEmptyItem, offsetBeside, rangeToDelete } from "./region-edits.ts";
import { undoHistoryOf } from "./undo-history.ts";

// https://w3c.github.io/input-events/#interface-InputEvent-Attributes
export type InputType =
  "insertText" | "insertFromPaste" | "insertParagraph" | "insertLineBreak" | "deleteContentBackward" | "deleteContentForward";

export interface Editor {
  /** Where its events go. */
  readonly element: Element;
  readonly isEmpty: boolean;
  /** How much text would fit in place of the selection. */
  readonly room: number;
  selectAll(): void;
  targetRanges(type: InputType): StaticRange[];
  /** Gives false if there was nothing to change. */
  apply(type: InputType, text: string): boolean;
}

/** What typing would go into now. */
export function currentEditor(document: Document): Editor | null {
  const focused = focusedElement(document);
  if (focused instanceof TextControl) return editorOf(focused);
  const { range } = selectionStateOf(document);
  return range && editorOf(range.startContainer);
}

export function editorOf(node: Node): Editor | null {
  if (node instanceof TextControl) return node.takesTyping && node.isMutable ? new ControlEditor(node) : null;
  const host = editingHostOf(node);
  return host && new RegionEditor(host);
}

/** An edit by a person, which the page may cancel or make itself. */
export function requestEdit(editor: Editor, inputType: InputType, data: string | null = null): void {
  if (offerEdit(editor.element, inputType, data, editor.targetRanges(inputType))) makeEdit(editor, inputType, data);
}

/** Gives false if the page has cancelled it. */
export function offerEdit(element: Element, inputType: string, data: string | null, targetRanges: StaticRange[]): boolean {
  const init = { bubbles: true, cancelable: true, composed: true, inputType, data, targetRanges };
  return dispatch(element, new InputEvent("beforeinput", init));
}

export function makeEdit(editor: Editor, inputType: InputType, data: string | null = null): void {
  const { element } = editor;
  if (undoable(element, inputType, () => editor.apply(inputType, data ?? ""))) announceEdit(element, inputType, data);
}

/** Gives what `edit` does. */
export function undoable<T>(field: Element, inputType: string, edit: () => T): T {
  let result!: T;
  undoHistoryOf(field.nodeDocument).record(field, inputType, () => (result = edit()));
  return result;
}

export function announceEdit(element: Element, inputType: string, data: string | null = null): void {
  dispatch(element, new InputEvent("input", { bubbles: true, composed: true, inputType, data }));
}

/** Never through the middle of a character. */
export function cutToFit(text: string, room: number): string {
  return text.slice(0, text.codePointAt(room - 1)! > 0xffff ? room - 1 : room);
}

class ControlEditor implements Editor {
  readonly element: TextControl;

  constructor(control: TextControl) {
    this.element = control;
  }

  get isEmpty(): boolean {
    return this.element.shownText === "";
  }

  get room(): number {
    return this.element.roomToType;
  }

  selectAll(): void {
    this.element.select();
  }

  targetRanges(): StaticRange[] {
    return [];
  }

  apply(type: InputType, text: string): boolean {
    const control = this.element;
    let [start, end] = control.selectedSpan;
    if (start === end && type === "deleteContentBackward") start = offsetBeside(control.shownText, start, true);
    if (start === end && type === "deleteContentForward") end = offsetBeside(control.shownText, end, false);
    const typed = type === "insertParagraph" || type === "insertLineBreak" ? "\n" : text;
    const fitting = cutToFit(control.localName === "input" ? typed.replace(/\n+/g, " ") : typed, this.room);
    if (start === end && !fitting) return false;
    control.typeOver(start, end, fitting);
    return true;
  }
}

class RegionEditor implements Editor {
  readonly element: Element;
  readonly room = Infinity;

  constructor(host: Element) {
    this.element = host;
  }

  get isEmpty(): boolean {
    // Editors keep an empty line open with a character that has no width.
    return !/[^\u200b\ufeff]/.test(descendantText(this.element));
  }

  selectAll(): void {
    selectContentsOf(this.element);
  }

  targetRanges(type: InputType): StaticRange[] {
    const range = this.rangeFor(type);
    return range ? [new StaticRange(range)] : [];
  }

  apply(type: InputType, text: string): boolean {
    const host = this.element;
    const range = this.rangeFor(type);
    if (!range || (type.startsWith("delete") && range.collapsed)) return false;
    if (type.startsWith("delete")) deleteRange(range, host);
    else if (type === "insertText") this.type(range, text);
    else if (type === "insertParagraph" && isOnEmptyItem(range, host)) outdent(range, host);
    else if (type === "insertFromPaste") {
      for (const [index, line] of text.split("\n").entries()) {
        if (index > 0) this.apply("insertParagraph", "");
        if (line) this.apply("insertText", line);
      }
    } else if (type === "insertParagraph" && contentEditableState(host) !== "plaintext-only") insertParagraph(range, host);
    else insertLineBreak(range, host);
    return true;
  }

  private type(range: Range, text: string): void {
    const overrides = overridesAt(range);
    insertText(range, this.element, text);
    formatTyped(selectionStateOf(this.element.nodeDocument).range!.end, text.length, this.element, overrides);
  }

  private rangeFor(type: InputType): Range | null {
    const { range } = selectionStateOf(this.element.nodeDocument);
    if (!range || !this.element.contains(range.commonAncestorContainer)) return null;
    return type.startsWith("delete") ? rangeToDelete(range, this.element, type === "deleteContentBackward") : range;
  }
}
