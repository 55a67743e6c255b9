// A "Delete" button means nothing without its row. The row is part of a control's identity, and tells twins apart.
import { hasClassLike } from "../../base/class-lists.ts";
import { groupBy } from "../../base/groups.ts";
import { parseInteger } from "../../base/strings.ts";
import { likenessOf } from "../page/tree.ts";
import { isPlainNumber, oneLine, shorten } from "../text/words.ts";
import { closestBranch, filterBranches, findBranch, lineageOf, textOf, type Branch, isList } from "../tree/branch.ts";
import { isOnBoard } from "../tree/cells.ts";
import type { Control } from "../tree/control.ts";
import { authoredName } from "./accessible-name.ts";
import { isInitials } from "./initials.ts";
import { valueOf } from "./state.ts";

const MAX_ROW_LENGTH = 200;
const MAX_DISTINCTION_LENGTH = 32;
const MAX_TITLE_END = 80;
const MIN_DISTINCTION_WORDS = 2;

/** Takes the secrets from a field's value, which must happen before it is cut short. */
type Mask = (text: string) => string;

export function findRows(controls: readonly Control[], mask: Mask): void {
  const texts = new Map<Branch, string>();
  const acting = controls.filter((control) => !leadsSomewhere(control) && !isOnBoard(control.branch));
  for (const twins of groupBy(acting, ({ kind, label }) => `${kind} ${label}`).values()) {
    const rows = twins.length > 1 ? separatingBranches(twins) : [closestBranch(twins[0].branch, isRow)];
    rows.forEach((row, at) => {
      if (!row) return;
      if (!texts.has(row)) texts.set(row, nameInField(row, mask) || rowText(row));
      twins[at].row = { id: row.node.id, text: texts.get(row)! };
    });
    const groups = twins.length > 1 && /radio|checkbox/.test(twins[0].kind) ? ownOf(twins.map(groupNameOf)) : [""];
    if (!groups.includes("")) twins.forEach((twin, at) => (twin.distinction = groups[at]));
    else if (twins[0].kind !== "link" && !twins.every(isCellText) && areAlike(rows)) distinguish(twins, rows, mask);
    // The stars of a rating differ in nothing else.
    for (const twin of twins.length > 1 && twins[0].kind === "radio" ? twins : []) twin.distinction ||= placeOf(twin);
  }
}

/** The question that a choice answers, where ARIA names it. */
function groupNameOf({ branch }: Control): string {
  const group = closestBranch(branch, ({ role }) => role === "radiogroup" || role === "group");
  return group ? shorten(authoredName(group.node).replace(/[()]/g, ""), MAX_DISTINCTION_LENGTH) : "";
}

function placeOf({ node }: Control): string {
  const [place, count] = ["posinset", "setsize"].map((name) => parseInteger(node.attr(`aria-${name}`)));
  return place && count ? `${place} of ${count}` : "";
}

/** A link with an address of its own needs no row. */
const leadsSomewhere = ({ target }: Control): boolean => target !== null && !/^javascript:|#!?$/.test(target);

const isRow = ({ tag }: Branch): boolean => tag === "tr" || tag === "li";

/** The same button in a header and in a footer needs no telling apart. */
function areAlike(rows: (Branch | null)[]): boolean {
  const kinds = rows.flatMap((row) => (row ? `${row.tag} ${isRow(row) || row.parent?.node.attr("class")} ${lineageOf(row).length}` : []));
  return new Set(kinds).size < kinds.length || rows.filter((row) => row && isOneOfCards(row)).length > 1;
}

/** For each twin, its table row or list item, or else the largest branch that holds it and no other. */
function separatingBranches(twins: Control[]): (Branch | null)[] {
  const counts = new Map<Branch, number>();
  for (const twin of twins) for (const branch of lineageOf(twin.branch)) counts.set(branch, (counts.get(branch) ?? 0) + 1);
  const lineages = twins.map(({ branch }) => lineageOf(branch).filter((each) => counts.get(each) === 1));
  const largest = lineages.map((own) => own.findLast(({ textLength }) => textLength <= MAX_ROW_LENGTH * 10));
  // The only item of a section is told by its own words, as the items of other sections are.
  const kindOf = (branch: Branch): string => `${likenessOf(branch.node)} ${lineageOf(branch).length}`;
  const kinds = new Set(largest.flatMap((row) => (row?.holdsBlocks && row.node.hasAttr("class") ? kindOf(row) : [])));
  const isItem = (branch: Branch): boolean => kinds.size > 1 && branch.holdsBlocks && kinds.has(kindOf(branch)) && rowText(branch) !== "";
  return twins.map((twin, at) => {
    const own = lineages[at];
    const row = own.find((each) => isRow(each) && rowText(each) !== "") ?? own.find(isOneOfCards) ?? own.find(isItem) ?? largest[at];
    return row && row !== twin.branch ? row : closestBranch(twin.branch, isRow);
  });
}

const namesCard = hasClassLike(/(^|[a-z]-)(card|panel|widget)$/);

/** Its neighbours may have no such control, and their words would tell of something else. */
const isOneOfCards = (branch: Branch): boolean => namesCard(branch.node.classes) && branch.holdsBlocks && rowText(branch) !== "";

/** A button that the reader has made of a row's own words leaves them part of the row. */
const isAside = (branch: Branch): boolean =>
  isList(branch) || (branch.control?.kind === "button" && branch.tag !== "") || (isInitials(branch) && isBesideName(branch));

