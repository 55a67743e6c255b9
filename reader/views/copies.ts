// A page may hold its heading or a list of teasers several times, for screens of each size. `main` shows the first.
import { filterBranches, textOf, visit, type Branch } from "../tree/branch.ts";

/** One teaser may belong to two sections, and a short heading may open each. */
const MIN_TEASERS = 3;
const MIN_TITLE_LENGTH = 25;
const MAX_COMPARED_LENGTH = 5000;

export function copiesIn(root: Branch, dropped: ReadonlySet<Branch>): Branch[] {
  const seen = new Set<string>();
  const copies: Branch[] = [];
  visit(root, (branch) => {
    if (dropped.has(branch) || branch.textLength < MIN_TITLE_LENGTH) return false;
    const key = branch.tag === "h1" && branch.controlCount === 0 ? textOf(branch) : keyOfTeasers(branch);
    const isCopy = key !== null && seen.has(key);
    if (isCopy) copies.push(branch);
    else if (key !== null) seen.add(key);
    return !isCopy;
  });
  return copies;
}

/** Two lists have one key if they say the same and lead to the same pages. Of boxes that only wrap one another, the outermost has it. */
function keyOfTeasers(branch: Branch): string | null {
  const { linkCount, linkLength, fieldCount, textLength, parent } = branch;
  if (linkCount < MIN_TEASERS || linkLength < MIN_TEASERS * MIN_TITLE_LENGTH || fieldCount > 0) return null;
  if (textLength > MAX_COMPARED_LENGTH || (parent?.textLength === textLength && parent.controlCount === linkCount)) return null;
  const links = filterBranches(branch, ({ control }) => control !== null);
  if (links.filter((link) => link.textLength >= MIN_TITLE_LENGTH).length < MIN_TEASERS) return null;
  return `${links.map(({ control }) => control!.target).join(" ")} ${textOf(branch)}`;
}
