// Refuses what no person could do, because a dialog or a backdrop is in the way. In any doubt it refuses nothing.
import { numberedNotation } from "../../reader/markdown/notation.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { fillsScreen } from "../../reader/page/screen.ts";
import { closestNode } from "../../reader/page/tree.ts";
import { shorten } from "../../reader/text/words.ts";
import { type Branch, filterBranches, findBranch, lineageOf, textOf } from "../../reader/tree/branch.ts";
import { isConsentBanner } from "../../reader/views/furniture.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import type { Aim } from "./targets.ts";

const MAX_PANELS = 10;
const MAX_CONTROLS = 6;
const MAX_WORDS = 100;

export async function checkReachable(scene: Scene, { node, control, name }: Aim): Promise<void> {
  const { driver, shown, look } = scene;
  if (shown.file) return;
  // A field that is not drawn is pressed through its label.
  const pressed = node.isRendered ? node : control.branch.node;
  const covers = await driver.coversOf(pressed.id);
  if (covers.length === 0 || (await look()) !== shown) return;
  const cover = covers.map((id) => shown.capture.node(id)).find((each) => each && (shutsOff(each) || isBackdrop(each)));
  if (!cover) return;
  const front = await panelsInFront(scene, cover, control.branch);
  const dialogs = front.filter((panel) => findBranch(panel, isDialog) && !holdsConsent(panel));
  if (!cover.is("modal") && dialogs.length === 0 && isPassable(scene, cover, front)) return;

  const panels = dialogs.length > 0 ? dialogs.slice(0, 1) : front;
  const obstacle = dialogs.length > 0 ? "A dialog is in front of" : shutsOff(cover) ? "The page has shut off" : "The page has covered";
  const advice = panels.length > 0 ? "Deal with what is quoted first, or press Escape with web.act." : "Something else must be done first.";
  throw refusal(`${obstacle} ${name}, so nothing was done. ${advice}`, describe(scene, panels) || undefined);
}

const shutsOff = (node: PageNode): boolean => node.is("modal") || node.hasAttr("inert");
const isDialog = ({ tag, node }: Branch): boolean => tag === "dialog" && node.attr("aria-hidden") !== "true";
const isFloating = (node: PageNode): boolean => /^(fixed|absolute)$/.test(node.style("position"));
const holdsConsent = (panel: Branch): boolean => findBranch(panel, isConsentBanner) !== null || lineageOf(panel).some(isConsentBanner);

function isBackdrop(node: PageNode): boolean {
  return (
    isFloating(node) && fillsScreen(node.rectangle, node.document) && closestNode(node, (each) => each.style("opacity") === "0") === null
  );
}

/** For a cover with no dialog in front of it. */
function isPassable({ shown }: Scene, cover: PageNode, front: Branch[]): boolean {
  // The view leaves a cookie banner out, so the agent knows nothing of it.
  if (front.some(holdsConsent)) return true;
  if (cover.hasAttr("inert")) return false;
  // An application may be laid out in layers that fill the screen, and a failed script may have left one up.
  if (front.length === 0 || shown.capture.hasScriptFailed || !cover.document.isDrawnAsMeant) return true;
  if (!closestNode(cover, (each) => each.style("position") === "fixed")) return true;
  // Such a cover is there to close its menu at the next click.
  return front.some((panel) => findBranch(panel, ({ role }) => role === "menu" || role === "listbox"));
}

/** The dialogs and floating boxes that the cover leaves within reach, the latest first. */
async function panelsInFront({ driver, shown, look }: Scene, cover: PageNode, covered: Branch): Promise<Branch[]> {
  const around = new Set(lineageOf(covered).map(({ node }) => node.id));
  const isPanel = (branch: Branch): boolean =>
    !around.has(branch.node.id) && branch.textLength + branch.controlCount > 0 && (isDialog(branch) || isFloating(branch.node));
  const panels = filterBranches(shown.outline.root, isPanel).reverse();
  const likely = [...new Set([...panels.filter((panel) => findBranch(panel, isDialog)), ...panels])].slice(0, MAX_PANELS);
  const front: Branch[] = [];
  for (const panel of likely) {
    const { node } = findBranch(panel, ({ control }) => control !== null) ?? panel;
    if (!(await driver.coversOf(node.id)).includes(cover.id)) front.push(panel);
  }
  await look();
  return front;
}

/** Its first words, its first control and its last ones, which mostly end it. */
function describe({ shown }: Scene, panels: Branch[]): string {
  const words = panels.map((panel) => textOf(panel, MAX_WORDS, (each) => each.control !== null || each.labelOf !== null)).join(" ");
  const ids = new Set(panels.map(({ node }) => node.id));
  const controls = shown.outline.controls.filter(({ branch }) => lineageOf(branch).some(({ node }) => ids.has(node.id)));
  const listed = controls.length > MAX_CONTROLS ? [controls[0], ...controls.slice(1 - MAX_CONTROLS)] : controls;
  return [shorten(words, MAX_WORDS), ...listed.map(numberedNotation(shown.numbering))].join(" ").trim();
}
