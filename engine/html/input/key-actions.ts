// What a browser does about a key that the page has let through.
import { clientSizeOf, scrollerAround, scrollPositionOf, scrollTo } from "../../css/geometry/scrolling.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { viewportOf } from "../../layout/queries.ts";
import { selectContentsOf } from "../../selection/caret.ts";
import { moveCaret } from "../editing/caret-keys.ts";
import { placeCaretByPointer } from "../editing/caret-placing.ts";
import { requestFormat, requestStep } from "../editing/commands.ts";
import { isEditable } from "../editing/editable.ts";
import { type Editor, editorOf, makeEdit, requestEdit } from "../editing/editor.ts";
import type { HTMLDialogElement } from "../elements/html-dialog-element.ts";
import { fixUpFocus, focusByPointer, focusedElement, innermostDocument } from "../focus/focus.ts";
import { firstFocusable, focusableAreaFor, modalDialogsOf } from "../focus/focusable.ts";
import { moveFocusInOrder } from "../focus/sequential.ts";
import { submitImplicitly } from "../forms/submission.ts";
import { TextControl } from "../forms/text-control.ts";
import { hideTopmostPopover } from "../popovers/popover.ts";
import { copySelection, paste } from "../transfer/clipboard-actions.ts";
import type { Aim } from "./aim.ts";
import { chooseByKey } from "./choice-keys.ts";
import type { Gesture } from "./gesture.ts";
import { fireKey, type Key, keyFor, pressKey } from "./keyboard.ts";
import { pauseForFrame } from "./pause.ts";
import { openContextMenu } from "./pointer.ts";
import { fireSyntheticClick } from "./synthetic-click.ts";

/** A hand's pace, which sees a short transition to its end. */
const BEAT_MS = 60;
/** An editor may learn where the caret is only once it has come to rest. */
const CARET_MS = 250;
const LINE = 40;
const FORMAT_KEYS = new Map(Object.entries({ b: "bold", i: "italic", u: "underline" }));

/** Readies a place for keys, without a click. A field that has the focus keeps its caret. */
export function* focusOn({ element, words }: Aim): Gesture {
  const before = focusedElement(element.nodeDocument);
  // A widget may take its keys at a part of it, such as a slider's handle.
  focusByPointer((!words && !focusableAreaFor(element, before) && firstFocusable(element, () => true)) || element);
  if (words || before !== focusedElement(element.nodeDocument)) placeCaretByPointer(element, words, 1);
  pauseForFrame(element.nodeDocument);
  if (before !== focusedElement(element.nodeDocument) && isEditable(element)) yield CARET_MS;
}

/** Holds the modifiers down, presses a key, and lets go. */
export function* pressChord(top: Document, name: string, held: readonly string[]): Gesture {
  fixUpFocus(top);
  const document = innermostDocument(top);
  const body = document.bodyElement ?? document.documentElement;
  if (!body) return;
  const focused = (): Element => focusedElement(document) ?? body;
  const key = keyFor(name, held);
  for (const [at, modifier] of held.entries()) fireKey(body, "keydown", keyFor(modifier, held.slice(0, at + 1)));
  const pressedOn = focused();
  const isAllowed = pressKey(body, key, () => actOnKey(focused(), key));
  if (isAllowed && key.charCode === 32 && pressedOn === focused() && takesSpace(pressedOn)) click(pressedOn);
  for (const [at, modifier] of [...held.entries()].reverse()) fireKey(body, "keyup", keyFor(modifier, held.slice(0, at)));
  yield BEAT_MS;
}

const click = (element: Element): void => void (element.matchesState("disabled") || fireSyntheticClick(element, { isTrusted: true }));

function takesSpace(element: Element): boolean {
  if (isHtml(element, "input")) return element.inputType.isButton || element.isCheckable || element.type === "file";
  return isHtml(element, "button") || isHtml(element, "summary");
}

