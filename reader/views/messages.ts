// Toasts and other short messages, which a page shows for a moment.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { hasWords } from "../text/words.ts";
import { filterBranches, textOf, type Branch } from "../tree/branch.ts";
import { isOutOfFlow } from "../visibility/values.ts";

const MAX_MESSAGE_LENGTH = 300;
const MESSAGE_CLASS = /toast|snack|notif|notice|noty|flash|alert|growl/i;
/** A mail or a chat is made of messages too, and those do not float. */
const FLOATING_CLASS = /message|feedback/i;
/** It tells that something is under way, and is meant to go. */
const PROGRESS = /(\.\.\.|…)$|^(loading|saving|please wait)\b/i;

const hasMessageClass = hasClassLike(MESSAGE_CLASS);

const hasFloatingClass = hasClassLike(FLOATING_CLASS);

export function isMessageBox(node: PageNode): boolean {
  const role = node.attr("role");
  if (role === "alert" || role === "status" || /^(polite|assertive)$/.test(node.attr("aria-live") ?? "")) return true;
  const id = node.attr("id") ?? "";
  if (hasMessageClass(node.classes) || MESSAGE_CLASS.test(id)) return true;
  return (hasFloatingClass(node.classes) || FLOATING_CLASS.test(id)) && [node, node.parent].some((each) => each && isOutOfFlow(each));
}

/** Each as its lines, since a box may hold older messages too. */
export function messagesIn(root: Branch): string[][] {
  const boxes = filterBranches(root, ({ node, textLength }) => textLength > 0 && textLength <= MAX_MESSAGE_LENGTH && isMessageBox(node));
  return boxes.map((box) => linesOf(box).filter((line) => hasWords(line) && !PROGRESS.test(line)));
}

function linesOf(branch: Branch): string[] {
  const isBlock = (each: Branch): boolean => each.flow === "block";
  return [textOf(branch, Infinity, isBlock), ...filterBranches(branch, (each) => each !== branch && isBlock(each)).flatMap(linesOf)];
}
