// Buttons that work another element with no script: `popovertarget` and `commandfor`.
import { referencedElements } from "../../dom/element-references.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { CommandEvent } from "../events/command-event.ts";
import { keywordOf } from "../keywords.ts";
import { hidePopover, isPopoverOpen, showPopover } from "./popover.ts";

const POPOVER_COMMANDS = ["toggle-popover", "show-popover", "hide-popover"];
const DIALOG_COMMANDS = ["show-modal", "close", "request-close"];

const reflectedElement = (element: Element, name: string): Element | null => referencedElements(element, name, false)?.[0] ?? null;

// https://html.spec.whatwg.org/multipage/form-elements.html#dom-button-command
export function commandOf(button: Element): string {
  const command = button.attr("command");
  return command?.startsWith("--") ? command : keywordOf(button, "command", [...POPOVER_COMMANDS, ...DIALOG_COMMANDS], "");
}

/** The element that pressing this one would work on. */
export function invokedBy(element: Element): Element | null {
  return reflectedElement(element, "commandfor") ?? reflectedElement(element, "popovertarget");
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-button-element:activation-behaviour
export function runInvoker(button: Element): void {
  const commanded = isHtml(button, "button") && reflectedElement(button, "commandfor");
  if (commanded) return runCommand(button, commanded, commandOf(button));
  const popover = reflectedElement(button, "popovertarget");
  if (popover) workPopover(popover, `${keywordOf(button, "popovertargetaction", ["show", "hide"], "toggle")}-popover`, button);
}

function runCommand(source: Element, target: Element, command: string): void {
  const isForPopover = POPOVER_COMMANDS.includes(command) && isHtmlElement(target);
  const isForDialog = DIALOG_COMMANDS.includes(command) && isHtml(target, "dialog");
  if (!isForPopover && !isForDialog && !command.startsWith("--")) return;
  if (!dispatch(target, new CommandEvent("command", { cancelable: true, command, source })) || !target.isConnected) return;
  if (isForPopover) workPopover(target, command, source);
  else if (isForDialog) target.obey(command, source);
}

function workPopover(popover: Element, command: string, source: Element): void {
  if (isPopoverOpen(popover)) {
    if (command !== "show-popover") hidePopover(popover, source);
  } else if (command !== "hide-popover") showPopover(popover, source);
}
