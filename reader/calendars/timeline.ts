// A time line has dates along it, and perhaps rooms or tasks down its side. It is too wide and too empty for a table, so each bar is
// followed by where it lies.
import { groupBy } from "../../base/groups.ts";
import { groundNameOf, hasGround } from "../looks/paint.ts";
import { says } from "../text/words.ts";
import { type Branch, closestBranch, findBranch, lineageOf, textOf, visit } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { laneNamesOf } from "./lanes.ts";
import { Scale, ticksIn } from "./scale.ts";
import { bottomOf, floats, LAYER_SHARE, type Placed, Sheet, SLACK } from "./sheet.ts";
import { addRemarks } from "./table.ts";

/** Each costs a search of what is round it. */
const MAX_SCALES = 24;
const MAX_STEPS_TO_BARS = 14;
/** In pixels. */
const MAX_BAR_HEIGHT = 80;

/** `placed` is what may be a bar. What lies in the `calendars` has been read already. */
export function remarkOnBars(root: Branch, placed: readonly Branch[], calendars: readonly Branch[]): void {
  const isFree = (branch: Branch): boolean => closestBranch(branch, (each) => calendars.includes(each)) === null;
  const scales: Branch[][] = [];
  visit(root, (branch) => {
    const ticks = ticksIn(branch);
    if (ticks.length > 0 && isFree(branch)) scales.push(ticks);
    return scales.length < MAX_SCALES && branch.textLength > 0;
  });
  if (scales.length === 0) return;
  const remarks = new Map<Branch, string>();
  const [loose, scalesNear] = [placed.filter(isFree).filter(isLoose), nearestOf(scales)];
  for (const near of groupBy(loose, (bar) => scalesNear(bar)[0]).values())
    scalesNear(near[0]).some((ticks) => readAlong(ticks, near, remarks));
  addRemarks(root, remarks);
}

/** A box of which the reader has made a cell stands under its name already. */
const isLoose = (bar: Branch): boolean => !(isCell(bar.parent!) && bar.parent!.node === bar.node);

/** Gives the scales of the time line that a bar would be in. The finest tells most, and comes first. */
function nearestOf(scales: Branch[][]): (bar: Branch) => Branch[][] {
  const reach = (branch: Branch): Branch[] => lineageOf(branch.parent).slice(0, MAX_STEPS_TO_BARS);
  const within = new Map<Branch, Branch[][]>();
  for (const ticks of scales.toSorted((a, b) => b.length - a.length))
    for (const above of reach(ticks[0])) within.set(above, [...(within.get(above) ?? []), ticks]);
  return (bar) => within.get(reach(bar).find((each) => within.has(each))!) ?? [];
}

/** Says whether any of the candidates is a bar along those ticks. */
function readAlong(ticks: Branch[], candidates: Branch[], remarks: Map<Branch, string>): boolean {
  const sheet = new Sheet(ticks);
  const scale = Scale.of(sheet, ticks);
  if (!scale) return false;
  const all = barsAmong(candidates.map(sheet.placed), scale, new Set([...ticks, ...scale.tierNames]));
  const worded = all.filter(({ branch }) => branch.textLength > 0);
  const bars =
    worded.length > 0 ? worded : all.filter(({ branch, box }) => box.width > SLACK && !/^(grey)?$/.test(groundNameOf(branch.node)));
  // One box alone may lie there by chance.
  if (bars.filter(({ box }) => scale.spanOf(box)).length < 2 && !bars.some(({ box }) => scale.fits(box))) return false;
  const names = laneNamesOf(bars, sheet);
  const aroundScale = new Set(lineageOf(sheet.holder));
  const isInOwnRow = (bar: Branch): boolean => !aroundScale.has(closestBranch(bar, ({ textLength }) => textLength > 0)!);
  bars.forEach(({ branch, box }, at) => {
    if (!names[at] && !isInOwnRow(branch)) return;
    const what = branch.textLength > 0 ? "" : `${groundNameOf(branch.node)} bar`;
    const words = [what, says(textOf(branch), names[at]) ? "" : names[at], scale.spanOf(box)].filter(Boolean);
    if (words.length > 0) remarks.set(branch, words.join(", "));
  });
  return true;
}

/** The lanes and their names are placed too, and so are the rows of a windowed list. */
function barsAmong(all: Placed[], scale: Scale, ofScale: Set<Branch>): Placed[] {
  const stacked = new Set([...groupBy(all, ({ branch }) => branch.parent).values()].filter(isStack).flat());
  const holders = new Set(all.flatMap(({ branch }) => lineageOf(branch.parent).slice(0, MAX_STEPS_TO_BARS)));
  const isLayer = ({ branch, box }: Placed): boolean => holders.has(branch) && box.width >= scale.width * LAYER_SHARE;
  const low = all.filter((each) => each.box.height <= MAX_BAR_HEIGHT && !stacked.has(each) && !isLayer(each));
  const taken = new Set([...ofScale, ...low.map(({ branch }) => branch)]);
  const isOutermost = (bar: Branch): boolean => !ofScale.has(bar) && !closestBranch(bar.parent, (each) => taken.has(each));
  return low.filter(({ branch }) => isOutermost(branch) && !floats(branch) && findBranch(branch, hasGround) !== null);
}

function isStack(boxes: Placed[]): boolean {
  const [first, second] = boxes.map(({ box }) => box).sort((a, b) => a.y - b.y);
  const isInLine = ({ box }: Placed): boolean => Math.abs(box.x - first.x) + Math.abs(box.width - first.width) <= SLACK;
  return second !== undefined && Math.abs(second.y - bottomOf(first)) <= 1 && boxes.every(isInLine);
}
