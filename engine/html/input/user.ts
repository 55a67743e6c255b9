// What a person does to a page, as the whole sequences of events that a browser makes of it.
import { computedValue, isRendered } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { childrenOf } from "../../dom/tree.ts";
import { FileList } from "../../file/file-list.ts";
import type { File } from "../../file/file.ts";
import { normalizeNewlines } from "../../../base/strings.ts";
import { currentEditor, cutToFit, editorOf, requestEdit, type Editor } from "../editing/editor.ts";
import { announceChoice, type HTMLInputElement } from "../elements/html-input-element.ts";
import type { HTMLOptionElement } from "../elements/html-option-element.ts";
import type { HTMLSelectElement } from "../elements/html-select-element.ts";
import { focus, focusedElement } from "../focus/focus.ts";
import { submitImplicitly } from "../forms/submission.ts";
import { TextControl } from "../forms/text-control.ts";
import { BACKSPACE, ENTER, keyFor, pressKey, SELECT_ALL } from "./keyboard.ts";
import { pauseForFrame } from "./pause.ts";
import { pressAndRelease } from "./pointer.ts";
import { fireSyntheticClick } from "./synthetic-click.ts";

export function click(element: Element): void {
  pressAndRelease(element.hasActivationBehavior() ? element : innermostLabel(element));
}

/** A person aims at the words, so the listener may be on something inside a tab or a list item. */
function innermostLabel(element: Element): Element {
  const showsText = (node: Node): boolean => (isText(node) || (isElement(node) && isRendered(node))) && /\S/.test(node.textContent!);
  for (let at = element; ;) {
    const [only, ...others] = childrenOf(at).filter(showsText);
    if (others.length || !isElement(only) || computedValue(only, "pointer-events") === "none") return at;
    at = only;
  }
}

/** Replaces the content of an input, a text area or an editable region. */
export function typeText(element: Element, text: string): void {
  const editor = clickInto(element);
  if (isHtml(element, "input") && !element.takesTyping) return pickValue(element, text);
  if (!editor) return;

  if (editor.element instanceof TextControl) fillControl(editor, normalizeNewlines(text));
  else fillRegion(editor, normalizeNewlines(text));
  // A person would go on to something else. The focus stays, so that a list of suggestions stays open.
  if (editor.element instanceof TextControl) editor.element.commitEdits();
}

/** The page may answer the click by moving the focus to the field that really takes the text. One that merely kept it does not. */
function clickInto(element: Element): Editor | null {
  const before = focusedElement(element.nodeDocument);
  pressAndRelease(element);
  const focused = focusedEditor(element);
  if (focused && focused.element !== before) return focused;
  focus(element);
  return editorOf(element);
}

function focusedEditor(near: Element): Editor | null {
  const focused = focusedElement(near.nodeDocument);
  return focused && editorOf(focused);
}

/** For a slider or a colour well. */
function pickValue(input: HTMLInputElement, value: string): void {
  const before = input.value;
  if (input.inputType.mode === "value" && input.isMutable) input.value = value;
  if (input.value !== before) announceChoice(input);
}

function fillControl(editor: Editor, text: string): void {
  editor.selectAll();
  if (text) typeRun(editor, text);
  else erase(editor);
}

/** An editor that keeps its own document has its own idea of everything, and so is asked by the keys. */
function fillRegion(editor: Editor, text: string): void {
  const host = editor.element;
  if (!editor.isEmpty) pressKey(host, SELECT_ALL, () => editor.selectAll());
  erase(editor);
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) startParagraph(editor);
    pauseForFrame(host.nodeDocument);
    typeRun(editor, line);
  }
}

/** No Enter key goes with it, as a chat box would send the message. */
function startParagraph(editor: Editor): void {
  pauseForFrame(editor.element.nodeDocument);
  requestEdit(editor, "insertParagraph");
}

function erase(editor: Editor): void {
  if (!editor.isEmpty) pressKey(editor.element, BACKSPACE, () => requestEdit(editor, "deleteContentBackward"));
}

/**
 * One key brings all the text that fits, so that the page renders and searches once, and a field whose value the page sets back
 * later loses nothing. Where the page takes the key for itself, as an input mask does, the next character gets a key of its own.
 */
function typeRun(first: Editor, text: string): void {
  const document = first.element.nodeDocument;
  let editor = first;
  for (let rest = text; rest;) {
    const character = String.fromCodePoint(rest.codePointAt(0)!);
    const before = focusedElement(document);
    let typed = character;
    const isAllowed = pressKey(editor.element, keyFor(character), () => {
      typed = cutToFit(rest, editor.room);
      if (typed) requestEdit(editor, "insertText", typed);
    });
    rest = rest.slice(typed.length);
    // A code split over several boxes goes on in the next one.
    const next = (focusedElement(document) !== before && focusedEditor(editor.element)) || editor;
    if (isAllowed && (!typed || next.element === editor.element)) return;
    editor = next;
  }
}

export function selectOptions(select: HTMLSelectElement, options: readonly HTMLOptionElement[]): void {
  pressAndRelease(select);
  const selected = new Set(select.selectedOptions.members());
  if (select.isDisabled || (selected.size === options.length && options.every((option) => selected.has(option)))) return;
  select.selectOnly(options);
  announceChoice(select);
}

export function chooseFiles(input: HTMLInputElement, files: readonly File[]): void {
  pressAndRelease(input);
  input.files = new FileList(() => files);
  announceChoice(input);
}

export function pressEnter(element: Element): void {
  const document = element.nodeDocument;
  focus(element);
  pressKey(element, ENTER, () => actOnEnter(focusedElement(document) ?? element));
}

function actOnEnter(element: Element): void {
  if ((isHtml(element, "input") && !element.inputType.isButton) || isHtml(element, "select")) {
    if (element instanceof TextControl) element.commitEdits();
    if (element.form) submitImplicitly(element.form);
  } else if (element.hasActivationBehavior()) fireSyntheticClick(element, { isTrusted: true });
  else {
    const editor = currentEditor(element.nodeDocument);
    if (editor) requestEdit(editor, isHtml(element, "textarea") ? "insertLineBreak" : "insertParagraph");
  }
}
