// Buttons that do not say so: elements that a script listens to, or that show a hand.
import { hasClassLike } from "../../base/class-lists.ts";
import { groupBy } from "../../base/groups.ts";
import { isFormula } from "../formulas/typeset.ts";
import { isCarousel, isSlide } from "../page/carousels.ts";
import type { PageNode } from "../page/page-node.ts";
import { perNode } from "../page/per-node.ts";
import { closestNode, descendantText, isNode, likenessOf } from "../page/tree.ts";
import { hasWords, oneLine } from "../text/words.ts";
import { addUpAll, closestBranch, filterBranches, findBranch, isBranch, lineageOf, textOf, type Branch, wordedIn } from "../tree/branch.ts";
import { cellsOf, isCell } from "../tree/cells.ts";
import { isToggle } from "../tree/control.ts";
import { isOutOfFlow } from "../visibility/values.ts";
import { nameFromContent } from "./accessible-name.ts";
import { faceOf, holdsList, MAX_BUTTON_LENGTH, place, showsHand } from "./faces.ts";
import { attachHandles } from "./handles.ts";
import { isIcon, MAX_ICON_SIZE } from "./icons.ts";
import { declaredKind } from "./kinds.ts";
import { attachMarkedTiles, attachTilesWithin, isPainted, mayHoldTiles } from "./tiles.ts";

const APP_ROOT = /^(root|app|__next|__nuxt|___gatsby)$/;
const OPENS_SOMETHING = ["aria-haspopup", "aria-expanded", "aria-pressed"];
const DRAGGED =
  /resiz|splitter|sash|gutter|scroll-?(bar|cursor|rail|thumb)|(rail|thumb)-[xy]$|drop-?(zone|target|area|indicator)|drag|(^|[-_])handle$/i;
/** A box with more text than this is a region of the page, and no row. */
const MAX_ROW_LENGTH = 1000;
/** Fewer boxes side by side may be the cells of one row. */
const LEAST_TILES = 7;
/** Of the text of a box, for the box to be no more than a list's frame. */
const LIST_SHARE = 0.6;
/** Of the text of a carousel's slides. */
const SHOWN_SHARE = 0.8;
const MAX_STEPS_TO_LISTENER = 10;
const MAX_SIGN_LENGTH = 4;
/** In pixels. */
const LEAST_PIECE_SIZE = 20;

const isNamedForDragging = hasClassLike(DRAGGED);
const isHandle = hasClassLike(/handle|grip|resiz|splitter|sash|gutter|scroll/i);
const isWordedRow = ({ tag, textLength }: Branch): boolean => tag === "tr" && textLength > 0;

/** For a branch that declares no kind, once its content is known. */
export function attachClickable(branch: Branch): void {
  const { node, tag } = branch;
  if (tag === "table" && node.document.runsScripts && attachCells(branch, isHeard)) return;
  if (mayHoldTiles(branch) && !isInsideControl(branch)) attachMarkedTiles(branch);
  if (branch.textLength + branch.controlCount === 0 && isLoosePiece(branch)) return attachButton(branch);
  const hasHand = showsHand(node);
  if (!hasHand && !node.takesClicks && !saysItActs(branch)) return;
  if (!node.document.runsScripts || node.labelledField || isWholePage(branch) || isInsideControl(branch) || isEditorText(branch)) return;
  // A typesetter listens to each formula, for a menu of its own.
  if (isFormula(node)) return;
  if (attachHandles(branch) || (!hasHand && attachTilesWithin(branch))) return;
  if (branch.controlCount > 0) return void (isRowWithWords(branch, hasHand) && attachByWords(branch));
  if (branch.textLength === 0 && attachTools(branch)) return;
  if (!hasHand && isChart(branch)) return;
  const items = itemsOf(branch, hasHand);
  if (items[0]?.tag === "tr" && attachCells(branch, () => true)) return;
  if (items.length === 0 && !hasHand && isTrackOfSlides(branch)) return;
  if (items.length === 0) return void ((branch.textLength > 0 || isWorthPressing(branch)) && attachButton(branch));
  // A pane listens for a press on its scroll bar too, so only markup makes its rows buttons.
  if (!/^(li|tr|th)$/.test(items[0].tag) && /auto|scroll/.test(node.style("overflow-y"))) return;
  // The panes of a grid each hold a piece of its rows.
  if (items[0].tag === "tr" && !hasHand && closestBranch(branch.parent, ({ role }) => role === "grid" || role === "treegrid")) return;
  for (const item of items) if (item.tag !== "tr" || cellsOf(item).some(({ tag }) => tag === "td")) attachByWords(item);
  addUpAll(branch);
}

