// A level may be drawn with no figure: as a row of boxes of which the first have a colour, or as a ring that is partly stroked.
import { groundNameOf } from "../looks/paint.ts";
import type { PageNode } from "../page/page-node.ts";
import { perNode } from "../page/per-node.ts";
import { descendantText, inlineStyleOf, isNode } from "../page/tree.ts";
import { hasWords } from "../text/words.ts";
import type { Branch } from "../tree/branch.ts";
import { linesUp, MAX_NAME_LENGTH } from "../tree/table-making.ts";
import { boxesInRow } from "./box-charts.ts";

const [LEAST_STEPS, MOST_STEPS] = [4, 10];
const MAX_BESIDE = 24;

/** Call once a branch's content is known. */
export function writeLevelOfBoxes(row: Branch): void {
  const boxes = row.children.length <= MOST_STEPS * 2 + 1 ? boxesInRow(row).map(({ node }) => node) : [];
  if (boxes.length < LEAST_STEPS || boxes.length > MOST_STEPS || !boxes.every((box) => isStep(box, boxes[0]))) return;
  const colors = boxes.map(groundNameOf).map((name) => name.replace("grey", ""));
  const count = colors.filter(Boolean).length;
  const isLevel = count > 0 && colors.every((color, at) => color === (at < count ? colors[0] : ""));
  // One that is full could be any ornament, but for its name beside it.
  if (isLevel && (count < boxes.length || hasNameBeside(row))) row.standIn = `(${count} of ${boxes.length})`;
}

function hasNameBeside({ parent }: Branch): boolean {
  const before = parent && parent.children.length <= MAX_BESIDE ? parent.branches.at(-2) : undefined;
  return before !== undefined && before.textLength > 0 && before.textLength <= MAX_NAME_LENGTH && linesUp(parent!);
}

const isStep = (box: PageNode, first: PageNode): boolean =>
  box.style("animation-name") === "none" && ["width", "height"].every((side) => box.style(side) === first.style(side));

const strokeValueOf = (circle: PageNode, name: string): string =>
  new RegExp(`${name}: ?([^;]*)`).exec(inlineStyleOf(circle))?.[1] ?? circle.attr(name) ?? "";

/** Null for a box with no words. */
const holdsFigure = perNode((box) => {
  const text = descendantText(box);
  return hasWords(text) ? /\d/.test(text) : null;
});

const hasFigureBeside = ({ parent }: PageNode): boolean =>
  Boolean(parent && (holdsFigure(parent) ?? (parent.parent && holdsFigure(parent.parent))));

/** For an `svg` with no words: how much of its ring is stroked, from 0 to 1. NaN if it has none, or if a figure stands beside it. */
export function shareOfRing(svg: PageNode): number {
  const [track, arc, other] = svg.children().filter((child): child is PageNode => isNode(child) && child.name === "circle");
  const isDashed = (circle: PageNode): boolean => strokeValueOf(circle, "stroke-dasharray") !== "";
  if (!arc || other || arc.attr("r") !== track.attr("r") || isDashed(track) || !isDashed(arc)) return NaN;
  if ([svg, arc].some((each) => each.style("animation-name") !== "none")) return NaN;
  if (arc.children().length > 0 || hasFigureBeside(svg)) return NaN;
  const [dash, offset] = ["stroke-dasharray", "stroke-dashoffset"].map((name) => parseFloat(strokeValueOf(arc, name)) || 0);
  const share = (dash - offset) / (Number(arc.attr("pathLength")) || 2 * Math.PI * Number(arc.attr("r")));
  return share >= 0 && share <= 1.01 ? Math.min(1, share) : NaN;
}
