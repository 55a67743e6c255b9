// Charts and diagrams whose shapes tell what their words do not.
import { hasClassLike } from "../base/class-lists.ts";
import { groupBy } from "../base/groups.ts";
import { heightOf, widthShareOf } from "./drawings/traits.ts";
import { groundNameOf } from "./looks/paint.ts";
import { boxesInRow } from "./outline/box-charts.ts";
import type { PageNode } from "./page/page-node.ts";
import { sideOf } from "./page/pixels.ts";
import { findDescendant, inlineStyleOf } from "./page/tree.ts";
import { type Branch, closestBranch, filterBranches, findBranch, textOf } from "./tree/branch.ts";
import { backgroundOf } from "./visibility/grounds.ts";

/** In pixels. */
const [LEAST_WIDTH, LEAST_HEIGHT] = [200, 60];
const LEAST_LABELS = 3;
const LEAST_BARS = 3;
const [LEAST_DAYS, LEAST_OF_HEAT_MAP] = [12, 28];
const MAX_DOT_SIZE = 16;
const [MAX_NAME_LENGTH, MAX_CAPTION_LENGTH, MAX_STYLE_LENGTH] = [12, 200, 500];
/** Its colours meet at stated places. */
const PIE = /conic-gradient\(.*?\d(%|deg) ?,.*?(\d(%|deg)| 0\b)/;
const SHAPES = new Set(["rect", "circle", "path", "polygon", "polyline", "line"]);
const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, g: 1e9 };
const NAME_AND_FIGURE = /[:,=] ?[-−]?\p{Sc}?\d/u;

const namesChart = hasClassLike(/chart(?!er)|(^|[-_])(plot|graph|diagram|(heat)?map)s?($|[-_])/i);
const namesIcon = hasClassLike(/icon|logo/i);
/** Of a map, or a line between the boxes of a diagram. */
const namesPart = hasClassLike(/(^|[-_])(region|country|geography|edge|connection|connector)s?($|[-_])/i);

export function isChartWithoutValues(drawing: Branch): boolean {
  const { tag, node, textLength } = drawing;
  if (tag !== "svg" || sideOf(node, "width") < LEAST_WIDTH || sideOf(node, "height") < LEAST_HEIGHT) return false;
  const isNamed = !namesIcon(node.classes) && isCalledChart(node);
  if ((textLength === 0 && !isNamed) || findBranch(drawing, tellsValue)) return false;
  const labels = filterBranches(drawing, (each) => each.tag === "text" || each.tag === "foreignObject");
  // A plan's seats have their numbers on them.
  const free = labels.filter((label) => !closestBranch(label, ({ control }) => control !== null));
  const isLabelled = free.length >= LEAST_LABELS && free.length * 2 >= labels.length;
  const lacksFigures = (isNamed || isLabelled) && areOnScales(labels.flatMap((label) => figureIn(textOf(label)) ?? []));
  if (!(lacksFigures || hasStaggeredBars(drawing)) || !findDescendant(node, ({ name }) => SHAPES.has(name))) return false;
  return sideOf(node, "width") >= LEAST_WIDTH || node.rectangle.width >= LEAST_WIDTH;
}

const isCalledChart = (svg: PageNode): boolean =>
  [svg, svg.parent, svg.parent?.parent].some((each) => each && namesChart(each.classes)) ||
  namesPart(svg.classes) ||
  findDescendant(svg, ({ classes }) => namesPart(classes)) !== null;

/** The whole has a description, or a shape has its value for a name. */
const tellsValue = ({ standIn, control }: Branch): boolean => Boolean(standIn) || NAME_AND_FIGURE.test(control?.label ?? "");

