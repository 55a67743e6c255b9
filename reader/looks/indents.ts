// A tree of folders, or the clauses of a contract, may be plain boxes that only their indentation nests.
import { depthsOf, indentMark } from "../tree/insets.ts";
import type { Peers } from "./peers.ts";

export function markIndents({ members }: Peers): void {
  const [{ tag, parent }] = members;
  if ((tag !== "div" && tag !== "p") || parent!.node.style("display") !== "block" || !members.some(({ node }) => node.maySpace)) return;
  const isLine = members.every(({ flow, holdsBlocks, opening }) => flow === "block" && !holdsBlocks && !opening);
  // What stands between them may be what they are indented under.
  if (!isLine || members.reduce((sum, { textLength }) => sum + textLength, 0) < parent!.textLength) return;
  if (members.some(({ node }) => !/^(start|left|justify)$/.test(node.style("text-align")) || node.style("float") !== "none")) return;
  depthsOf(members).forEach((depth, at) => (members[at].opening = indentMark(depth)));
}