/** A piece of a puzzle, a picture to sort or the knob of a slide has no words to be dragged by. A handle has those of its row. */
function isLoosePiece(branch: Branch): boolean {
  const { node, tag } = branch;
  const isDragged = node.attr("draggable") === "true" || (node.takesClicks && node.style("cursor") === "grab" && isOutOfFlow(node));
  if (!isDragged || !node.document.runsScripts || isHandle(node.classes) || isInsideControl(branch)) return false;
  return (tag === "img" || isPainted(branch)) && Math.min(node.rectangle.width, node.rectangle.height) >= LEAST_PIECE_SIZE;
}

/** A framework listens for every kind of event at its root. */
const isWholePage = ({ tag, node }: Branch): boolean => /^(body|html|main)$/.test(tag) || APP_ROOT.test(node.attr("id") ?? "");

/** It listens in order to tell which of its marks is under the pointer. */
function isChart(branch: Branch): boolean {
  if (branch.textLength === 0 || (branch.node.isInSvg && branch.tag !== "svg")) return false;
  const texts = filterBranches(branch, ({ tag }) => tag === "text");
  return texts.length > 1 && texts.reduce((sum, { textLength }) => sum + textLength, 0) * 2 > branch.textLength;
}

/** It listens in order to be swiped, and shows only some of its slides. A card on one, or a switch, shows all that it has. */
function isTrackOfSlides({ node, textLength }: Branch): boolean {
  const isNamed = textLength > 0 && !isSlide(node) && [node, node.parent, node.parent?.parent].some((each) => each && isCarousel(each));
  const holdsAlike = (box: PageNode): boolean => {
    const [first, second] = box.children().filter(isNode);
    return second !== undefined && first.classes.names.length > 0 && likenessOf(first) === likenessOf(second);
  };
  return (
    isNamed &&
    [node, ...node.children().filter(isNode).slice(0, 1)].some(holdsAlike) &&
    textLength < oneLine(descendantText(node)).length * SHOWN_SHARE
  );
}

/** Its listener is somewhere above it. */
function saysItActs({ node, tag, controlCount }: Branch): boolean {
  if (tag === "th") return node.hasAttr("aria-sort");
  return controlCount === 0 && (tag === "a" || node.attr("tabindex") === "0") && OPENS_SOMETHING.some((name) => node.hasAttr(name));
}

export function isInsideControl({ parent }: Branch): boolean {
  const isControl = (above: Branch): boolean => above.tag === "label" || (above.role !== "treeitem" && declaredKind(above) !== null);
  return closestBranch(parent, isControl) !== null;
}

/** A press there only moves the caret of the hidden field before it. */
function isEditorText(branch: Branch): boolean {
  const isHiddenField = ({ isConcealed, control }: Branch): boolean => isConcealed && control?.kind === "textarea";
  return lineageOf(branch.parent)
    .slice(0, 3)
    .some(({ children }) => children.length < 10 && children.some((child) => isBranch(child) && isHiddenField(child)));
}

function attachButton(branch: Branch): void {
  const face = faceOf(branch, "button");
  if (face) place("button", branch.node, face, branch);
}

/** The press goes to the words, from where it reaches every listener above them and none of the buttons beside them. */
export function attachByWords(branch: Branch): void {
  const face = faceOf(branch, "button");
  const isTaken = branch.controlCount > 0 && findBranch(branch, ({ control }) => control !== null && control.node === face?.node);
  if (face && !isTaken) place("button", face.node, face, branch);
}

