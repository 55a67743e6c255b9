// A person replaces what a field holds.
import { normalizeNewlines } from "../../../base/strings.ts";
import { MOST_KEYING_MS, MOST_KEYS, PASTE_MS, withoutLastBreaks } from "../../../base/typing.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { blockOf } from "../editing/blocks.ts";
import { cutToFit, editorOf, requestEdit, type Editor } from "../editing/editor.ts";
import { focus, focusedElement } from "../focus/focus.ts";
import { TextControl } from "../forms/text-control.ts";
import { paste } from "../transfer/clipboard-actions.ts";
import { DataTransfer } from "../transfer/data-transfer.ts";
import { pickValue } from "./choice-keys.ts";
import type { Gesture } from "./gesture.ts";
import { KEY_PAUSE_MS, keyFor, pressKey } from "./keyboard.ts";
import { mayScriptListen } from "./listening.ts";
import { pauseForFrame } from "./pause.ts";
import { pressAndRelease } from "./pointer.ts";

/** For an input, a text area or an editable region. */
export function* typeText(element: Element, given: string): Gesture {
  if (isHtml(element, "input") && !element.takesTyping) {
    focus(element);
    return pickValue(element, given);
  }
  const field = yield* clickInto(element);
  const text = normalizeNewlines(isHtml(field, "input") ? withoutLastBreaks(given) : given);
  const keysUntil = goesKeyByKey(field, text) ? performance.now() + MOST_KEYING_MS : 0;
  const editor = editorOf(field);
  if (editor) selectEverything(editor);
  // Text is typed over the old. Backspace could take the field with it, as it does a block of an editor.
  if (editor && !editor.isEmpty && !text) pressKey(field, keyFor("Backspace"), () => requestEdit(editor, "deleteContentBackward"));
  const isPasted = editor && text && takesCode(field) && (yield* pasteText(field, text));
  const last = isPasted
    ? field
    : yield* editor && !(field instanceof TextControl) ? typeLines(editor, text, keysUntil) : typeRun(field, text, keysUntil);
  if (last instanceof TextControl) last.commitEdits();
}

/** The page may answer the click by moving the focus to the field that really takes the text. One that merely kept it does not. */
function* clickInto(element: Element): Generator<number, Element> {
  const before = focusedElement(element.nodeDocument);
  pressAndRelease(element);
  if (mayScriptListen(element)) yield KEY_PAUSE_MS;
  const focused = focusedElement(element.nodeDocument);
  if (focused && focused !== before && editorOf(focused)) return focused;
  focus(element);
  return element;
}

/** An editor of code would indent the lines again, close their brackets and complete their words. */
function takesCode(field: Element): boolean {
  const isLiteral = field.attr("spellcheck") === "false" && /^(off|false)$/.test(field.attr("autocorrect") ?? "");
  return isLiteral && !isHtml(field, "input") && !/^(combobox|spinbutton)$/.test(field.attr("role") ?? "") && mayScriptListen(field);
}

/** Gives false if the page refused it. */
function* pasteText(field: Element, text: string): Generator<number, boolean> {
  const data = new DataTransfer();
  data.setData("text/plain", text);
  // What the selection has set going must not pass for an answer.
  yield KEY_PAUSE_MS;
  const { contentVersion } = field.nodeDocument;
  if (paste(field, data)) return true;
  yield PASTE_MS;
  return field.nodeDocument.contentVersion !== contentVersion;
}

function goesKeyByKey(field: Element, text: string): boolean {
  // Half of a date, or "1.", is no value, and a page would write that nothing back.
  const needsWhole = isHtml(field, "input") && !field.inputType.isText && /\D/.test(text);
  return text.length <= MOST_KEYS && !text.includes("\n") && !needsWhole && mayScriptListen(field);
}

/** An editor that keeps its own document has its own idea of everything, and so is asked by the keys. */
function selectEverything(editor: Editor): void {
  const { element } = editor;
  // Control+A in one section of a date would select them all.
  if (isHtml(element, "input") || element.attr("role") === "spinbutton") return editor.selectAll();
  // A text area may be the hidden one of such an editor, which is empty whatever the document holds.
  if (editor.isEmpty && !isHtml(element, "textarea")) editor.selectAll();
  else pressKey(element, keyFor("a", ["Control"]), () => editor.selectAll());
  pauseForFrame(element.nodeDocument);
}

/** No Enter key goes between the lines, as a chat box would send the message. */
function* typeLines(editor: Editor, text: string, keysUntil: number): Generator<number, Element> {
  let field = editor.element;
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) {
      pauseForFrame(field.nodeDocument);
      startLine(editorOf(field) ?? editor);
      pauseForFrame(field.nodeDocument);
    }
    field = yield* typeRun(followFocus(field), line, keysUntil);
  }
  return field;
}

/**
 * Text that stands bare in its host gets a line break, as from Shift+Enter. Such a host may itself be one block of an editor that
 * takes Enter for itself, and so never expects a block inside, and drops one when it saves.
 */
function startLine(editor: Editor): void {
  const { element: host } = editor;
  const { range } = selectionStateOf(host.nodeDocument);
  requestEdit(editor, range && blockOf(range.startContainer, host) === host ? "insertLineBreak" : "insertParagraph");
}

/**
 * Each key goes to whatever has the focus by then. After `keysUntil`, a key that the page lets through brings all the text that fits.
 * Gives the field that got the last one.
 */
function* typeRun(first: Element, text: string, keysUntil: number): Generator<number, Element> {
  let field = first;
  for (let rest = text; rest && field.isConnected;) {
    const isKeyed = performance.now() < keysUntil;
    const character = String.fromCodePoint(rest.codePointAt(0)!);
    let typed = character;
    pressKey(field, keyFor(character), () => {
      const editor = editorOf((field = followFocus(field)));
      if (!editor) return;
      const fitting = cutToFit(isKeyed ? character : rest, editor.room);
      if (fitting) requestEdit(editor, "insertText", fitting);
      if (!isKeyed) typed = fitting || rest;
    });
    rest = rest.slice(typed.length);
    if (!rest) break;
    yield KEY_PAUSE_MS;
    field = followFocus(field);
  }
  return field;
}

/** A code that is split over several boxes goes on in the next, and replaces what fills it. */
function followFocus(field: Element): Element {
  const focused = focusedElement(field.nodeDocument) ?? field;
  const editor = focused === field ? null : editorOf(focused);
  if (editor?.room === 0) editor.selectAll();
  return editor ? focused : field;
}
