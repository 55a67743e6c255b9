// A tree of folders, or the clauses of a contract, may be plain boxes that only their indentation nests.
import { parseInteger } from "../../base/strings.ts";
import { titleOfItem } from "../controls/tree-items.ts";
import { startSideOf } from "../page/direction.ts";
import { type Branch, findBranch } from "../tree/branch.ts";
import { depthsOf, indentMark } from "../tree/insets.ts";
import type { Peers } from "./peers.ts";

export function markIndents({ members }: Peers): void {
  const [{ tag, parent }] = members;
  if ((tag !== "div" && tag !== "p") || parent!.node.style("display") !== "block" || !members.some(({ node }) => node.maySpace)) return;
  const isLine = members.every(({ flow, holdsBlocks, opening }) => flow === "block" && !holdsBlocks && !opening);
  // What stands between them may be what they are indented under.
  if (!isLine || members.reduce((sum, { textLength }) => sum + textLength, 0) < parent!.textLength) return;
  const isFlush = ({ node }: Branch): boolean => ["start", "justify", startSideOf(node)].includes(node.style("text-align"));
  if (members.some((each) => !isFlush(each) || each.node.style("float") !== "none")) return;
  depthsOf(members).forEach((depth, at) => (members[at].opening = indentMark(depth)));
}

/** For a row of a grid that is a tree. One whose words are a button has its level as a remark. */
export function markLevel(row: Branch): void {
  const level = parseInteger(row.node.attr("aria-level")) ?? 1;
  const line = level > 1 && !titleOfItem(row) && findBranch(row, (each) => each !== row && each.textLength > 0 && !each.holdsBlocks);
  if (line) line.lead = indentMark(level - 1);
}
