// A page may draw the same words twice for an effect: on one spot, for an outline, a glow or the halves of a flip clock, or in a link,
// where one copy rolls in for the other under the pointer. A person sees them once.
import type { Generated, PageNode, Rectangle } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";
import { type Branch, isBranch, type Item, textOf } from "../tree/branch.ts";
import { overlapAlong } from "../tree/table-making.ts";
import { cutsOff, isOutOfFlow } from "../visibility/values.ts";
import { firstLineOf } from "./split-words.ts";

const MAX_LENGTH = 600;
/** From words up to their link, or down to them from their element. */
const MAX_STEPS = 4;

const lengthOf = (item: Item): number => (isBranch(item) ? item.textLength : item.trim().length);
const wordsOf = (item: Item): string => (isBranch(item) ? textOf(item) : oneLine(item));
const isLifted = (item: Item): boolean => isBranch(item) && isOutOfFlow(item.node);
const overlap = (one: Rectangle, other: Rectangle): boolean => overlapAlong("x", one, other) && overlapAlong("y", one, other);

/** Call once a branch's content is known. The page is laid out only where two neighbours have the same words, and may lie so. */
export function dropEchoes(holder: Branch): void {
  if (holder.textLength > MAX_LENGTH || !holder.holdsBlocks) return;
  let last: Item | null = null;
  let echoes: Branch[] | null = null;
  for (const item of holder.children) {
    if (lengthOf(item) === 0) continue;
    const echo: Item | null = last !== null && lengthOf(last) === lengthOf(item) ? echoOf(last, item, holder) : null;
    if (echo !== null && isBranch(echo) && echo.controlCount === 0) (echoes ??= []).push(echo);
    if (echo !== item) last = item;
  }
  if (!echoes) return;
  holder.children = holder.children.filter((child) => !isBranch(child) || !echoes.includes(child));
  holder.recount();
}

/** The one of two neighbours that adds nothing, if there is one. */
function echoOf(first: Item, second: Item, holder: Branch): Item | null {
  const mayBeStacked = isLifted(first) || isLifted(second) || (gridRowOf(first) !== "auto" && gridRowOf(first) === gridRowOf(second));
  const frame = frameInLink(holder);
  if ((!mayBeStacked && !frame) || !holder.node.document.isDrawnAsMeant || wordsOf(first) !== wordsOf(second)) return null;
  const [one, other] = [first, second].map((item) => (isBranch(item) ? firstLineOf(item) : holder.node.textRectangles[0]));
  if (!one || !other) return null;
  if (overlap(one, other)) return isLifted(first) && !isLifted(second) ? first : second;
  if (!frame || overlap(one, frame.rectangle) === overlap(other, frame.rectangle)) return null;
  return overlap(one, frame.rectangle) ? second : first;
}

const gridRowOf = (item: Item): string => (isBranch(item) ? item.node.style("grid-row-start") : "auto");

/** What cuts off the holder's content, within a link or a button. */
function frameInLink(holder: Branch): PageNode | null {
  let frame: PageNode | null = null;
  for (let each: Branch | null = holder, steps = 0; each && steps < MAX_STEPS; each = each.parent, steps++) {
    if (!frame && cutsOff(each.node, "y")) frame = each.node;
    if (each.tag === "a" || each.tag === "button") return frame;
  }
  return null;
}

/** Whether a sheet lays an element's own words over it again. */
export function isEcho(generated: Generated, owner: PageNode): boolean {
  if (!isOutOfFlow(generated)) return false;
  let content: (PageNode | string)[] = [owner];
  for (let steps = 0; steps < MAX_STEPS && content.length === 1 && isNode(content[0]); steps++)
    content = content[0].children().filter((child) => isNode(child) || child.trim());
  const [text] = content;
  return content.length === 1 && !isNode(text) && oneLine(text) === oneLine(generated.text);
}
