// A counter may roll each digit on a drum of its own: a strip of all the digits, behind a frame that shows one.
import type { PageNode, Styled } from "../page/page-node.ts";
import { pixelsIn } from "../page/pixels.ts";
import { hasWords } from "../text/words.ts";
import { type Branch, isBranch, type Item, textOf } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { cutsOff, topOf } from "../visibility/values.ts";
import { firstLineOf, touch } from "./split-words.ts";

const STRIP = /^(?:\d\d?[ \t]*\n[ \t]*){2,}\d?\d?\s*$/;
/** Of a line's height. */
const MAX_FRAME_HEIGHT = 1.5;

/** For a strip that is one text with a line for each figure, the one that shows. Any other text is given back. */
export function shownOfStrip(text: string, strip: Styled, holder: PageNode | null): string {
  if (!STRIP.test(text)) return text;
  const [moving, frame] = holder && !cutsOff(holder, "y") ? [[strip, holder], holder.parent] : [[strip], holder];
  if (!frame || !cutsOff(frame, "y")) return text;
  const [lineHeight, height] = [strip.style("line-height"), parseFloat(frame.style("height"))];
  const pitch = pixelsIn(lineHeight) || Number(lineHeight) * parseFloat(strip.style("font-size")) || height;
  const shift = moving.reduce((sum, each) => sum + topOf(each) + parseFloat(each.style("margin-top")), 0);
  return (height <= pitch * MAX_FRAME_HEIGHT && text.split("\n")[Math.round(-shift / pitch)]?.trim()) || text;
}

const isDrum = (item: Item | undefined): item is Branch =>
  typeof item === "object" &&
  item.textLength === 1 &&
  item.holdsBlocks &&
  item.flow === "spaced" &&
  item.controlCount === 0 &&
  !isCell(item) &&
  /\d/.test(textOf(item));
const isPoint = (item: Item | undefined): boolean => item !== undefined && /^[.,:]$/.test(isBranch(item) ? textOf(item, 2) : item);

/** Drums that touch are one number, also in the middle of a sentence. Call once a branch's content is known. */
export function joinDrums(branch: Branch): void {
  const { children } = branch;
  if (!children.some(isDrum)) return;
  const isJoined = (at: number, step: number): boolean => {
    const [own, next] = [children[at], children[at + step]];
    if (!isDrum(own)) return false;
    if (!isDrum(next)) return isPoint(next) && isDrum(children[at + 2 * step]);
    return step > 0 ? touch(firstLineOf(own), firstLineOf(next)) : touch(firstLineOf(next), firstLineOf(own));
  };
  const gapTo = (at: number, step: number): string => {
    const next = children[at + step] ?? "";
    return !isJoined(at, step) && (isBranch(next) || hasWords(next.at(step > 0 ? 0 : -1) ?? "")) ? " " : "";
  };
  branch.children = children.map((child, at) =>
    isJoined(at, -1) || isJoined(at, 1) ? gapTo(at, -1) + textOf(child as Branch) + gapTo(at, 1) : child,
  );
  branch.recount();
}
