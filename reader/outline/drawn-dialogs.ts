// Many dialogs do not say that they are one. They are a panel in front of a shade that lies over the whole screen.
import { fillsScreen } from "../page/screen.ts";
import { closestNode } from "../page/tree.ts";
import { type Branch, closestBranch, findBranch, hasContent } from "../tree/branch.ts";
import { layersAtCentre } from "../visibility/backdrop.ts";
import { backgroundOf } from "../visibility/grounds.ts";
import { isOutOfFlow, opacityOf } from "../visibility/values.ts";

/** The page must show through it. */
const [LEAST_SHADE, MOST_SHADE] = [0.1, 0.95];
/** A hostile page may have any number. */
const MAX_SHADES = 8;
const MAX_SIBLINGS_BETWEEN = 6;

const isFixed = (branch: Branch | null): boolean => branch?.node.style("position") === "fixed";
const isDialog = ({ tag }: Branch): boolean => tag === "dialog";

/** It tells cheaply whether `markDrawnDialogs` need look at the branch. */
export function mayBeShade(branch: Branch): boolean {
  const { node, parent } = branch;
  if (!node.mayConceal || !node.mayPaint || !(isFixed(branch) || (isFixed(parent) && isOutOfFlow(node)))) return false;
  const strength = backgroundOf(node)[3] * opacityOf(node);
  return strength >= LEAST_SHADE && strength < MOST_SHADE && node.style("pointer-events") !== "none" && node.document.runsScripts;
}

/** Gives each such panel's content a dialog of the reader's own. */
export function markDrawnDialogs(shades: readonly Branch[], root: Branch): void {
  for (const shade of shades.slice(-MAX_SHADES)) {
    const panels = panelsOf(shade).filter((each) => each.textLength < root.textLength && isPanel(each));
    const { document } = shade.node;
    if (panels.length === 0 || !document.isDrawnAsMeant || !fillsScreen(shade.node.rectangle, document)) continue;
    const panel = panels.find((each) => each === shade || each === shade.parent || isInFront(each));
    if (panel && !panel.control && !closestBranch(panel, isDialog) && !findBranch(panel, (each) => isDialog(each) || each.role === "menu"))
      panel.wrap(0, panel.children.length, "dialog");
  }
}

/** It has something to press, and most of its words have a ground. A slide that fills the screen has its words on its shade. */
const isPanel = (box: Branch): boolean =>
  box.controlCount > 0 &&
  findBranch(box, ({ node, textLength }) => textLength * 2 > box.textLength && backgroundOf(node)[3] >= MOST_SHADE) !== null;

function panelsOf(shade: Branch): Branch[] {
  if (shade.textLength > 0) return [shade];
  if (isFixed(shade.parent)) return [shade.parent!];
  const siblings = shade.parent?.branches.filter((each) => each === shade || hasContent(each)) ?? [];
  const at = siblings.indexOf(shade);
  return siblings
    .slice(Math.max(0, at - MAX_SIBLINGS_BETWEEN), at + MAX_SIBLINGS_BETWEEN)
    .filter(isFixed)
    .reverse();
}

/** A fixed header lies beside the shade in the markup too, and behind it on the screen. */
function isInFront({ node }: Branch): boolean {
  const { width, height } = node.rectangle;
  const [front] = layersAtCentre(node.document, node.rectangle);
  const isBar = width >= node.document.viewport.width * 0.9 && height < node.document.viewport.height / 4;
  return !isBar && front !== undefined && closestNode(front.node, (each) => each === node) !== null;
}
