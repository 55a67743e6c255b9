// A price or a level may be a row of one sign, of which only the first few are lit: "$$" and then a pale "$$".
import { type Branch, hasOwnText, isBranch, type Item, textOf } from "../tree/branch.ts";
import { hasGround, inkNameOf } from "./paint.ts";
import { isPalerThan } from "./weight.ts";

const MAX_SIGNS = 10;
/** Stars are ratings, and are known by then. */
const SIGNS = /^([\p{Sc}●•⬤■◆♥])\1*$/u;

export function markScale(holder: Branch): void {
  const last = holder.children.findLast((child) => (isBranch(child) ? child.textLength > 0 : child.trim()));
  if (!last || !isBranch(last) || last.textLength > MAX_SIGNS || holder.controlCount > 0) return;
  const sign = SIGNS.exec(signsIn(last))?.[1];
  if (!sign) return;
  const items = holder.children.flatMap((child): Item[] => (isBranch(child) ? [child] : child.split(/(?<=\s)/)));
  const start = items.findLastIndex((item) => signsIn(item).replaceAll(sign, "") !== "") + 1;
  const pieces = items.slice(start).filter((item) => signsIn(item) !== "");
  const owners = pieces.map((piece) => (isBranch(piece) ? piece : holder));
  if (!owners.every((owner) => hasOwnText(owner) && (owner === holder || !hasGround(owner)))) return;
  const isUnlit = (owner: Branch): boolean =>
    inkNameOf(owners[0].node) === "grey" ? isPalerThan(owner, owners[0]) : inkNameOf(owner.node) === "grey";
  const [all, lit] = [pieces, pieces.filter((_, at) => !isUnlit(owners[at]))].map((some) => some.map(signsIn).join(""));
  if (lit.length < all.length && all.length <= MAX_SIGNS)
    holder.children = [...items.slice(0, start), ` ${lit} (${lit.length} of ${all.length})`];
}

const signsIn = (item: Item): string => (isBranch(item) ? textOf(item, MAX_SIGNS) : item).replace(/\s/g, "");
