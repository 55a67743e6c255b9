// The keys that move a caret. Departure: a line is what lies between two breaks, however it wraps.
import type { Element } from "../../dom/element.ts";
import { isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { comparePoints, pointBefore, type Point } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import { following } from "../../dom/tree.ts";
import { selectionStateOf } from "../../selection/selection-state.ts";
import type { KeyboardEventInit } from "../../uievents/keyboard-event.ts";
import { TextControl } from "../forms/text-control.ts";
import { isBlock, isOutOfLines } from "./blocks.ts";
import { offsetBeside } from "./region-edits.ts";

type Span = [anchor: number, focus: number];

/** Gives false for a key that moves no caret. */
export function moveCaret(field: Element, key: KeyboardEventInit): boolean {
  if (!/^(Arrow|Home$|End$)/.test(key.key!)) return false;
  if (!(field instanceof TextControl)) return moveInRegion(field, key);
  const [start, end] = field.selectedSpan;
  field.selectBetween(...spanAfter(field.shownText, field.selectionDirection === "backward" ? [end, start] : [start, end], key));
  return true;
}

function spanAfter(text: string, [anchor, focus]: Span, { key, ctrlKey, shiftKey }: KeyboardEventInit): Span {
  const isBackward = /Left|Up|Home/.test(key!);
  const collapses = !shiftKey && anchor !== focus && /Left|Right/.test(key!);
  const to = collapses ? Math[isBackward ? "min" : "max"](anchor, focus) : offsetAfter(text, focus, key!, !!ctrlKey);
  return [shiftKey ? anchor : to, to];
}

function offsetAfter(text: string, from: number, key: string, isFar: boolean): number {
  const startOf = (at: number): number => (at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0);
  const endOf = (at: number): number => (text.includes("\n", at) ? text.indexOf("\n", at) : text.length);
  const inLineOf = (at: number): number => Math.min(startOf(at) + from - startOf(from), endOf(at));
  switch (key) {
    case "Home":
      return isFar ? 0 : startOf(from);
    case "End":
      return isFar ? text.length : endOf(from);
    case "ArrowUp":
      return startOf(from) === 0 ? 0 : inLineOf(startOf(from) - 1);
    case "ArrowDown":
      return endOf(from) === text.length ? text.length : inLineOf(endOf(from) + 1);
    default:
      return isFar ? offsetPastWord(text, from, key === "ArrowLeft") : offsetBeside(text, from, key === "ArrowLeft");
  }
}

function offsetPastWord(text: string, from: number, isBackward: boolean): number {
  let at = from;
  const next = (): string => text[isBackward ? at - 1 : at] ?? "";
  for (const kind of [/\s/, /\S/]) while (kind.test(next())) at += isBackward ? -1 : 1;
  return at;
}

/** A stretch of a region's text: a text node, or the place on an empty line. */
interface Piece {
  start: Point;
  at: number;
  length: number;
}

function moveInRegion(host: Element, key: KeyboardEventInit): boolean {
  const state = selectionStateOf(host.nodeDocument);
  const { text, pieces } = flatten(host);
  if (!state.range || !host.contains(state.range.commonAncestorContainer) || pieces.length === 0) return true;
  const offsetOf = (point: Point): number => {
    const piece = pieces.findLast(({ start }) => comparePoints(start, point) <= 0) ?? { ...pieces[0], length: 0 };
    return piece.at + (piece.start.node === point.node && isText(point.node) ? point.offset : piece.length);
  };
  const pointAt = (offset: number): Point => {
    const { start, at, length } = pieces.find((piece) => offset <= piece.at + piece.length) ?? pieces.at(-1)!;
    return { node: start.node, offset: start.offset + Math.max(0, Math.min(offset - at, length)) };
  };
  const [start, end] = [offsetOf(state.range.start), offsetOf(state.range.end)];
  const [anchor, focus] = spanAfter(text, state.isBackward ? [end, start] : [start, end], key);
  state.select(new Range(pointAt(Math.min(anchor, focus)), pointAt(Math.max(anchor, focus))), focus < anchor);
  return true;
}

function flatten(host: Element): { text: string; pieces: Piece[] } {
  const pieces: Piece[] = [];
  let [text, startsLine] = ["", false];
  const add = (start: Point, data: string): void => {
    if (startsLine && pieces.length > 0) text += "\n";
    pieces.push({ start, at: text.length, length: data.length });
    [text, startsLine] = [text + data, false];
  };
  for (let node: Node | null = host.firstChild; node; node = following(node, host)) {
    if (isOutOfLines(node, host)) continue;
    if (isText(node) && !/^\s*\n\s*$|^$/.test(node.data)) add({ node, offset: 0 }, node.data);
    else if (isHtml(node, "br")) {
      if (startsLine || pieces.length === 0) add(pointBefore(node), "");
      startsLine = true;
    } else if (isBlock(node)) startsLine = true;
  }
  return { text, pieces };
}
