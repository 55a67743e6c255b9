// Seats in a plan, colours to choose from and the squares of a board are boxes with no words. One script mostly listens for them all.
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf, sideOf } from "../page/pixels.ts";
import { filterDescendants } from "../page/tree.ts";
import { addUpAll, type Branch, filterBranches, visit } from "../tree/branch.ts";
import { backgroundOf } from "../visibility/grounds.ts";
import { faceOf, place, showsHand } from "./faces.ts";
import { mayBeIcon } from "./icons.ts";

const LEAST_TILES = 3;
/** Beside words, fewer are the ornaments of a card. */
const LEAST_TILES_AMONG_WORDS = 7;
const MAX_TILES = 1000;
/** A tile may have a number or a mark on it. */
const MAX_TILE_LENGTH = 3;
/** In pixels. Smaller boxes are the bars of an icon, and longer ones those of a chart or a skeleton. */
const [LEAST_SIDE, MAX_SIDE, MAX_ASPECT] = [10, 200, 3];
const LEAST_PLAN_WIDTH = 100;
const MAX_LEGEND_PARTS = 5;
const SHAPES = new Set(["rect", "circle", "ellipse", "polygon", "path", "use"]);

export const isShape = (node: PageNode): boolean => SHAPES.has(node.name) && node.isInSvg;

/** For an `svg`: whether it is no picture, but has shapes to press one by one. */
export function isPlan(svg: PageNode): boolean {
  if (!svg.document.runsScripts || sideOf(svg, "width") < LEAST_PLAN_WIDTH || svg.style("cursor") === "pointer") return false;
  const shapes = filterDescendants(svg, isShape);
  const isPressed = (shape: PageNode): boolean => shape.takesClicks || (svg.document.isDrawnAsMeant && shape.style("cursor") === "pointer");
  return shapes.length >= LEAST_TILES && shapes.filter(isPressed).length >= LEAST_TILES && svg.rectangle.width >= LEAST_PLAN_WIDTH;
}

/** It has a ground, a border or a shape of its own, and is no icon. */
export function isPainted({ node, standIn, tag }: Branch): boolean {
  if (standIn || tag === "input" || tag === "th" || mayBeIcon(node) || node.style("visibility") !== "visible") return false;
  return isShape(node) || backgroundOf(node)[3] > 0 || pixelsOf(node, "border-top-width") > 0 || node.style("background-image") !== "none";
}

/** The innermost box or shape that a tile paints. */
export function paintedPartOf(tile: Branch): PageNode | null {
  const inner = tile.children.length <= LEAST_TILES ? tile.branches.flatMap((each) => paintedPartOf(each) ?? []) : [];
  return inner.length === 1 ? inner[0] : isPainted(tile) ? tile.node : null;
}

function hasSizeOfTile(node: PageNode): boolean {
  if (isShape(node)) return true;
  const { width, height } = node.rectangle;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return short >= LEAST_SIDE && long <= (node.name === "td" ? MAX_SIDE : Math.min(MAX_SIDE, short * MAX_ASPECT));
}

const isShort = ({ textLength, controlCount }: Branch): boolean => controlCount === 0 && textLength <= MAX_TILE_LENGTH;
const isBlank = ({ textLength }: Branch): boolean => textLength === 0;

function attachEach(tiles: Branch[], holder: Branch): boolean {
  if (tiles.length === 0 || tiles.length > MAX_TILES) return false;
  for (const tile of tiles) {
    // A cell may have been told by its colour, as its button will be.
    tile.look = "";
    place("button", tile.node, faceOf(tile, "button")!, tile);
  }
  addUpAll(holder);
  return true;
}

export const mayHoldTiles = ({ children, textLength, node }: Branch): boolean =>
  children.length >= LEAST_TILES && textLength <= children.length * MAX_TILE_LENGTH && node.document.runsScripts;

const isMarked = ({ control, node, children, branches }: Branch): boolean =>
  control
    ? control.kind === "button"
    : showsHand(node) || (children.length === 1 && branches.length === 1 && !branches[0].control && showsHand(branches[0].node));

/** Where some show that they can be pressed. Those that do not, such as seats that are taken, keep their places among them. */
export function attachMarkedTiles(holder: Branch): void {
  const { branches } = holder;
  const marked = branches.find((each) => isBlank(each) && isMarked(each));
  const alike = marked ? branches.filter(({ tag }) => tag === marked.tag) : [];
  const rest = alike.length >= LEAST_TILES ? alike.filter(isShort) : [];
  const model = rest.length > 0 && paintedPartOf(marked!);
  if (!model) return;
  const isLikeModel = (each: Branch): boolean => {
    const part = paintedPartOf(each);
    return part !== null && hasSizeOfTile(part) && ((isShape(part) && showsHand(part)) || haveOneSize(part, model));
  };
  attachEach(rest.filter(isLikeModel), holder);
}

/** The chosen one may have a rim, or be drawn a little larger. */
const haveOneSize = ({ rectangle: one }: PageNode, { rectangle: other }: PageNode): boolean =>
  Math.abs(one.width - other.width) <= one.width / 3 && Math.abs(one.height - other.height) <= one.height / 3;

/** For a box that listens, and has little else in it. Says whether it has tiles. */
export function attachTilesWithin(listener: Branch): boolean {
  const isEnough = (count: number): boolean =>
    isBlank(listener) ? count >= LEAST_TILES : count >= LEAST_TILES_AMONG_WORDS && listener.textLength <= count * MAX_TILE_LENGTH;
  // These are counted first, since that takes no layout.
  let leaves = 0;
  if (listener.textLength <= MAX_TILES)
    visit(listener, (each) => !each.control && void (leaves += Number(each.branches.length === 0 && isShort(each))));
  if (!isEnough(leaves)) return false;
  const isTile = (each: Branch): boolean =>
    each !== listener && isShort(each) && !isShape(each.node) && isPainted(each) && hasSizeOfTile(each.node) && !isSample(each);
  const tiles = filterBranches(listener, (each) => each.control !== null || isTile(each)).filter(({ control }) => !control);
  // A month's days are numbered, and lie over blank cells that only draw its lines.
  const isMonth = tiles.filter((each) => each.tag === "td" && !isBlank(each)).length >= LEAST_TILES_AMONG_WORDS;
  return isEnough(tiles.length) && tiles.some(isBlank) && !isMonth && attachEach(tiles, listener);
}

/** For an empty box: whether it stands alone beside some words, as a sample of a colour does in a legend. */
export function isSample({ parent }: Branch): boolean {
  const { controlCount, textLength, tag, children } = parent!;
  const isItem = controlCount === 0 && textLength >= MAX_TILE_LENGTH && tag !== "tr" && children.length <= MAX_LEGEND_PARTS;
  return isItem && parent!.branches.filter(isBlank).length === 1;
}
