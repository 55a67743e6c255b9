// The names down a time line's side, where they stand apart from its bars in the source.
import { countWhile } from "../../base/bisection.ts";
import { type Branch, findBranch, hasOwnText, lineageOf, textOf, visit, wordedIn } from "../tree/branch.ts";
import { MAX_NAME_LENGTH } from "../tree/table-making.ts";
import { areAlike } from "./marks.ts";
import { bottomOf, commonHolderOf, type Placed, type Sheet, SLACK } from "./sheet.ts";

const MAX_STEPS_TO_NAMES = 5;

/** One for each bar, or none. Lanes are like boxes, one under another, that hold no bar, and beside one of which each bar lies. */
export function laneNamesOf(bars: Placed[], sheet: Sheet): string[] {
  const own = new Set(bars.map(({ branch }) => branch));
  const aroundBars = new Set([...own].flatMap(lineageOf));
  const scope = lineageOf(commonHolderOf([sheet.holder, ...own]))
    .slice(0, MAX_STEPS_TO_NAMES)
    .at(-1)!;
  let found: Placed[] | null = null;
  visit(scope, (branch) => {
    if (found || own.has(branch) || branch.textLength === 0 || branch.tag === "nav") return false;
    const worded = wordedIn(branch).filter((each) => !aroundBars.has(each));
    const alike = worded.filter((each) => areAlike(each, worded.at(-1)!));
    if (alike.length > 1) found = lanesOf(bars, alike.map(sheet.placed));
    return true;
  });
  return bars.map((_, at) => (found ? nameOf(found[at].branch) : ""));
}

/** Each bar's, or null. */
function lanesOf(bars: Placed[], boxes: Placed[]): Placed[] | null {
  const stack = boxes.sort((a, b) => a.box.y - b.box.y);
  const isUnderLast = ({ box }: Placed, at: number): boolean =>
    at === 0 || (Math.abs(box.x - stack[0].box.x) <= SLACK && Math.abs(box.y - bottomOf(stack[at - 1].box)) <= box.height / 2);
  if (!stack.every(isUnderLast)) return null;
  const lanes: Placed[] = [];
  for (const { box } of bars) {
    const lane = stack[countWhile(stack, (each) => each.box.y <= box.y + SLACK) - 1];
    if (!lane || bottomOf(box) > bottomOf(lane.box) + SLACK) return null;
    lanes.push(lane);
  }
  // A lane's first bar is near its top, which a panel's is not.
  const begun = new Set(lanes.filter((lane, at) => bars[at].box.y - lane.box.y <= bars[at].box.height * 1.5));
  return lanes.every((lane) => begun.has(lane)) ? lanes : null;
}

function nameOf(lane: Branch): string {
  const first = findBranch(lane, hasOwnText);
  return first && first.textLength <= MAX_NAME_LENGTH ? textOf(first) : "";
}
