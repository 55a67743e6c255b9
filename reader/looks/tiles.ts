// Like controls with no words differ only in their colours and their places: the seats of a plan, or the colours of a shirt.
import { groupBy } from "../../base/groups.ts";
import { isMakeshift, nameOfLastResort } from "../controls/guessed-name.ts";
import { placeOfHandle } from "../controls/handles.ts";
import { inWords, mayBeIcon } from "../controls/icons.ts";
import { takenStateOf } from "../controls/taken.ts";
import { isSample, isShape, paintedPartOf } from "../controls/tiles.ts";
import { alongLinesOf } from "../page/direction.ts";
import type { PageNode } from "../page/page-node.ts";
import { shadeNameOf } from "../text/color-names.ts";
import { says } from "../text/words.ts";
import { type Branch, closestBranch, filterBranches, findBranch, lineageOf } from "../tree/branch.ts";
import { type Control, takesText } from "../tree/control.ts";
import { markupOf, statesItself } from "./choices.ts";
import { dotNameOf } from "./paint.ts";

/** From a board up to the box that holds its legend too. */
const MAX_STEPS_TO_LEGEND = 3;
/** Seats on an arc have their height in common by twos, and are no rows. */
const [LEAST_PLACED, LEAST_IN_ROW] = [6, 3];
const MAX_CAPTION_LENGTH = 30;
/** A class that names a thing, and not its kind of control or its looks. */
const NOUN = /^(?!(btn|button|img|icon|item|flex|block|rounded|border|relative|absolute)$)[a-z]{3,20}$/i;
const PICTURE = /\/([a-z][a-z_-]{0,29})\d{0,3}\.\w{3,4}(\?[^"]*)?"\)$/i;

interface Tile {
  control: Control;
  box: Branch;
  part: PageNode;
}

/** Call once the controls have their labels. */
export function tellTilesApart(controls: readonly Control[]): void {
  const short = controls.filter(mayBeTile);
  const legends = new Map<Branch, Tile[]>();
  for (const [board, own] of groupBy(short, ({ branch }) => boardOf(branch))) {
    const boxes = own.map(boxOf);
    if (!boxes.some(isBare)) continue;
    if (own.length === 1) nameLoneSwatch(own[0]);
    const tiles = own.map((control, at) => ({ control, box: boxes[at], part: paintedPartOf(boxes[at]) })).filter(hasPart);
    for (const alike of groupBy(tiles, ({ part }) => part.name).values()) {
      const bare = alike.filter(({ box }) => isBare(box));
      if (bare.length > 1 && markLooks(bare)) legends.set(lineageOf(board).slice(0, MAX_STEPS_TO_LEGEND).at(-1)!, bare);
      markPlaces(alike);
    }
  }
  for (const [around, tiles] of legends) markLegend(around, tiles);
}

function nameLoneSwatch(control: Control): void {
  const isNameless = control.kind === "button" && control.label === "unlabelled" && control.branch.branches.length === 0;
  const color = isNameless ? shadeNameOf(control.node.style("background-color")) : "";
  if (color && !/gr[ae]y|white|black/.test(color)) control.label = color;
}

const mayBeTile = ({ kind, branch, node }: Control): boolean =>
  !takesText(kind) && branch.textLength <= 1 && branch.parent !== null && !placeOfHandle(node);

const hasPart = (tile: Omit<Tile, "part"> & { part: PageNode | null }): tile is Tile => tile.part !== null;

/** A hidden radio is drawn by its label. */
const boxOf = ({ branch }: Control): Branch =>
  !branch.tag || (branch.parent!.tag === "label" && branch.parent!.textLength === 0) ? branch.parent! : branch;

/** Its table, or the largest box round it that has no more words than a letter for each tile. */
function boardOf(tile: Branch): Branch {
  const table = tile.parent!.tag === "td" && closestBranch(tile, ({ tag }) => tag === "table");
  const board = table || closestBranch(tile, ({ parent }) => !parent || parent.textLength > parent.controlCount)!;
  // Their caption may stand among them.
  return board.controlCount === 1 && board.parent && board.parent.textLength <= MAX_CAPTION_LENGTH ? board.parent : board;
}

const isBare = (box: Branch): boolean => box.textLength === 0 && box.tag !== "input" && !findBranch(box, showsIcon);

const showsIcon = ({ node }: Branch): boolean =>
  mayBeIcon(node) || node.style("mask-image") !== "none" || Boolean(node.generated("before")?.text);

/** Its colour, or the name of its picture. */
function lookOf(part: PageNode): string {
  if (isShape(part)) return shadeNameOf(part.style("fill"));
  const picture = part.style(part.style("content").startsWith("url(") ? "content" : "background-image");
  return picture === "none" ? shadeNameOf(part.style("background-color")) : inWords(PICTURE.exec(picture.slice(-100))?.[1] ?? "");
}

const isTold = ({ control }: Tile): boolean => statesItself(control) || takenStateOf(control) !== "";

/** Says whether their looks stand for something else, which a legend may tell. */
function markLooks(tiles: Tile[]): boolean {
  const untold = tiles.filter((tile) => !isTold(tile));
  const labels = [...new Set(untold.map(({ control }) => control.label))];
  const areVaried = labels.length > 1 && labels.length * 2 > untold.length;
  // Each has a name of its own, such as "Navy".
  if (areVaried && !labels.some((label) => /\d|^unlabelled$/.test(label))) return false;
  const isPalette = areSwatches(tiles, untold);
  const isNameless = ({ control }: Tile): boolean =>
    control.kind === "link" ? labels.length === 1 && isPalette : isMakeshift(control) && (!areVaried || control.label === "unlabelled");
  const name = commonNameOf(tiles);
  for (const { control, part } of tiles.filter(isNameless)) control.label = (isPalette && lookOf(part)) || name;
  return writeLooks(isPalette ? tiles : untold) && !isPalette;
}

/** Nearly each has a colour of its own. */
function areSwatches(tiles: Tile[], untold: Tile[]): boolean {
  const looks = new Set(tiles.map(({ part }) => lookOf(part)));
  return looks.size > Math.max(2, tiles.length / 2) || (looks.size === tiles.length && looks.size === untold.length && !looks.has(""));
}

/** Says whether they differ. */
function writeLooks(tiles: Tile[]): boolean {
  if (!differInLook(tiles)) return false;
  for (const { control, part } of tiles) if (!says(control.label, lookOf(part))) control.branch.look = lookOf(part);
  return true;
}

/** A class that only some have is a state, and would change their numbers with it. */
function commonNameOf(tiles: Tile[]): string {
  const [{ control, part }] = tiles;
  const [first = ""] = control.node.classes.names;
  if (NOUN.test(first) && tiles.every((tile) => tile.control.node.classes.names.includes(first))) return first;
  return isShape(part) ? nameOfLastResort(part) : dotNameOf(part) ? "dot" : "box";
}

/** One that differs only while the pointer is on it has the markup of the others. */
function differInLook(tiles: Tile[]): boolean {
  const groups = [...groupBy(tiles, ({ part }) => lookOf(part)).values()];
  const isHovered = groups.length === 2 && tiles.length > 2 && groups.some(({ length }) => length === 1);
  return groups.length > 1 && !(isHovered && new Set(tiles.map(({ box, part }) => markupOf(box) + part.attr("fill"))).size === 1);
}

function markLegend(around: Branch, tiles: Tile[]): void {
  const samples = filterBranches(around, (each) => each !== around && each.children.length === 0 && !each.control && isSample(each));
  const looks = samples.map((sample) => (paintedPartOf(sample) && isBare(sample) ? lookOf(sample.node) : ""));
  const used = new Set(tiles.map(({ part }) => lookOf(part)));
  if (!looks.some((look) => look && used.has(look))) return;
  samples.forEach((sample, at) => looks[at] && Object.assign(sample, { standIn: `(${looks[at]})`, flow: "spaced" }));
}

/** Only on a board of several rows. A table shows the places by itself. */
function markPlaces(tiles: Tile[]): void {
  const areNamed = new Set(tiles.map(({ control }) => control.label)).size * 2 > tiles.length;
  if (tiles.length < LEAST_PLACED || areNamed || !tiles[0].part.document.isDrawnAsMeant) return;
  if (closestBranch(tiles[0].box, ({ tag }) => tag === "td")) return;
  const placed = tiles.map(({ control, part }) => ({ control, at: alongLinesOf(part, part.rectangle) }));
  const rows = [...groupBy(placed, ({ at }) => Math.round(at.y + at.height / 2))].sort(([a], [b]) => a - b).map(([, row]) => row);
  if (rows.length < 2 || rows.length * LEAST_IN_ROW > tiles.length) return;
  for (const { box } of tiles) box.flow = "spaced";
  rows.forEach((row, y) =>
    row.sort((a, b) => a.at.x - b.at.x).forEach(({ control }, x) => (control.distinction = `row ${y + 1}, no. ${x + 1}`)),
  );
}
