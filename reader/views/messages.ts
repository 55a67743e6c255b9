// Toasts and other short messages, which a page shows for a moment.
import { perClassList } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { hasWords } from "../text/words.ts";
import { filterBranches, textOf, type Branch } from "../tree/branch.ts";

const MAX_MESSAGE_LENGTH = 300;
const MESSAGE_CLASS = /toast|snack|notif|notice|noty|flash|alert|growl|message|feedback/i;
/** It tells that something is under way, and is meant to go. */
const PROGRESS = /(\.\.\.|…)$|^(loading|saving|please wait)\b/i;

const hasMessageClass = perClassList((names) => names.some((name) => MESSAGE_CLASS.test(name)));

export function isMessageBox(node: PageNode): boolean {
  const role = node.attr("role");
  if (role === "alert" || role === "status" || /^(polite|assertive)$/.test(node.attr("aria-live") ?? "")) return true;
  return hasMessageClass(node.classes) || MESSAGE_CLASS.test(node.attr("id") ?? "");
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