/** A bar that listens for all its icons, each of which has a name. Says whether it is one. */
function attachTools(bar: Branch): boolean {
  const tools = filterBranches(bar, ({ node }) => Boolean(node.attr("title") || node.attr("aria-label")));
  if (tools.length < 2) return false;
  for (const tool of tools) attachButton(tool);
  addUpAll(bar);
  return true;
}

/** For one without words: not a handle, a scroll bar or a place to drop things. */
function isWorthPressing(branch: Branch): boolean {
  const { node, role } = branch;
  if (/resize|move|grab|text|crosshair/.test(node.style("cursor")) || role === "separator" || role === "scrollbar") return false;
  if (node.hasAttr("title") || node.hasAttr("aria-label")) return true;
  // Its words are all out of sight, and too many for a name: it is a panel that is closed.
  if (nameFromContent(node).length > MAX_BUTTON_LENGTH && !findBranch(branch, showsIcon)) return false;
  if (isNamedForDragging(node.classes) || node.attr("draggable") === "true") return false;
  // The words of a table there have joined another.
  if (standsInForField(branch) || findBranch(branch, ({ tag }) => tag === "table")) return false;
  if (findBranch(branch, showsIcon)) return true;
  // A grid listens to all its headers, the blank ones too.
  if (branch.tag === "th") return false;
  const isOrnament = role === "presentation" || role === "none" || node.attr("aria-hidden") === "true";
  if (!node.takesClicks || node.style("cursor") === "pointer") return node.takesClicks;
  return !isOrnament && (!node.document.isDrawnAsMeant || Math.min(node.rectangle.width, node.rectangle.height) > 2);
}

/** The tick that is drawn over a hidden checkbox. */
export function standsInForField({ node, parent }: Branch): boolean {
  const before = parent!.children.length <= 5 ? parent!.branches.at(-2) : undefined;
  return !node.takesClicks && before?.control != null && isToggle(before.control.kind);
}

/** A large picture with a hand over it only grows, and its words are worth more as text. */
function showsIcon({ node }: Branch): boolean {
  if (node.name !== "img") return isIcon(node);
  return !node.attr("alt") || parseFloat(node.attr("width") ?? node.style("width")) <= MAX_ICON_SIZE;
}

/** Whether a box that holds controls is one itself, and does not just listen on their behalf. */
function isRowWithWords(branch: Branch, hasHand: boolean): boolean {
  if (branch.textLength > MAX_ROW_LENGTH || !startsWithOwnWords(branch) || holdsList(branch)) return false;
  if (findBranch(branch, (each) => each.headingLevel > 0 && each.controlCount > 0)) return false;
  if (branch.tag === "th") return !findBranch(branch, (each) => each.control !== null && each.textLength > 0);
  if (hasHand || branch.tag === "tr" || branch.tag === "li") return true;
  // Cells that are buttons themselves leave nothing for their row to add.
  return !isCell(branch) && hasListeningTwin(branch.node);
}

function startsWithOwnWords(branch: Branch): boolean | null {
  for (const child of branch.children) {
    if (typeof child === "string" ? !hasWords(child) : child.textLength === 0 || isSign(child)) continue;
    const verdict = !isBranch(child) || (child.control || child.tag === "label" ? false : startsWithOwnWords(child));
    if (verdict !== null) return verdict;
  }
  return null;
}

/** Such as a star, or an arrow. */
const isSign = (branch: Branch): boolean => branch.textLength <= MAX_SIGN_LENGTH && !hasWords(textOf(branch));

const listenersIn = perNode((parent) =>
  groupBy(
    parent
      .children()
      .filter(isNode)
      .filter((child) => child.takesClicks),
    likenessOf,
  ),
);

const hasListeningTwin = (node: PageNode): boolean =>
  node.parent !== null && (listenersIn(node.parent).get(likenessOf(node))?.length ?? 0) > 1;