const isBesideName = ({ parent, textLength }: Branch): boolean => parent!.textLength > textLength;

/** A day of a month is such a one too, whatever it is made of. */
const isCellText = ({ branch, label }: Control): boolean =>
  branch.parent?.tag === "td" && branch.textLength > 0 && (branch.tag === "" || isPlainNumber(label));

function rowText(row: Branch): string {
  return textOf(row, MAX_ROW_LENGTH, isAside).slice(0, MAX_ROW_LENGTH);
}

/** A row of fields may have no words but a sum, which changes with each of them. What its first field holds then names it. */
function nameInField(row: Branch, mask: Mask): string {
  const hasOnlyFigures = row.fieldCount > 1 && /^[^\p{L}]*\d[^\p{L}]*$/u.test(rowText(row));
  const first = hasOnlyFigures ? findBranch(row, ({ control }) => control?.kind === "input") : null;
  const value = first ? oneLine(mask(valueOf(first.control!))) : "";
  return /\p{L}/u.test(value) ? value.slice(0, MAX_ROW_LENGTH) : "";
}

/** A row's first line is mostly its name. Where neither that nor its title is enough, more of the row is taken. */
function distinguish(twins: Control[], rows: (Branch | null)[], mask: Mask): void {
  const brief = (text: string, { label }: Control): string =>
    shorten(
      text
        .replace(label, "")
        .replace(/[()]|^[☰≡⋮⠿ ]+/g, "")
        .trim(),
      MAX_DISTINCTION_LENGTH,
    );
  const wholesBy = (nameOf: (row: Branch) => string): string[] => rows.map((row) => (row ? nameOf(row) : ""));
  const briefs = (wholes: string[]): string[] => wholes.map((whole, at) => brief(whole, twins[at]));
  const byText = (): string[] => shortestOf(briefs(withoutCommonStart(twins.map(({ row }) => row?.text ?? ""))));
  const byTitle = (): string[] => {
    const wholes = wholesBy(titleOf);
    const titles = briefs(wholes);
    if (!ownOf(titles).includes("")) return titles;
    // A post's longest link is no title, and stands anywhere in it.
    const leads = (at: number): boolean =>
      twins[at].row?.text.slice(0, MAX_TITLE_END).includes(wholes[at].slice(0, MAX_DISTINCTION_LENGTH)) ?? false;
    const own = ownOf(endingWhereTheyDiffer(titles, wholes)).map((title, at) => (leads(at) ? title : ""));
    const areMostOwn = own.filter(Boolean).length * 2 > own.length;
    return byText().map((text, at) => (areMostOwn && own[at]) || text);
  };
  const lines = briefs(wholesBy((row) => nameInField(row, mask) || firstLine(row)));
  const names = ownOf(lines).includes("") ? byTitle() : lines;
  if (new Set(names).size > 1) twins.forEach((twin, at) => (twin.distinction = names[at]));
}

/** Each name, or nothing for one that is another's too. */
function ownOf(names: string[]): string[] {
  const namesakes = groupBy(names, (name) => name);
  return names.map((name) => (name.length > 2 && namesakes.get(name)!.length === 1 ? name : ""));
}

/** The sizes of one product have titles that begin alike. */
function endingWhereTheyDiffer(titles: string[], wholes: string[]): string[] {
  const names = [...titles];
  for (const [title, places] of groupBy([...titles.keys()], (at) => titles[at])) {
    if (places.length < 2 || !title.endsWith("…")) continue;
    const ends = withoutCommonStart(places.map((at) => wholes[at].replace(/[()]/g, "")));
    const start = title.split(" ", MIN_DISTINCTION_WORDS).join(" ");
    places.forEach((at, each) => (names[at] = `${start}… ${shorten(ends[each], MAX_DISTINCTION_LENGTH / 2)}`));
  }
  return names;
}

function firstLine(row: Branch): string {
  const first = row.children.find((item) => (typeof item === "string" ? item.trim() : !item.labelOf && !isAside(item) && rowText(item)));
  if (typeof first !== "object") return first?.trim() ?? "";
  return first.holdsBlocks ? firstLine(first) : rowText(first);
}

/** A card's heading or its longest link, whichever is longer. */
function titleOf(row: Branch): string {
  const titles = filterBranches(row, ({ headingLevel, control }) => headingLevel > 0 || control?.kind === "link");
  return titles.length > 0 ? rowText(titles.reduce((a, b) => (b.textLength > a.textLength ? b : a))) : "";
}

/** Cuts the names to as few words as keep them apart. */
function shortestOf(names: string[]): string[] {
  const count = new Set(names).size;
  for (let words = MIN_DISTINCTION_WORDS; words < MAX_DISTINCTION_LENGTH / 4; words++) {
    const starts = names.map((name) => name.split(" ", words).join(" "));
    if (new Set(starts).size === count) return starts.map((start, at) => (start === names[at] ? start : `${start}…`));
  }
  return names;
}

function withoutCommonStart(texts: string[]): string[] {
  const differsAt = [...texts[0]].findIndex((_, at) => texts.some((text) => text[at] !== texts[0][at]));
  const start = differsAt < MAX_DISTINCTION_LENGTH / 2 ? 0 : texts[0].lastIndexOf(" ", differsAt) + 1;
  return texts.map((text) => text.slice(start));
}
