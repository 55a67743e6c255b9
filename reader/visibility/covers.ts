// Text under an opaque box. It is looked for only within the box that the cover is placed in: an overlap further off is more
// likely an error of our layout than the page's design.
import { groupBy } from "../../base/groups.ts";
import type { Layer, PageNode, Rectangle, Styled } from "../page/page-node.ts";
import { fillsScreen } from "../page/screen.ts";
import { closestNode, descendantText, findDrawnDescendant } from "../page/tree.ts";
import { hasWords } from "../text/words.ts";
import { type Branch, closestBranch, isBranch, visit } from "../tree/branch.ts";
import { backgroundOf } from "./grounds.ts";
import { holdsUnsizedPicture } from "./pictures.ts";
import { isAboutToShow, isDisplaced, opacityOf } from "./values.ts";

const THICKEST_RULE = 8;
/** A page may stack all its boxes on one spot, and each text would then be held against all of them. */
const MAX_LAYERS_TRIED = 500_000;
const PASSING_ROLE = /dialog|alert|banner|status|tooltip|menu|listbox|progressbar/;

/** Whether the box may come to lie over text, or sinks beneath its neighbours. */
export function mayOverlap(node: Styled): boolean {
  const position = node.style("position");
  if (position !== "static" && node.style("z-index").startsWith("-")) return true;
  if (backgroundOf(node)[3] < 0.95 || ["width", "height"].some((size) => /^[0-8](\.\d+)?px$/.test(node.style(size)))) return false;
  return position === "absolute" || position === "fixed" || isDisplaced(node) || parseFloat(node.style("margin-top")) < -THICKEST_RULE;
}

/**
 * `suspects` are the branches for which `mayOverlap` holds, or for whose generated boxes it does.
 * Gives the length of what is dropped from stacks, such as slides that lie on one another.
 */
export function dropCoveredText(root: Branch, suspects: readonly Branch[]): number {
  const scopes = new Set(suspects.filter((each) => each.controlCount === 0 || each.node.style("z-index")[0] === "-").map(scopeOf));
  if (scopes.size === 0) return 0;
  const covers = [...new Set(suspects)].filter(
    (each) => each.textLength > 0 && mayOverlap(each.node) && each.node.style("z-index")[0] !== "-",
  );
  const groups = [...groupBy(covers, ({ parent }) => parent).values()];
  const stacked = groups.filter((group) => group.length > 1).flat();
  const lengthOfStacks = (): number => stacked.reduce((sum, { textLength }) => sum + textLength, 0);
  const before = lengthOfStacks();
  const search = new Search(root, new Set(groups.filter((group) => group.length === 1).flat()));
  visit(root, (branch) => !(scopes.has(branch) && (search.dropWithin(branch, branch), true)));
  return before - lengthOfStacks();
}

function scopeOf(suspect: Branch): Branch {
  const start = mayOverlap(suspect.node) ? (suspect.parent ?? suspect) : suspect;
  return closestBranch(start, ({ node, parent }) => !parent || node.name === "html" || node.style("position") !== "static")!;
}

class Search {
  private readonly root: Branch;
  /** Their own text is on top, if they cover anything. */
  private readonly skipped: ReadonlySet<Branch>;
  private holdersOfControls: Set<PageNode> | null = null;
  private layersTried = 0;

  constructor(root: Branch, skipped: ReadonlySet<Branch>) {
    this.root = root;
    this.skipped = skipped;
  }

  /** A control keeps its words. */
  dropWithin(branch: Branch, scope: Branch): boolean {
    if (branch.control || branch.textLength === 0 || branch.tag === "label" || this.layersTried > MAX_LAYERS_TRIED) return false;
    let hasChanged = false;
    for (const child of branch.branches) hasChanged = this.dropWithin(child, scope) || hasChanged;
    const hasText = !this.skipped.has(branch) && branch.children.some((child) => !isBranch(child) && hasWords(child));
    if (hasText && this.isCovered(branch.node, scope.node)) {
      branch.children = branch.branches;
      hasChanged = true;
    }
    for (let each: Branch | null = branch; each && hasChanged; each = branch === scope ? each.parent : null) each.addUp();
    return hasChanged;
  }

  private isCovered(node: PageNode, scope: PageNode): boolean {
    const lines = node.textRectangles;
    const isLineCovered = ({ x, y, width, height }: Rectangle): boolean =>
      [0.05, 0.5, 0.95].every((share) => this.hasCoverAt(node, scope, x + width * share, y + height / 2));
    return lines.length > 0 && lines.every(isLineCovered);
  }

  private hasCoverAt(node: PageNode, scope: PageNode, x: number, y: number): boolean {
    const layers = node.document.layersAt(x, y);
    this.layersTried += layers.length;
    const own = layers.findIndex((layer) => layer.node === node && layer.kind === "text");
    return own > 0 && layers.slice(0, own).some((layer) => isOpaque(layer) && !this.isExcused(layer, node, scope));
  }

  /** Whether the layer is a dialog, a banner, a menu or a curtain, which a person gets past. */
  private isExcused(layer: Layer, covered: PageNode, scope: PageNode): boolean {
    const { viewport, scrollArea } = covered.document;
    const around = new Set<PageNode>();
    for (let each: PageNode | null = covered; each; each = each.parent) around.add(each);
    const apart: PageNode[] = [];
    for (let each: PageNode | null = layer.node; each && !around.has(each); each = each.parent) apart.push(each);
    if (apart.some((each) => this.isPassing(each))) return true;
    if (isPinnedOver(covered, layer, apart)) return true;
    const isSunk = closestNode(covered, (each) => each.style("z-index")[0] === "-") !== null;
    if (!isSunk && fillsScreen(layer.rectangle, covered.document)) return true;
    const stays = [layer, ...apart].some((each) => /fixed|sticky/.test(each.style("position")));
    const isInDoubt = (stays || holdsUnsizedPicture(scope)) && apart.length > 0 && hasWords(descendantText(apart.at(-1)!));
    const scrolls = (each: PageNode): boolean => /auto|scroll/.test(each.style("overflow-y"));
    return isInDoubt || (stays && (scrollArea.height > viewport.height || closestNode(covered, scrolls) !== null));
  }

  private isPassing(node: PageNode): boolean {
    if (node.name === "dialog" || node.hasAttr("popover") || PASSING_ROLE.test(node.attr("role") ?? "") || opacityOf(node) < 0.95)
      return true;
    if (!this.holdersOfControls) {
      const holders = (this.holdersOfControls = new Set());
      visit(this.root, (branch) => branch.controlCount > 0 && Boolean(holders.add(branch.node)));
    }
    return this.holdersOfControls.has(node);
  }
}

const isRow = (node: PageNode): boolean => node.name === "tr" || node.attr("role") === "row";

/** A grid's columns scroll out from under those that are pinned. `apart` are the layer's node and those round it alone. */
function isPinnedOver(covered: PageNode, layer: Layer, apart: readonly PageNode[]): boolean {
  const row = closestNode(covered, isRow);
  if (!row || apart.length === 0 || layer.rectangle.width >= row.rectangle.width) return false;
  return apart.some(isRow) || findDrawnDescendant(apart[0], isRow) !== null;
}

function isOpaque(layer: Layer): boolean {
  if (layer.kind === "text" || backgroundOf(layer)[3] * Number(layer.style("opacity")) < 0.95) return false;
  const isWhole = ["clip-path", "mask-image"].every((property) => layer.style(property) === "none");
  return (
    isWhole && layer.style("mix-blend-mode") === "normal" && layer.style("animation-name") === "none" && !isAboutToShow(layer, "opacity")
  );
}
