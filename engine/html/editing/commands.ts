// https://w3c.github.io/editing/docs/execCommand/
import { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import type { Range } from "../../dom/ranges/range.ts";
import { StaticRange } from "../../dom/ranges/static-range.ts";
import { selectContentsOf } from "../../selection/caret.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { asciiLowercase, normalizeNewlines } from "../../../base/strings.ts";
import { focusedElement } from "../focus/focus.ts";
import { TextControl } from "../forms/text-control.ts";
import { parseFragment } from "../parser/parse.ts";
import { copySelection } from "../transfer/clipboard-actions.ts";
import { contentEditableState, designModeOf, editingHostOf } from "./editable.ts";
import { announceEdit, currentEditor, makeEdit, offerEdit, undoable, type Editor } from "./editor.ts";
import { FORMAT_COMMANDS, type FormatCommand } from "./format-commands.ts";
import { insertNodes, paragraphNameOf } from "./region-edits.ts";
import { type Direction, undoHistoryOf } from "./undo-history.ts";

/** Commands that need something to type into. */
const EDITS = new Map<string, (editor: Editor, value: string) => void>([
  ["inserttext", insertLines],
  ["inserthtml", insertHtml],
  ["insertparagraph", (editor) => makeEdit(editor, "insertParagraph")],
  ["insertlinebreak", (editor) => makeEdit(editor, "insertLineBreak")],
  ["delete", (editor) => makeEdit(editor, "deleteContentBackward")],
  ["forwarddelete", (editor) => makeEdit(editor, "deleteContentForward")],
]);

const GENERAL_COMMANDS = new Map<string, (document: Document, value: string) => void>([
  ["selectall", selectAll],
  ["copy", (document) => toClipboard(document, "copy")],
  ["cut", (document) => toClipboard(document, "cut")],
  ["defaultparagraphseparator", setParagraphName],
  ["stylewithcss", () => {}],
  ["undo", (document) => takeStep(document, "undo")],
  ["redo", (document) => takeStep(document, "redo")],
]);

const HISTORY_TYPES = { undo: "historyUndo", redo: "historyRedo" };

function insertLines(editor: Editor, text: string): void {
  const lines = editor.element instanceof TextControl ? [text] : normalizeNewlines(text).split("\n");
  undoable(editor.element, "insertText", () => {
    for (const [index, line] of lines.entries()) {
      if (index > 0) editor.apply("insertParagraph", "");
      editor.apply("insertText", line);
    }
  });
  announceEdit(editor.element, "insertText", text);
}

function insertHtml(editor: Editor, html: string): void {
  const { element } = editor;
  const fragment = parseFragment(element.nodeDocument.createHtmlElement("div"), html);
  if (element instanceof TextControl) return insertLines(editor, fragment.textContent!);
  undoable(element, "", () => insertNodes(selectionStateOf(element.nodeDocument).range!, element, fragment));
  announceEdit(element, "");
}

function selectAll(document: Document): void {
  const editor = currentEditor(document);
  if (editor) editor.selectAll();
  else if (document.bodyElement) selectContentsOf(document.bodyElement);
}

function toClipboard(document: Document, type: "copy" | "cut"): void {
  const target = focusedElement(document) ?? document.bodyElement;
  if (target) copySelection(target, type);
}

function setParagraphName(document: Document, name: string): void {
  if (/^(p|div)$/i.test(name)) paragraphNameOf(document).name = asciiLowercase(name);
}

/** The selection and its editing host, if that takes formats. */
function richSelectionOf(document: Document): [Range, Element] | null {
  const { range } = selectionStateOf(document);
  const host = range && !(focusedElement(document) instanceof TextControl) ? editingHostOf(range.commonAncestorContainer) : null;
  return host && contentEditableState(host) !== "plaintext-only" ? [range!, host] : null;
}

function format(document: Document, command: FormatCommand, value: string): boolean {
  const selection = richSelectionOf(document);
  if (!selection || command.accepts?.(value) === false) return false;
  undoable(selection[1], command.inputType, () => command.run(...selection, value));
  announceEdit(selection[1], command.inputType);
  return true;
}

/** A format that a person asks for by its keys, which the page may cancel or make itself. */
export function requestFormat(document: Document, name: string): void {
  const [command, selection] = [FORMAT_COMMANDS.get(name)!, richSelectionOf(document)];
  if (selection && offerEdit(selection[1], command.inputType, null, [new StaticRange(selection[0])])) format(document, command, "");
}

function takeStep(document: Document, direction: Direction): void {
  const history = undoHistoryOf(document);
  const field = history.fieldFor(direction);
  if (!field) return;
  history.take(direction);
  announceEdit(field, HISTORY_TYPES[direction]);
}

/** An undo or a redo that a person asks for by its keys, which the page may cancel or make itself. */
export function requestStep(document: Document, direction: Direction): void {
  const field = undoHistoryOf(document).fieldFor(direction);
  if (field && offerEdit(field, HISTORY_TYPES[direction], null, [])) takeStep(document, direction);
}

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
    if (FORMAT_COMMANDS.has(name)) return format(this, FORMAT_COMMANDS.get(name)!, value);
    if (EDITS.has(name)) EDITS.get(name)!(currentEditor(this)!, value);
    else GENERAL_COMMANDS.get(name)!(this, value);
    return true;
  }

  queryCommandSupported(command: string): boolean {
    return [EDITS, FORMAT_COMMANDS, GENERAL_COMMANDS].some((commands) => commands.has(asciiLowercase(command)));
  }

  queryCommandEnabled(command: string): boolean {
    const name = asciiLowercase(command);
    if (FORMAT_COMMANDS.has(name)) return richSelectionOf(this) !== null;
    if (name === "undo" || name === "redo") return undoHistoryOf(this).fieldFor(name) !== null;
    return EDITS.has(name) ? currentEditor(this) !== null : GENERAL_COMMANDS.has(name);
  }

  queryCommandState(command: string): boolean {
    const selection = richSelectionOf(this);
    return (selection && FORMAT_COMMANDS.get(asciiLowercase(command))?.state?.(...selection)) ?? false;
  }

  queryCommandIndeterm(command: string): boolean {
    const selection = richSelectionOf(this);
    return (selection && FORMAT_COMMANDS.get(asciiLowercase(command))?.isIndeterminate?.(...selection)) ?? false;
  }

  queryCommandValue(command: string): string {
    const name = asciiLowercase(command);
    if (name === "defaultparagraphseparator") return paragraphNameOf(this).name;
    const [selection, { value, state } = {}] = [richSelectionOf(this), FORMAT_COMMANDS.get(name)];
    return String((selection && (value ?? state)?.(...selection)) ?? "");
  }
}
