// A name for a control that has none: an icon with no text, or a bare field.
import type { Element } from "../../engine/dom/element.ts";
import { descendantText, findDescendant } from "../../engine/dom/tree.ts";
import { isIconLigature } from "../outline/stand-ins.ts";
import { oneLine, shorten } from "../text/words.ts";

const MAX_LENGTH = 40;
const ICON_CLASS = /(?:^|\s)(?:fa|bi|mdi|glyphicon|icon|lucide|ti|octicon)-(?!solid|regular|brands|fw|lg|sm|\dx)([a-z][\w-]+)/;
const ACTION_WORD =
  /(?<![a-z])(close|dismiss|delete|remove|destroy|clear|edit|add|search|menu|next|prev|previous|back|play|pause|copy|share|expand|collapse|toggle|submit|send|save|settings|more)(?![a-z])/i;

export function guessName(element: Element): string {
  const href = element.attr("href");
  const fromAddress = href && !/^(#|javascript:)/.test(href) ? nameFromAddress(element.nodeDocument.parseUrl(href)) : "";
  const action = element.attr("class")?.match(ACTION_WORD)?.[1];
  return shorten(
    oneLine(element.attr("name") || iconName(element) || fromAddress || element.attr("id") || action || "unlabelled"),
    MAX_LENGTH,
  );
}

function iconName(element: Element): string {
  const nameOf = (icon: Element): string =>
    isIconLigature(icon.parsedClasses)
      ? descendantText(icon)
      : (icon.attr("data-icon") ?? icon.attr("class")?.match(ICON_CLASS)?.[1] ?? "");
  const icon = nameOf(element) ? element : findDescendant(element, (each) => nameOf(each) !== "");
  return icon ? nameOf(icon).replace(/[-_]/g, " ") : "";
}

function nameFromAddress(url: URL | null): string {
  return url?.pathname.split("/").findLast((segment) => /[a-z]{3}/i.test(segment)) ?? url?.hostname ?? "";
}
