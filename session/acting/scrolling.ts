// Chooses the box to scroll, and how far.
import type { PageDocument, PageNode, Rectangle } from "../../reader/page/page-node.ts";
import { type Branch, lineageOf, visit } from "../../reader/tree/branch.ts";
import { modalDialogs } from "../../reader/views/dialogs.ts";
import { layersAtCentre } from "../../reader/visibility/backdrop.ts";
import { refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import type { Aim } from "./targets.ts";

interface Way {
  axis: "x" | "y";
  sign: 1 | -1;
  isWhole: boolean;
}

interface Pane {
  node: PageNode;
  size: number;
  /** How far it can go that way. */
  room: number;
  /** Only a script can scroll it, by its own measure of a turn of the wheel. */
  isScripted: boolean;
  area: number;
}

const WAYS = new Map<string, Way>([
  ["down", { axis: "y", sign: 1, isWhole: false }],
  ["up", { axis: "y", sign: -1, isWhole: false }],
  ["end", { axis: "y", sign: 1, isWhole: true }],
  ["top", { axis: "y", sign: -1, isWhole: true }],
  ["right", { axis: "x", sign: 1, isWhole: false }],
  ["left", { axis: "x", sign: -1, isWhole: false }],
]);

/** Of the box, so that no row is missed. */
const STEP = 0.85;
const SCRIPTED_STEP = 0.65;
/** A box that is smaller, or hides less, is only trimming its content. */
const MIN_SCRIPTED = 60;
const FURTHEST = 2 ** 25;
const MAX_TRIED = 4;

export function parseWay(value = "down"): Way {
  const way = WAYS.get(value.trim().toLowerCase().replace("bottom", "end"));
  if (!way) throw refusal("scroll takes down, up, top, end, left or right as its value.");
  return way;
}

export async function scroll(scene: Scene, target: Aim | undefined, way: Way): Promise<void> {
  let hasMoved = false;
  if (target) {
    const panes = panesAround(target, way);
    // The boxes round one that is at its end are not what was meant.
    const last = panes.findIndex(({ isScripted }) => !isScripted);
    const tried = last < 0 ? panes : panes.slice(0, last + 1);
    hasMoved = await turnFirst(scene, tried.length > 0 ? tried : wheeled(target.node), way);
  } else {
    const { root } = scene.shown.outline;
    const [dialog] = modalDialogs(root);
    const inDialog = dialog ? panesIn(dialog, way) : [];
    const page = inDialog.length > 0 ? null : paneOfPage(root.node.document, way);
    const panes = inDialog.length > 0 ? inDialog : page && !way.isWhole && page.room >= page.size * STEP ? [] : panesIn(root, way);
    // A page that has little or no way to go leaves the rest to its largest box.
    for (const some of [page ? [page] : [], panes]) hasMoved = (await turnFirst(scene, some, way)) || hasMoved;
    if (!page && panes.length === 0) hasMoved = await turnFirst(scene, wheeled(inMiddleOf(root.node.document)), way);
  }
  if (!hasMoved) scene.notes.add({ text: "Nothing moved: it is at its end that way, or does not scroll." });
}

/** Where nothing overflows, a script may still listen for the wheel, as it does for slides that fill the screen. */
function wheeled(node: PageNode | undefined): Pane[] {
  return node?.parent && node.document.runsScripts
    ? [{ node, size: node.document.viewport.height, room: 0, isScripted: true, area: 0 }]
    : [];
}

function inMiddleOf(document: PageDocument): PageNode | undefined {
  return layersAtCentre(document, document.viewport).find(({ node }) => node.parent)?.node ?? document.elementsNamed("body")[0];
}

/** Tries each in turn, until one moves. */
async function turnFirst({ driver }: Scene, panes: Pane[], { axis, sign, isWhole }: Way): Promise<boolean> {
  for (const { node, size, isScripted } of panes.slice(0, MAX_TRIED)) {
    const distance = isWhole ? FURTHEST : size * (isScripted ? SCRIPTED_STEP : STEP);
    if (await driver.scroll(node.id, { x: 0, y: 0, [axis]: sign * Math.ceil(distance) })) return true;
  }
  return false;
}

function panesAround({ node, control }: Aim, way: Way): Pane[] {
  const panes: (Pane | null)[] = [];
  const frames = lineageOf(control.branch).flatMap((each) => (each.node.frame ? each.node : []));
  for (const start of new Set([node, ...frames])) {
    for (let at: PageNode | null = start; at; at = at.parent) panes.push(paneOf(at, way));
    panes.push(paneOfPage(start.document, way));
  }
  return panes.filter((pane) => pane !== null);
}

/** The largest first. */
function panesIn(root: Branch, way: Way): Pane[] {
  const panes: (Pane | null)[] = [];
  visit(root, ({ node, flow, tag }) => {
    if (node.frame) panes.push(paneOfPage(node.frame, way));
    else if (flow !== "inline" && tag !== "") panes.push(paneOf(node, way));
  });
  return panes.filter((pane) => pane !== null).sort((a, b) => Number(a.isScripted) - Number(b.isScripted) || b.area - a.area);
}

function paneOf(node: PageNode, way: Way): Pane | null {
  const overflow = node.style(`overflow-${way.axis}`);
  const isViewports = !node.parent || (node.name === "body" && node.parent.style("overflow-y") === "visible");
  if (overflow === "visible" || overflow === "clip" || isViewports) return null;
  return measure(node, node.rectangle, node.scrollArea, way, overflow === "hidden");
}

function paneOfPage({ root, viewport, scrollArea }: PageDocument, way: Way): Pane | null {
  const tops = [root, ...root.children().filter((child) => typeof child !== "string" && child.name === "body")] as PageNode[];
  const overflow = tops.map((each) => each.style(`overflow-${way.axis}`)).find((value) => value !== "visible");
  return overflow === "hidden" || overflow === "clip" ? null : measure(root, viewport, scrollArea, way, false);
}

function measure(node: PageNode, box: Rectangle, content: Rectangle, { axis, sign }: Way, isScripted: boolean): Pane | null {
  const side = axis === "x" ? "width" : "height";
  const [size, before] = [box[side], box[axis] - content[axis]];
  const hidden = content[side] - size;
  if (isScripted ? hidden < MIN_SCRIPTED || size < MIN_SCRIPTED : hidden <= 1 || size === 0) return null;
  return { node, size, room: sign > 0 ? hidden - before : before, isScripted, area: box.width * box.height };
}