function actOnKey(element: Element, key: Key): void {
  const editor = editorOf(element);
  if (key.altKey || key.metaKey) return;
  if (key.key === "Tab") return key.ctrlKey ? undefined : moveFocusInOrder(element.nodeDocument, key.shiftKey ? -1 : 1);
  if (key.key === "Escape") return editor && holdsSearch(element) ? clearSearch(editor) : closeTopmost(element.nodeDocument);
  if (key.key === "ContextMenu" || (key.key === "F10" && key.shiftKey)) return openContextMenu(element);
  if (key.key === "Enter") return key.ctrlKey && editor ? undefined : actOnEnter(element, editor, key);
  if (key.ctrlKey && key.key.length === 1) return actOnShortcut(element, editor, key.key);
  if (editsDate(element, key)) return element.nodeDocument.scope?.report({ kind: "date-key-ignored" });
  if (chooseByKey(element, key) || (editor && edit(editor, key))) return;
  if (!takesSpace(element) || key.key !== " ") scrollByKey(element, key);
}

const editsDate = (element: Element, { key }: Key): boolean =>
  isHtml(element, "input") && element.isMutable && /^(date.*|time|month|week)$/.test(element.type) && /^(\d|ArrowUp|ArrowDown)$/.test(key);

function actOnEnter(element: Element, editor: Editor | null, { shiftKey }: Key): void {
  if ((isHtml(element, "input") && !element.inputType.isButton && element.type !== "file") || isHtml(element, "select")) {
    if (element instanceof TextControl) element.commitEdits();
    if (element.form) submitImplicitly(element.form);
  } else if (editor) requestEdit(editor, shiftKey || isHtml(element, "textarea") ? "insertLineBreak" : "insertParagraph");
  else if (element.hasActivationBehavior()) click(element);
}

function actOnShortcut(element: Element, editor: Editor | null, letter: string): void {
  if (letter === "c" || letter === "x") copySelection(element, letter === "x" ? "cut" : "copy");
  else if (letter === "v") paste(element);
  else if (/^[zyZ]$/.test(letter)) requestStep(element.nodeDocument, letter === "z" ? "undo" : "redo");
  else if (FORMAT_KEYS.has(letter)) requestFormat(element.nodeDocument, FORMAT_KEYS.get(letter)!);
  else if (letter === "a" && editor) editor.selectAll();
  else if (letter === "a" && element instanceof TextControl) element.select();
  else if (letter === "a") selectContentsOf(element.nodeDocument.bodyElement ?? element);
}

/** Gives false for a key that means nothing to an editor. */
function edit(editor: Editor, key: Key): boolean {
  if (key.charCode) requestEdit(editor, "insertText", key.key);
  else if (key.key === "Backspace" || key.key === "Delete") {
    const isBackward = key.key === "Backspace";
    if (key.ctrlKey) moveCaret(editor.element, { key: isBackward ? "ArrowLeft" : "ArrowRight", ctrlKey: true, shiftKey: true });
    requestEdit(editor, isBackward ? "deleteContentBackward" : "deleteContentForward");
  } else return moveCaret(editor.element, key);
  return true;
}

const holdsSearch = (element: Element): boolean => isHtml(element, "input") && element.type === "search" && element.value !== "";

/** As Chromium does. */
function clearSearch(editor: Editor): void {
  editor.selectAll();
  makeEdit(editor, "deleteContentBackward");
  fireEvent(editor.element, "search", { bubbles: true });
}

// https://html.spec.whatwg.org/multipage/interaction.html#close-requests
function closeTopmost(document: Document): void {
  if (hideTopmostPopover(document)) return;
  const dialog = modalDialogsOf(document).at(-1) as HTMLDialogElement | undefined;
  if (dialog && dialog.closedBy !== "none") dialog.requestClose();
}

function scrollByKey(element: Element, { key, shiftKey }: Key): void {
  if (!/^(Arrow|Page|Home$|End$| $)/.test(key)) return;
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const scroller = scrollerAround(element, isSideways ? "x" : "y");
  const screen = scroller === element.nodeDocument ? viewportOf(element.nodeDocument).height : clientSizeOf(scroller as Element).height;
  const distance = key.startsWith("Arrow") ? LINE : key === "Home" || key === "End" ? Number.MAX_SAFE_INTEGER : screen * 0.875;
  const change = /Up|Left|Home/.test(key) || (key === " " && shiftKey) ? -distance : distance;
  const { x, y } = scrollPositionOf(scroller);
  scrollTo(scroller, isSideways ? { x: x + change, y } : { x, y: y + change }, true);
}
