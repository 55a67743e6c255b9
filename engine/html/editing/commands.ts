// https://w3c.github.io/editing/docs/execCommand/
import { Document } from "../../dom/document.ts";
import { selectContentsOf } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { asciiLowercase, normalizeNewlines } from "../../../base/strings.ts";
import { focusedElement } from "../focus/focus.ts";
import { TextControl } from "../forms/text-control.ts";
import { parseFragment } from "../parser/parse.ts";
import { copySelection } from "../transfer/clipboard-actions.ts";
import { designModeOf } from "./editable.ts";
import { announceEdit, currentEditor, makeEdit, type Editor } from "./editor.ts";
import { insertNodes } from "./region-edits.ts";

/** Commands that need something to type into. */
const EDITS = new Map<string, (editor: Editor, value: string) => void>([
  ["inserttext", insertLines],
  ["inserthtml", insertHtml],
  ["insertparagraph", (editor) => makeEdit(editor, "insertParagraph")],
  ["insertlinebreak", (editor) => makeEdit(editor, "insertLineBreak")],
  ["delete", (editor) => makeEdit(editor, "deleteContentBackward")],
  ["forwarddelete", (editor) => makeEdit(editor, "deleteContentForward")],
]);

const GENERAL_COMMANDS = new Map<string, (document: Document) => void>([
  ["selectall", selectAll],
  ["copy", copy],
]);

function insertLines(editor: Editor, text: string): void {
  const lines = editor.element instanceof TextControl ? [text] : normalizeNewlines(text).split("\n");
  for (const [index, line] of lines.entries()) {
    if (index > 0) editor.apply("insertParagraph", "");
    editor.apply("insertText", line);
  }
  announceEdit(editor.element, "insertText", text);
}

function insertHtml(editor: Editor, html: string): void {
  const { element } = editor;
  const fragment = parseFragment(element.nodeDocument.createHtmlElement("div"), html);
  if (element instanceof TextControl) return insertLines(editor, fragment.textContent!);
  insertNodes(selectionStateOf(element.nodeDocument).range!, element, fragment);
  announceEdit(element, "");
}

function selectAll(document: Document): void {
  const editor = currentEditor(document);
  if (editor) editor.selectAll();
  else if (document.bodyElement) selectContentsOf(document.bodyElement);
}

function copy(document: Document): void {
  const target = focusedElement(document) ?? document.bodyElement;
  if (target) copySelection(target, "copy");
}

/** Departure: no command formats text, and each says so when asked. */
export class EditingCommandsPartial extends Document {
  get designMode(): string {
    return designModeOf(this).isOn ? "on" : "off";
  }

  set designMode(value: string) {
    if (!/^(on|off)$/i.test(value)) return;
    designModeOf(this).isOn = asciiLowercase(value) === "on";
    this.documentElement?.stateChanged();
  }

  execCommand(command: string, _showUi: boolean, value: string): boolean {
    if (!this.queryCommandEnabled(command)) return false;
    const name = asciiLowercase(command);
    if (EDITS.has(name)) EDITS.get(name)!(currentEditor(this)!, value);
    else GENERAL_COMMANDS.get(name)!(this);
    return true;
  }

  queryCommandSupported(command: string): boolean {
    return EDITS.has(asciiLowercase(command)) || GENERAL_COMMANDS.has(asciiLowercase(command));
  }

  queryCommandEnabled(command: string): boolean {
    return EDITS.has(asciiLowercase(command)) ? currentEditor(this) !== null : this.queryCommandSupported(command);
  }

  queryCommandState(): boolean {
    return false;
  }

  queryCommandIndeterm(): boolean {
    return false;
  }

  queryCommandValue(): string {
    return "";
  }
}
