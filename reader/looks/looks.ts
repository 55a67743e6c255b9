// What a page tells by look alone. A look is written only where it sets some members of a list apart from the others.
import { type Branch, visit } from "../tree/branch.ts";
import { markColors } from "./colors.ts";
import { markDots } from "./dots.ts";
import { type Peers, peersIn } from "./peers.ts";
import { markSides } from "./sides.ts";
import { markBold, markGreyed } from "./weight.ts";

export function markLooks(root: Branch): void {
  visit(root, (holder) => {
    if (holder.textLength === 0 || holder.tag === "pre" || holder.tag === "svg") return false;
    if (holder.children.length < 2) return true;
    if (holder.holdsBlocks) markSides(holder);
    const peers = peersIn(holder);
    if (peers) markPeers(peers);
    return true;
  });
}

const isSentence = (parts: (Branch | null)[]): boolean => parts.some((part) => parts.includes(part!.parent));

function markPeers(peers: Peers): void {
  const { members, parts } = peers;
  markDots(peers);
  const [{ tag }] = members;
  // In a menu, a look only shows where one is, or what the site would like one to press.
  const areRecords = parts[0].length > 1 && (tag === "tr" || (members.length > 2 && !parts.some(isSentence)));
  const isPlainList = tag === "li" && members.length > 2 && members.every(({ controlCount }) => controlCount === 0);
  if (areRecords) markColors(peers);
  const hasBold = areRecords && markBold(peers);
  if (!hasBold && (isPlainList || (areRecords && (tag === "tr" || tag === "li")))) markGreyed(peers);
}
