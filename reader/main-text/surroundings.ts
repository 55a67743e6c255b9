// What stands around a page's main text and calls itself so: sidebars, comments, share buttons, forms.
import { findBranch, lineageOf, visit, type Branch } from "../tree/branch.ts";
import { HINT_BY_WORD, hintWordsOf } from "../views/hints.ts";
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

export function dropSurroundings(root: Branch, title: Branch | null, dropped: Set<Branch>): void {
  const weights = weigh(root, dropped);
  const total = weights.get(root)!;
  const holdsTitle = new Set(lineageOf(title));
  const signsOf = (branch: Branch): string[] => (holdsTitle.has(branch) ? [] : signsIn(branch));
  const covered = coverage(root, weights, signsOf);
  const isMeant = (sign: string): boolean =>
    sign === COMMENTS ? isCommentedOn(total, covered.get(sign)!) : covered.get(sign)! <= total * MAX_COVERED_SHARE;
  visit(root, (branch) => {
    if (dropped.has(branch)) return false;
    if (isInterface(branch) || (signsOf(branch).some(isMeant) && branch.parent?.tag !== "pre")) dropped.add(branch);
    return !dropped.has(branch) && branch.tag !== "code";
  });
}

const isCommentedOn = (total: number, comments: number): boolean => total - comments > Math.min(MIN_COMMENTED_WEIGHT, comments * 3);

/** The names by which a branch declares itself to be beside the point. */
function signsIn(branch: Branch): string[] {
  if (NEVER_SURROUNDING.test(branch.tag)) return [];
  const signs = hintWordsOf(branch).flatMap((word) => {
    const hint = HINT_BY_WORD.get(word);
    return hint === "content" || hint === "masthead" ? [] : hint === COMMENTS ? hint : word;
  });
  // Reference pages keep their examples beside the text.
  if (signs.some((sign) => HINT_BY_WORD.get(sign) === "sidebar") && findBranch(branch, ({ tag }) => tag === "pre")) return [];
  if (SURROUNDING_TAGS.test(branch.tag) || (branch.tag === "form" && branch.textLength < MAX_FORM_LENGTH)) signs.push(`<${branch.tag}>`);
  if (branch.holdsBlocks && branch.node.attr("aria-hidden") === "true") signs.push("aria-hidden");
  return signs;
}

/** For each sign, the weight of all the branches that bear it. */
function coverage(root: Branch, weights: Weights, signsOf: (branch: Branch) => string[]): Map<string, number> {
  const covered = new Map<string, number>();
  const count = (branch: Branch, above: string[]): void => {
    const signs = signsOf(branch).filter((sign, at, all) => !above.includes(sign) && all.indexOf(sign) === at);
    for (const sign of signs) covered.set(sign, (covered.get(sign) ?? 0) + weights.get(branch)!);
    for (const child of branch.branches) if (weights.has(child)) count(child, signs.length > 0 ? [...above, ...signs] : above);
  };
  count(root, []);
  return covered;
}

/** A field, its label, or a control that is no part of a text. */
export function isInterface(branch: Branch): boolean {
  const { control } = branch;
  if (!control) return (branch.labelOf !== null && branch.labelOf.kind !== "button") || branch.tag === "label";
  if (control.kind === "link") return branch.textLength === 0;
  if (control.kind !== "button") return true;
  return !(branch.textLength > MAX_CAPTION_LENGTH || branch.parent?.headingLevel || branch.tag === "summary" || isInSentence(branch));
}

/** As a term is that opens its definition: the text runs on after it. */
function isInSentence(branch: Branch): boolean {
  const { parent } = branch;
  if (!parent || branch.flow === "block" || branch.textLength === 0 || parent.children.length > 200) return false;
  if (parent.textLength === branch.textLength) return isInSentence(parent);
  const next = parent.children[parent.children.indexOf(branch) + 1];
  return typeof next === "string" && /^\s*[\p{L}.,;:?!)]/u.test(next) && parent.textLength > branch.textLength + MAX_CAPTION_LENGTH / 2;
}
