// A message of success or failure waits, clear, for something to happen. Read as a section that fades in, it would tell what has not.
import { perClassList } from "../../base/class-lists.ts";
import type { PageNode, Styled } from "../page/page-node.ts";

const OUTCOME =
  /(^|[-_])(success|error|invalid|fail(ed|ure)?|warning|alert|toast|confirmation|thank-?you|(form|field|status)[-_]?(message|msg|status|feedback))($|[-_]{0,2}(message|msg|text|box|banner|notice))/i;
/** Kits name their colours after outcomes. */
const COLOR = /^(text|bg|btn|border|badge|panel|card|label)-/;

const namesOutcome = perClassList((names) => names.some((name) => OUTCOME.test(name) && !COLOR.test(name)));
const isElement = (box: Styled): box is PageNode => "classes" in box;

export function tellsOutcome(box: Styled): boolean {
  if (!isElement(box)) return false;
  const isAnnounced = /^(alert|status)$/.test(box.attr("role") ?? "") || box.hasAttr("aria-live");
  return isAnnounced || namesOutcome(box.classes) || OUTCOME.test(box.attr("id") ?? "");
}
