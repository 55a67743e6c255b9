// Moves a calendar's names, days and entries from where they are in the outline into one table.
import { attachByWords } from "../controls/clickables.ts";
import { addUpAll, Branch, closestBranch, hasContent, isBranch, type Item, lineageOf } from "../tree/branch.ts";
import { fill } from "../tree/table-making.ts";

/** Its items, each with any remark on it. */
export type Cell = Branch[][];

/** All of them lie in `scope`. The table stands where the first was. */
export function makeTable(scope: Branch, header: Cell[] | null, body: Cell[][]): Branch {
  const lines = header ? [header, ...body] : body;
  const moved = new Set(lines.flat(3));
  const homes = new Set([...moved].flatMap(({ parent }) => parent ?? []));
  const outside = new Set(lineageOf(scope.parent));
  const around = new Set([...homes].flatMap(lineageOf).filter((branch) => !outside.has(branch)));
  // A box that listens for all its entries was one button.
  const isInButton = (branch: Branch): boolean =>
    closestBranch(branch.parent, (each) => each.control !== null && around.has(each)) !== null;
  for (const branch of moved) if (branch.controlCount === 0 && isInButton(branch)) attachByWords(branch);
  for (const branch of around) branch.control = null;
  for (const home of homes) home.children = home.children.filter((child) => !isBranch(child) || !moved.has(child));
  addUpAll(scope);

  const isEmptied = (item: Item): boolean => isBranch(item) && item !== scope && around.has(item) && !hasContent(item);
  const [first] = homes;
  const emptied = lineageOf(first).findLast(isEmptied);
  const holder = emptied?.parent ?? first;
  const table = new Branch(scope.node, "table", "", "block", holder);
  holder.children.splice(emptied ? holder.children.indexOf(emptied) : 0, 0, table);
  for (const branch of around) branch.children = branch.children.filter((child) => !isEmptied(child));
  table.children = lines.map(() => new Branch(scope.node, "tr", "", "block", table));
  const contents = lines.map((line) => line.map(contentOf));
  fill(table, table.branches, contents, header ? 1 : 0);
  for (const above of lineageOf(holder)) above.addUp();
  return table;
}

/** As the items of a list, entries do not run together. */
function contentOf(cell: Cell): Branch | null {
  if (cell.flat().length <= 1) return cell[0]?.[0] ?? null;
  const items = cell.map((item) => holding(item, "li"));
  return holding(items, "");
}

function holding(branches: Branch[], tag: string): Branch {
  const holder = new Branch(branches[0].node, tag, "", "block", null);
  holder.children = branches;
  for (const branch of branches) branch.parent = holder;
  return holder;
}

/** Each entry makes one line with its words. They all lie in `scope`. */
export function addRemarks(scope: Branch, remarks: ReadonlyMap<Branch, string>): void {
  if (remarks.size === 0) return;
  const withRemark = (entry: Branch): Branch => {
    const { parent, flow } = entry;
    const both = holding([entry, remarkOn(entry, remarks.get(entry)!)], "");
    [both.parent, both.flow, entry.flow] = [parent, flow, "spaced"];
    return both;
  };
  for (const home of new Set([...remarks.keys()].map(({ parent }) => parent!)))
    home.children = home.children.map((child) => (isBranch(child) && remarks.has(child) ? withRemark(child) : child));
  addUpAll(scope);
  for (const above of lineageOf(scope.parent)) above.addUp();
}

/** Words of the reader's own about an entry. */
export function remarkOn({ node }: Branch, words: string): Branch {
  const remark = new Branch(node, "", "", "spaced", null);
  remark.append(`(${words})`);
  remark.addUp();
  return remark;
}
