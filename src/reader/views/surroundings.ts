// What stands around a page's main text and calls itself so: sidebars, comments, share buttons, forms.
import { findBox, lineageOf, visit, type Box } from "../outline/box.ts";
import { HINT_BY_WORD, hintWordsOf } from "./hints.ts";
import { weigh, type Weights } from "./weights.ts";

const COMMENTS = "comments";
const SURROUNDING_TAGS = /^(aside|dialog|nav|footer|noscript|search|figcaption)$/;
const NEVER_SURROUNDING = /^(html|body|main|tr|td|th|code|h\d)$/;
/** A longer form is a page's content that happens to be in one. */
const MAX_FORM_LENGTH = 600;
/** A name that covers more of the page is not meant that way: some sites call every block a widget. */
const MAX_COVERED_SHARE = 0.25;
/** Comments on less text than this are a discussion, and the point of the page. */
const MIN_COMMENTED_WEIGHT = 3000;
/** A button with more words than this is text too, as an accordion's question is. */
const MAX_CAPTION_LENGTH = 25;

export function dropSurroundings(root: Box, title: Box | null, dropped: Set<Box>): void {
  const weights = weigh(root, dropped);
  const total = weights.get(root)!;
  const holdsTitle = new Set(lineageOf(title));
  const signsOf = (box: Box): string[] => (holdsTitle.has(box) ? [] : signsIn(box));
  const covered = coverage(root, weights, signsOf);
  const isMeant = (sign: string): boolean =>
    sign === COMMENTS ? isCommentedOn(total, covered.get(sign)!) : covered.get(sign)! <= total * MAX_COVERED_SHARE;
  visit(root, (box) => {
    if (dropped.has(box)) return false;
    if (isInterface(box) || (signsOf(box).some(isMeant) && box.parent?.tag !== "pre")) dropped.add(box);
    return !dropped.has(box) && box.tag !== "code";
  });
}

const isCommentedOn = (total: number, comments: number): boolean => total - comments > Math.min(MIN_COMMENTED_WEIGHT, comments * 3);

/** The names by which a box declares itself to be beside the point. */
function signsIn(box: Box): string[] {
  if (NEVER_SURROUNDING.test(box.tag)) return [];
  const signs = hintWordsOf(box).flatMap((word) => {
    const hint = HINT_BY_WORD.get(word);
    return hint === "content" || hint === "masthead" ? [] : hint === COMMENTS ? hint : word;
  });
  // Reference pages keep their examples beside the text.
  if (signs.some((sign) => HINT_BY_WORD.get(sign) === "sidebar") && findBox(box, ({ tag }) => tag === "pre")) return [];
  if (SURROUNDING_TAGS.test(box.tag) || (box.tag === "form" && box.textLength < MAX_FORM_LENGTH)) signs.push(`<${box.tag}>`);
  if (box.holdsBlocks && box.view.attr("aria-hidden") === "true") signs.push("aria-hidden");
  return signs;
}

/** For each sign, the weight of all the boxes that bear it. */
function coverage(root: Box, weights: Weights, signsOf: (box: Box) => string[]): Map<string, number> {
  const covered = new Map<string, number>();
  const count = (box: Box, above: string[]): void => {
    const signs = signsOf(box).filter((sign, at, all) => !above.includes(sign) && all.indexOf(sign) === at);
    for (const sign of signs) covered.set(sign, (covered.get(sign) ?? 0) + weights.get(box)!);
    for (const child of box.boxes) if (weights.has(child)) count(child, signs.length > 0 ? [...above, ...signs] : above);
  };
  count(root, []);
  return covered;
}

function isInterface(box: Box): boolean {
  const { control } = box;
  if (!control) return (box.labelOf !== null && box.labelOf.kind !== "button") || box.tag === "label";
  if (control.kind === "link") return box.textLength === 0;
  return control.kind !== "button" || !(box.textLength > MAX_CAPTION_LENGTH || box.parent?.headingLevel || box.tag === "summary");
}
