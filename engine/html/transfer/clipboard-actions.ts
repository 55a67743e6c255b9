// https://w3c.github.io/clipboard-apis/#clipboard-actions
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import { editorOf, requestEdit } from "../editing/editor.ts";
import { TextControl } from "../forms/text-control.ts";
import { Navigator } from "../window/navigator.ts";
import { ClipboardEvent } from "./clipboard-event.ts";
import { DataTransfer } from "./data-transfer.ts";

function fire(target: Element, type: string, clipboardData: DataTransfer): boolean {
  return dispatch(target, new ClipboardEvent(type, { bubbles: true, cancelable: true, composed: true, clipboardData }));
}

function selectedText(focused: Element): string {
  if (isHtml(focused, "input") && focused.type === "password") return "";
  if (focused instanceof TextControl) return focused.shownText.slice(...focused.selectedSpan);
  return selectionStateOf(focused.nodeDocument).range?.toString() ?? "";
}

export function copySelection(focused: Element, type: "copy" | "cut"): void {
  const data = new DataTransfer();
  const isAllowed = fire(focused, type, data);
  if (isAllowed) data.setData("text/plain", selectedText(focused));
  if (isAllowed && !data.getData("text/plain")) return;
  focused.nodeDocument.defaultView?.singleton(Navigator).clipboard.hold(data);
  const editor = isAllowed && type === "cut" && editorOf(focused);
  if (editor) requestEdit(editor, "deleteContentBackward");
}

/** Gives false if the page took it for itself, or refused it. */
export function paste(focused: Element, data = focused.nodeDocument.defaultView?.singleton(Navigator).clipboard.contents): boolean {
  if (!data || !fire(focused, "paste", data)) return false;
  const [editor, text] = [editorOf(focused), data.getData("text/plain")];
  if (editor && text) requestEdit(editor, "insertFromPaste", text);
  return true;
}
