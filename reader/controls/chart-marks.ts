// A chart's kit listens to all that it draws. Its words are no buttons, and its nameless marks are worth a number only while they are few:
// the pointer over one may bring its value up.
import { hasClassLike } from "../../base/class-lists.ts";
import { groupBy } from "../../base/groups.ts";
import { shadeNameOf } from "../text/color-names.ts";
import { type Branch, closestBranch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { dropButton } from "./faces.ts";
import { isMakeshift } from "./guessed-name.ts";
import { declaredKind } from "./kinds.ts";

const MAX_MARKS = 24;

const namesChart = hasClassLike(/^(?!.*(seat|org|flow|gantt)).*chart(?!er)/i);
const namesButton = hasClassLike(/legend|button|btn/i);

const isChart = ({ node }: Branch): boolean => [node, node.parent].some((each) => each && namesChart(each.classes));
const isMeantToBePressed = (branch: Branch): boolean =>
  declaredKind(branch) !== null || closestBranch(branch, ({ node }) => node.isInSvg && namesButton(node.classes)) !== null;

/** Call once the controls have their labels. Gives those that it has neither dropped nor named. */
export function thinChartMarks(controls: readonly Control[]): Control[] {
  const drawn = controls.filter(({ kind, node, branch }) => kind === "button" && node.isInSvg && !isMeantToBePressed(branch));
  const settled = new Set<Control>();
  for (const [svg, own] of groupBy(drawn, ({ branch }) => closestBranch(branch.parent, ({ tag }) => tag === "svg"))) {
    if (!svg || !isChart(svg)) continue;
    const words = own.filter(({ branch }) => branch.tag === "text");
    const marks = own.filter((each) => each.branch.textLength === 0 && (isMakeshift(each) || each.label === each.node.attr("id")));
    // A legend tells the series by their colours.
    const colors = marks.slice(0, MAX_MARKS).map(({ node }) => shadeNameOf(node.style("fill")));
    const areVaried = new Set(colors.filter(Boolean)).size > 1;
    marks.forEach((mark, at) => Object.assign(mark, { label: `mark ${at + 1}`, distinction: (areVaried && colors[at]) || "" }));
    for (const { branch } of marks.length > MAX_MARKS ? [...words, ...marks] : words) dropButton(branch);
    for (const each of [...words, ...marks]) settled.add(each);
  }
  return controls.filter((each) => !settled.has(each));
}