/** The items of the list that a branch is, or is the frame of. Under a hand, only markup can make it a list. */
function itemsOf(branch: Branch, hasHand: boolean): Branch[] {
  if (branch.tag === "tr") return headersOf(branch);
  if (branch.tag === "li") return [];
  for (let list: Branch | undefined = branch; list;) {
    const worded: Branch[] = wordedIn(list);
    const marked = (list.tag === "table" ? filterBranches(list, isWordedRow) : worded).filter(({ tag }) => tag === "li" || tag === "tr");
    if (marked.length > (list === branch ? 0 : 1)) return marked;
    if (!hasHand && areAlike(worded, list)) return worded;
    const placed = hasHand || worded.length < 2 ? [] : placedItemsOf(list);
    if (placed.length > 1) return placed;
    list = worded.find(({ textLength }) => textLength >= branch.textLength * LIST_SHARE);
  }
  return [];
}

/** A board, or a time line, listens for all that is put on it. A longer one is never one button. */
function placedItemsOf(board: Branch): Branch[] {
  if (board.textLength > MAX_BUTTON_LENGTH) return [];
  const items = filterBranches(board, (each) => each !== board && each.textLength > 0 && each.node.style("position") === "absolute");
  return items.reduce((sum, { textLength }) => sum + textLength, 0) === board.textLength ? items : [];
}

/** A row of headers listens for each column. */
function headersOf(row: Branch): Branch[] {
  const cells = cellsOf(row).filter(({ textLength }) => textLength > 0);
  return cells.length > 1 && cells.every(({ tag }) => tag === "th") ? cells : [];
}

function areAlike(items: Branch[], { node, tag }: Branch): boolean {
  // Two lines are as likely the parts of one button, and two cards are not.
  const areCards = items.length === 2 && items.every((item) => item.holdsBlocks && item.node.attr("class") === items[0].node.attr("class"));
  if ((items.length < 3 && !(areCards && items.every(isPainted))) || items[0].tag === "p" || items[0].flow === "inline") return false;
  const isStacked = items[0].flow === "block" && (node.style("display") === "block" || node.style("flex-direction") === "column");
  const isList = items.length >= LEAST_TILES || (isStacked && (tag === "ul" || items[0].node.classes.names.length > 0));
  return isList && items.every((item) => likenessOf(item.node) === likenessOf(items[0].node));
}

/** Numbers the days of a calendar, or the cells of a grid of choices, which mostly listens for all of them at once. Says whether it is one. */
function attachCells(table: Branch, isListenedTo: (cell: PageNode) => boolean): boolean {
  const isGrid = table.role === "grid";
  const cells = cellsOf(table);
  const bodies = cells.filter(({ tag, textLength }) => tag === "td" && textLength > 0);
  const isChoices = isGrid && bodies.length > 0 && bodies.every(({ node }) => node.hasAttr("tabindex")) && !holdsRecords(table, bodies);
  if (!isChoices && !(isMonth(bodies) && (isGrid || isListenedTo(bodies[0].node)))) return false;
  if (bodies.some((cell) => isNumbered(cell))) return true;
  for (const cell of bodies) attachButton(cell);
  addUpAll(table);
  return true;
}

/** A grid of data has a column of names, or says how many rows it has. One of choices holds times, seats or colours. */
const holdsRecords = (table: Branch, cells: Branch[]): boolean =>
  table.node.hasAttr("aria-rowcount") || cells.some(({ textLength }) => textLength > 12);

const isNumbered = (cell: Branch): boolean => startsWithOwnWords(cell) === false;

function isMonth(cells: Branch[]): boolean {
  if (cells.length < 28 || cells.length > 50) return false;
  const days = cells.map((cell) => parseInt(textOf(cell, 4)));
  return days.filter((day, at) => day === days[at - 1] + 1 && day <= 31).length >= 22;
}

/** A script listens to it, or to a box near it that is not the whole page. */
export function isHeard(node: PageNode): boolean {
  let steps = 0;
  const near = closestNode(node, (each) => each.takesClicks || ++steps > MAX_STEPS_TO_LISTENER);
  return near !== null && near.takesClicks && near.name !== "body";
}
