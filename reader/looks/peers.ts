// The rows, items or cards of one list, and the parts that they have in common.
import { groupBy } from "../../base/groups.ts";
import { type Branch, closestBranch, findBranch, hasOwnText, isBranch, textOf } from "../tree/branch.ts";
import { isCell, looksLikeHeader } from "../tree/cells.ts";

/** A longer one is a section. */
const MAX_LENGTH = 600;
const MAX_PARTS = 40;

export interface Peers {
  members: Branch[];
  /** For each member, the branches that hold its words, in order. A table's row has the first of each cell, or null. */
  parts: (Branch | null)[][];
  /** Their kin that have more parts, or fewer. */
  others?: { member: Branch; parts: (Branch | null)[] }[];
}

/** The largest set of a branch's children that are built alike. */
export function peersIn(holder: Branch): Peers | null {
  const mayBeInline = !hasOwnText(holder) || isLabelled(holder);
  const candidates = holder.children.filter((child): child is Branch => isBranch(child) && mayBePeer(child, mayBeInline));
  if (candidates.length < 2) return null;
  const ofOneTag = largestGroup(candidates, ({ tag }) => tag);
  if (ofOneTag.length < 2) return null;
  const built = kinAmong(ofOneTag).map((member) => ({ member, parts: partsOf(member) }));
  const worded = built.filter(({ parts }) => parts.some((part) => part !== null));
  const alike = worded.length < 2 ? [] : largestGroup(worded, ({ parts }) => parts.length);
  if (alike.length < 2 || alike[0].parts.length > MAX_PARTS) return null;
  const others = worded.filter(({ parts }) => parts.length !== alike[0].parts.length && parts.length <= MAX_PARTS);
  return { members: alike.map(({ member }) => member), parts: alike.map(({ parts }) => parts), others };
}

/** Its only words of its own are a name and a colon, before all else. */
export const isLabelled = ({ children }: Branch): boolean =>
  typeof children[0] === "string" &&
  children[0].trimEnd().endsWith(":") &&
  children.every((child, at) => at === 0 || isBranch(child) || !/[^\s,]/.test(child));

/** The same part of every member. */
export const columnsOf = ({ parts }: Peers): (Branch | null)[][] => parts[0].map((_, column) => parts.map((own) => own[column]));

export const wordsOf = (columns: (Branch | null)[][]): string[][] =>
  columns.map((column) => column.map((part) => (part ? textOf(part) : "")));

const mayBePeer = (branch: Branch, mayBeInline: boolean): boolean =>
  (mayBeInline || branch.flow !== "inline") &&
  branch.textLength > 0 &&
  branch.textLength <= MAX_LENGTH &&
  !isCell(branch) &&
  !isHeaderRow(branch);

function isHeaderRow(row: Branch): boolean {
  if (row.tag !== "tr") return false;
  if (row.parent!.tag === "thead" || row.branches.every(({ tag, textLength }) => tag === "th" || textLength === 0)) return true;
  const table = closestBranch(row, ({ tag }) => tag === "table");
  return table !== null && firstRowOf(table) === row && row.branches.every(looksLikeHeader);
}

const firstRows = new WeakMap<Branch, Branch | null>();

function firstRowOf(table: Branch): Branch | null {
  if (!firstRows.has(table))
    firstRows.set(
      table,
      findBranch(table, ({ tag }) => tag === "tr"),
    );
  return firstRows.get(table)!;
}

/** The first class names the thing, unless it names one of two states. */
function kinAmong(branches: Branch[]): Branch[] {
  if (/^(tr|li|a|button)$/.test(branches[0].tag)) return branches;
  const nameOf = ({ node }: Branch): string | undefined => node.classes.names[0];
  return branches.length > 2 && new Set(branches.map(nameOf)).size <= 2 ? branches : largestGroup(branches, nameOf);
}

function largestGroup<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  const first = keyOf(items[0]);
  if (items.every((item) => keyOf(item) === first)) return items;
  return [...groupBy(items, keyOf).values()].reduce((largest, group) => (group.length > largest.length ? group : largest));
}

function partsOf(member: Branch): (Branch | null)[] {
  if (member.tag === "tr") return member.branches.map((cell) => findBranch(cell, hasOwnText));
  const parts: Branch[] = [];
  const add = (branch: Branch): void => {
    if (hasOwnText(branch)) parts.push(branch);
    for (const child of branch.children) if (isBranch(child) && child.textLength > 0) add(child);
  };
  add(member);
  return parts;
}

/** Whether some part's words already tell the members apart in the same way, as "Overdue" does in each red row. */
export function isToldInWords(looks: readonly string[], wordsByColumn: readonly string[][]): boolean {
  return wordsByColumn.some((words) => {
    const lookOfWords = new Map(words.map((each, at) => [each, looks[at]]));
    const repeats = lookOfWords.size < words.length && words.some((each) => /\p{L}{2}/u.test(each));
    return repeats && lookOfWords.size <= new Set(looks).size * 2 && words.every((each, at) => lookOfWords.get(each) === looks[at]);
  });
}
