// Furniture that has no telling name. Round a long text it is known by its place and its shape: menus, and teasers for other pages.
import { metaOf } from "../extract/structured-data.ts";
import { closestBranch, filterBranches, findBranch, isBranch, lineageOf, textOf, visit, type Branch } from "../tree/branch.ts";
import { hasHint, linkShareOf, proseLengthOf } from "./hints.ts";

/** A page with less in one run of paragraphs may be there for its links. */
const MIN_TEXT_LENGTH = 700;
const MIN_PARAGRAPH_LENGTH = 80;
const MIN_MENU_CONTROLS = 4;
const MAX_CAPTION_LENGTH = 25;
/** Of a menu's text, the share that may be outside its controls. */
const MAX_LOOSE_SHARE = 0.25;
const MIN_TEASERS = 3;
/** What a teaser may say besides its title. */
const MAX_TEASER_LENGTH = 300;
const FURTHER_READING =
  /^(related|recommended|similar|popular|trending|most (read|popular)|more (from|stories|articles|posts|like)|you (may|might) (also )?like|read next|(recent|latest) (posts|articles|stories|news))\b/i;
/** What a page offers for download belongs to it. */
const FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|txt|zip|t?gz|xz|exe|msi|dmg|pkg|deb|rpm|epub|mp[34])($|\?)/i;
const SHARES_PAGE = /\b(share[a-z]*|tweet|send|submit|create)\b[^?]*\?(.*&)?(u|url|text|link)=|^mailto:\?/i;

export function outskirtsOf(root: Branch, dropped: ReadonlySet<Branch>): Branch[] {
  const { text, length } = longestText(root, dropped);
  if (!text) return [];
  const holdsTitle = new Set(filterBranches(root, ({ tag }) => tag === "h1").flatMap(lineageOf));
  const story = closestBranch(text, (branch) => holdsTitle.has(branch));
  if (!story) return [];
  const lineage = lineageOf(text);
  const mainPlace = lineage.findIndex(({ tag }) => tag === "main");
  const articlePlace = lineage.findLastIndex(({ tag }) => tag === "article");
  const isStory = articlePlace >= 0 || metaOf(root.node.document).get("og:type") === "article";
  const found: Branch[] = [];
  const gather = (box: Branch, test: (branch: Branch) => boolean): void =>
    visit(box, (branch) => branch.controlCount > 0 && !dropped.has(branch) && !(test(branch) && found.push(branch)));
  // Cards that say more than the text does are what it introduces.
  const leadsAway = (branch: Branch): boolean => isMenu(branch) || (proseLengthOf(branch) < length && isTeasers(branch));
  lineage.forEach((inner, height) => {
    const isOutside = height >= lineage.indexOf(story);
    const isOutsideMain = mainPlace >= 0 && height >= mainPlace;
    const isOutsideArticle = articlePlace >= 0 && height >= articlePlace;
    const boxes = inner.parent?.branches ?? [];
    const place = boxes.indexOf(inner);
    boxes.forEach((box, at) => {
      if (at === place || (isKin(box, inner) && linkShareOf(box) < 0.5)) return;
      if (at > place && isStory && (isOutside || isOutsideArticle)) gather(box, leadsAway);
      else if (isOutside && (isOutsideMain || (at < place && (isStory || mainPlace < 0)))) gather(box, isMenu);
    });
  });
  const holdsText = new Set(lineage);
  const isRepeatedForm = repeatedForms();
  gather(
    root,
    (branch) => isShareLink(branch) || isContents(branch) || isRepeatedForm(branch) || (isFurtherReading(branch) && !holdsText.has(branch)),
  );
  return found;
}

/** The box that has the most prose in paragraphs of its own, or in paragraphs that are each wrapped. */
function longestText(root: Branch, dropped: ReadonlySet<Branch>): { text: Branch | null; length: number } {
  let [longest, most] = [null as Branch | null, MIN_TEXT_LENGTH];
  visit(root, (branch) => {
    if (branch.textLength <= most || dropped.has(branch)) return false;
    let length = 0;
    for (const child of branch.children) length += isBranch(child) ? paragraphLengthOf(child) : child.length;
    if (length > most && branch.holdsBlocks) [longest, most] = [branch, length];
    return true;
  });
  return { text: longest, length: most };
}

