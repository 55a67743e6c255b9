// Pictures that tell what the page's words do not.
import { groupBy } from "../base/groups.ts";
import type { Note } from "../base/notes.ts";
import { heightOf } from "./looks/drawings.ts";
import { pixelsOf } from "./page/pixels.ts";
import { type Branch, closestBranch, filterBranches, findBranch, textOf } from "./tree/branch.ts";
import { backgroundOf } from "./visibility/grounds.ts";

/** In pixels. */
const [LEAST_CHART_WIDTH, LEAST_POSTER_SIDE] = [200, 400];
const LEAST_SHAPES = 3;
const MAX_NAME_LENGTH = 12;
/** With more words, a large picture only illustrates them. */
const MAX_TEXT_BESIDE_POSTER = 200;
const SHAPES = new Set(["rect", "circle", "path", "polygon", "polyline"]);

/** `pictures` are the outermost `svg` and `img` branches, and `boxes` the empty ones that state their size. */
export function pictureNotes(root: Branch, pictures: readonly Branch[], boxes: readonly Branch[]): Note[] {
  if (pictures.some((picture) => isChartWithoutValues(picture) || hasStaggeredBars(picture)) || hasBarsWithoutValues(boxes))
    return [{ text: "The page has a chart or a diagram, of which only the words are read. What its shapes show is missing." }];
  if (root.textLength - root.linkLength <= MAX_TEXT_BESIDE_POSTER && root.fieldCount === 0 && pictures.some(isPoster))
    return [{ text: "The page is mostly a picture, and gives no words for it. What the picture shows is missing." }];
  return [];
}

const sideOf = ({ node }: Branch, side: "width" | "height"): number => pixelsOf(node, side) || Number(node.attr(side));

const isPoster = (picture: Branch): boolean =>
  picture.tag === "img" && !picture.standIn && Math.min(sideOf(picture, "width"), sideOf(picture, "height")) >= LEAST_POSTER_SIDE;

function isChartWithoutValues(drawing: Branch): boolean {
  if (drawing.textLength === 0 || drawing.controlCount > 0 || sideOf(drawing, "width") < LEAST_CHART_WIDTH) return false;
  const labels = filterBranches(drawing, ({ tag }) => tag === "text" || tag === "foreignObject").map((label) => textOf(label));
  const shapes = filterBranches(drawing, ({ tag }) => SHAPES.has(tag));
  if (labels.length < LEAST_SHAPES || shapes.length < LEAST_SHAPES || findBranch(drawing, ({ standIn }) => Boolean(standIn))) return false;
  return areOnScales(labels.flatMap((label) => figureIn(label) ?? []));
}

/** Boxes of one height that begin and end anywhere, as in a Gantt chart, whether or not they can be pressed. */
function hasStaggeredBars(drawing: Branch): boolean {
  if (drawing.textLength === 0 || findBranch(drawing, ({ standIn }) => Boolean(standIn))) return false;
  const boxes = filterBranches(drawing, ({ tag }) => tag === "rect").map(({ node }) => node);
  return [...groupBy(boxes, (box) => box.attr("height")).values()].some((alike) =>
    ["x", "y", "width"].every((name) => new Set(alike.map((box) => box.attr(name))).size >= LEAST_SHAPES),
  );
}

/** Plain boxes of several heights, each over a name and no figure. */
function hasBarsWithoutValues(boxes: readonly Branch[]): boolean {
  const columnOf = (bar: Branch) => closestBranch(bar, ({ textLength }) => textLength > 0);
  const named = boxes.filter((bar) => !bar.standIn && isBareName(columnOf(bar)) && backgroundOf(bar.node)[3] > 0);
  return [...groupBy(named, (bar) => columnOf(bar)!.parent)].some(
    ([row, bars]) =>
      /flex|grid/.test(row?.node.style("display") ?? "") && new Set(bars.map(({ node }) => heightOf(node))).size >= LEAST_SHAPES,
  );
}

const isBareName = (column: Branch | null): boolean =>
  column !== null && column.textLength <= MAX_NAME_LENGTH && /^(\D*|Q\d|\d{4})$/.test(textOf(column));

function figureIn(label: string): number | null {
  const [, sign, digits] = /^([-−]?)\p{Sc}?(\d[\d,.]*) ?\D{0,2}$/u.exec(label) ?? [];
  return digits ? Number(`${sign && "-"}${digits.replaceAll(",", "")}`) : null;
}

/** The figures along an axis go in even steps, and the values of bars do not. */
function areOnScales(figures: number[]): boolean {
  const isEven = (at: number): boolean => Math.abs(figures[at - 1] + figures[at + 1] - 2 * figures[at]) < 1e-9;
  return figures.every((_, at) => isEven(at - 1) || isEven(at) || isEven(at + 1));
}