function figureIn(label: string): number | null {
  const [, sign, digits, unit] = /^([-−]?)\p{Sc}?(\d[\d,. ]*?) ?(\D{0,2})$/u.exec(label) ?? [];
  if (!digits) return null;
  const plain = digits.replace(/[,. ](?=\d{3}(?!\d))/g, (mark, at: number) => (digits.slice(0, at) === "0" ? mark : "")).replace(",", ".");
  return Number(`${sign && "-"}${plain}`) * (MULTIPLES[unit[0]?.toLowerCase()] ?? 1);
}

/** The figures along an axis go in even steps, or by even factors, and values do not. One figure beside an axis is a year or the like. */
function areOnScales(figures: number[]): boolean {
  const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= Math.abs(one) * 1e-9 + 1e-9;
  const isEven = (at: number): boolean =>
    isNear(figures[at - 1] + figures[at + 1], 2 * figures[at]) || isNear(figures[at - 1] * figures[at + 1], figures[at] ** 2);
  const others = figures.filter((_, at) => !isEven(at - 1) && !isEven(at) && !isEven(at + 1));
  return others.length <= (figures.length > 1 ? 1 : 0);
}

/** Boxes of one height that begin and end anywhere, as in a Gantt chart. */
function hasStaggeredBars(drawing: Branch): boolean {
  const boxes = filterBranches(drawing, ({ tag }) => tag === "rect").map(({ node }) => node);
  return [...groupBy(boxes, (box) => box.attr("height")).values()].some((alike) =>
    ["x", "y", "width"].every((name) => new Set(alike.map((box) => box.attr(name))).size >= LEAST_BARS),
  );
}

/** A pie that a gradient draws, or a row of empty boxes that differ in height, in width or in colour. No figure stands beside it. */
export function isChartOfBoxes(branch: Branch): boolean {
  if (branch.textLength > 0 || branch.flow === "inline") return false;
  const boxes = boxesInRow(branch).map(({ node }) => node);
  const isPie = PIE.test(inlineStyleOf(branch.node).slice(0, MAX_STYLE_LENGTH));
  if (boxes.length === 0 && !isPie) return false;
  const countOf = (valueOf: (box: PageNode) => string | undefined): number => new Set(boxes.map(valueOf).filter(Boolean)).size;
  if (boxes.length >= LEAST_DAYS && countOf(groundNameOf) > 1 && !boxes.some(isRound)) return true;
  if (boxes.length >= LEAST_OF_HEAT_MAP && countOf((box) => box.style("background-color")) > 2) return true;
  const isChart = isPie || countOf(heightOf) >= LEAST_BARS || Math.min(countOf(widthShareOf), countOf(groundNameOf)) > 1;
  if (!isChart || boxes.some((box) => box.style("animation-iteration-count") === "infinite")) return false;
  const around = closestBranch(branch, ({ textLength }) => textLength > 0);
  return !around || !/(?<!\p{L})\d/u.test(textOf(around, MAX_CAPTION_LENGTH));
}

/** As the dots under a carousel are. */
const isRound = (box: PageNode): boolean => box.rectangle.width === box.rectangle.height && box.rectangle.width <= MAX_DOT_SIZE;

/** Plain boxes of several heights, each over a name and no figure. */
export function hasBarsWithoutValues(boxes: readonly Branch[]): boolean {
  const columnOf = (bar: Branch) => closestBranch(bar, ({ textLength }) => textLength > 0);
  const painted = boxes.filter((bar) => !bar.standIn && backgroundOf(bar.node)[3] > 0);
  const columns = [...groupBy(painted, columnOf)].filter(([column]) => isBareName(column));
  return [...groupBy(columns, ([column]) => column!.parent)].some(([row, named]) => {
    const heights = new Set(named.flatMap(([, bars]) => bars.map(({ node }) => heightOf(node))));
    return /flex|grid/.test(row?.node.style("display") ?? "") && heights.size >= LEAST_BARS;
  });
}

const isBareName = (column: Branch | null): boolean =>
  column !== null && column.textLength <= MAX_NAME_LENGTH && /^(\D*|Q\d|\d{4})$/.test(textOf(column));