function paragraphLengthOf(branch: Branch): number {
  const length = proseLengthOf(branch);
  if (length < MIN_PARAGRAPH_LENGTH) return 0;
  if (!branch.holdsBlocks) return length;
  const whole = branch.branches.find(({ textLength }) => textLength === branch.textLength);
  return whole ? paragraphLengthOf(whole) : 0;
}

/** As the posts of a thread are. */
const isKin = (a: Branch, b: Branch): boolean =>
  a.tag === b.tag && a.node.attr("class") === b.node.attr("class") && (a.tag !== "div" || a.node.hasAttr("class"));

function isMenu(branch: Branch): boolean {
  if (branch.controlCount < MIN_MENU_CONTROLS || branch.textLength > branch.controlCount * MAX_CAPTION_LENGTH) return false;
  const parts = filterBranches(branch, ({ control, tag }) => control !== null || /^(form|table|dialog)$/.test(tag));
  if (parts.some(({ control }) => control?.kind !== "link" && control?.kind !== "button")) return false;
  if (parts.some(({ control }) => FILE.test(control!.target ?? ""))) return false;
  return parts.reduce((sum, part) => sum + part.textLength, 0) >= branch.textLength * (1 - MAX_LOOSE_SHARE);
}

function isTeasers(branch: Branch): boolean {
  if (branch.linkCount < MIN_TEASERS || !branch.holdsBlocks || branch.fieldCount > branch.linkCount || hasHint(branch, "comments"))
    return false;
  const titles = new Set<string>();
  let holdsMore = false;
  visit(branch, (each) => {
    const { control } = each;
    const isParagraph = !each.holdsBlocks && proseLengthOf(each) > MAX_TEASER_LENGTH * 1.5;
    holdsMore ||= isParagraph || /^(form|table|pre|dialog)$/.test(each.tag) || hasHint(each, "comments");
    holdsMore ||= FILE.test(control?.target ?? "");
    if (control?.kind === "link" && !control.target?.includes("#") && isTitle(each)) titles.add(control.label);
    return !holdsMore;
  });
  return !holdsMore && titles.size >= MIN_TEASERS && proseLengthOf(branch) <= titles.size * MAX_TEASER_LENGTH;
}

/** A link that is a heading, or a long one with a line to itself. */
function isTitle(link: Branch): boolean {
  const line = closestBranch(link, ({ flow }) => flow !== "inline") ?? link;
  return line.textLength === link.textLength && (link.textLength > MAX_CAPTION_LENGTH || line.headingLevel > 0);
}

function isFurtherReading(branch: Branch): boolean {
  if (branch.linkCount < MIN_TEASERS || !branch.holdsBlocks) return false;
  const first = branch.branches.find(({ textLength }) => textLength > 0);
  const isHeaded = first !== undefined && first.textLength < MAX_CAPTION_LENGTH * 2 && FURTHER_READING.test(textOf(first));
  return (isHeaded || hasHint(branch, "related")) && isTeasers(branch);
}

/** It hands the page's address to another site. */
const isShareLink = (branch: Branch): boolean =>
  branch.control?.kind === "link" &&
  branch.textLength <= MAX_CAPTION_LENGTH &&
  SHARES_PAGE.test(branch.control.target?.slice(0, 300) ?? "") &&
  closestBranch(branch, ({ tag }) => tag === "p") === null;

/** Its links only repeat the headings below. */
const isContents = (branch: Branch): boolean =>
  /^[uo]l$/.test(branch.tag) &&
  branch.linkCount >= MIN_MENU_CONTROLS &&
  branch.linkLength === branch.textLength &&
  !findBranch(branch, ({ control, role }) => role === "tablist" || (control !== null && !control.isInPage));

/** A form that asks for the reader's address may stand after every section. */
function repeatedForms(): (branch: Branch) => boolean {
  const seen = new Set<string>();
  return (branch) => {
    if (branch.tag !== "form" || branch.textLength > MAX_TEASER_LENGTH * 2) return false;
    const fields = filterBranches(branch, ({ control }) => control !== null).map(({ control }) => control!);
    if (!fields.some(({ kind, label, node }) => kind === "input" && (node.attr("type") === "email" || /e-?mail/i.test(label))))
      return false;
    const values = branch.node.fields().flatMap((field) => (field.name === "input" ? field.value : []));
    const key = JSON.stringify([branch.node.attr("action"), textOf(branch), values]);
    return seen.has(key) || !seen.add(key);
  };
}
