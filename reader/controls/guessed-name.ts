// A name for a control that has none: an icon with no text, or a bare field.
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant } from "../page/tree.ts";
import { oneLine, shorten } from "../text/words.ts";
import { isIconLigature } from "./icons.ts";

const MAX_LENGTH = 40;
const ICON_CLASS = /(?:^|\s)(?:fa|bi|mdi|glyphicon|icon|lucide|ti|octicon)-(?!solid|regular|brands|fw|lg|sm|\dx)([a-z][\w-]+)/;
const ACTION_WORD =
  /(?<![a-z])(close|dismiss|delete|remove|destroy|clear|edit|add|search|menu|next|prev|previous|back|play|pause|copy|share|expand|collapse|toggle|submit|send|save|settings|more)(?![a-z])/i;

export function guessName(node: PageNode): string {
  const href = node.attr("href");
  const fromAddress = href && !/^(#|javascript:)/.test(href) ? nameFromAddress(node.document.resolve(href)) : "";
  const action = node.attr("class")?.match(ACTION_WORD)?.[1];
  return shorten(oneLine(node.attr("name") || iconName(node) || fromAddress || node.attr("id") || action || "unlabelled"), MAX_LENGTH);
}

function iconName(node: PageNode): string {
  const nameOf = (icon: PageNode): string =>
    isIconLigature(icon.classes) ? descendantText(icon) : (icon.attr("data-icon") ?? icon.attr("class")?.match(ICON_CLASS)?.[1] ?? "");
  const icon = nameOf(node) ? node : findDescendant(node, (each) => nameOf(each) !== "");
  return icon ? nameOf(icon).replace(/[-_]/g, " ") : "";
}

function nameFromAddress(url: URL | null): string {
  return url?.pathname.split("/").findLast((segment) => /[a-z]{3}/i.test(segment)) ?? url?.hostname ?? "";
}
