// The room that a list keeps for the rows that it does not draw, so that its scroll bar is right.
import type { PageNode } from "./page/page-node.ts";
import { perNode } from "./page/per-node.ts";
import { pixelsIn, pixelsOf } from "./page/pixels.ts";
import { descendantText, isNode } from "./page/tree.ts";
import { cutsOff, topOf } from "./visibility/values.ts";

/** Less room than this is only spacing. */
export const LEAST_RESERVED = 60;
/** Margins are spacing more often than padding is. */
const LEAST_MARGIN = 400;
/** A list has spacers at each end, and perhaps beside a row that it keeps. In more places they only set a page's sections apart. */
const MAX_GAPS = 3;
const MAX_BESIDE = 12;
const RESERVING_STYLE =
  /(?:^|;)\s*((?:min-)?(?:height|block-size)|(?:padding|margin)(?:-top|-bottom)?|flex(?:-basis)?|--[\w-]+)\s*:([^;]*)/g;

export const scrolls = (node: PageNode): boolean => /auto|scroll/.test(node.style("overflow-y"));

/** In pixels, as a script has written them. */
export function sizesOf(node: PageNode): { height: number; padding: number } {
  const sizes = { height: 0, padding: 0 };
  for (const [, property, value] of node.attr("style")?.matchAll(RESERVING_STYLE) ?? []) {
    const [first = 0, , third = 0] = value
      .trim()
      .split(/\s+/)
      .map((each) => pixelsIn(each) || 0);
    if (property.startsWith("padding")) sizes.padding += first + third;
    else if (property.startsWith("margin")) sizes.padding += first + third >= LEAST_MARGIN && !scrolls(node) ? first + third : 0;
    else if (property.startsWith("flex")) sizes.height = Math.max(sizes.height, isInColumn(node) ? first + third : 0);
    else if (!property.startsWith("--")) sizes.height = Math.max(sizes.height, first || workedOutHeightOf(node, value));
    else if (first >= LEAST_RESERVED && first === pixelsOf(node, "height")) sizes.height = Math.max(sizes.height, first);
  }
  return sizes;
}

const isInColumn = ({ parent }: PageNode): boolean => parent?.style("flex-direction") === "column";

/** A height that goes by the screen or the parent keeps no room for rows. */
const workedOutHeightOf = (node: PageNode, value: string): number =>
  /calc\(|var\(|\dr?em/.test(value) && !/%|vh/.test(value) ? pixelsOf(node, "height") || 0 : 0;

/** An empty box, or one with nothing but an empty box in it, that a script has given a height. */
function spacerHeightOf(node: PageNode): number {
  if (!/^(div|span|li|tr|td|tbody)$/.test(node.name)) return 0;
  const children = node.children();
  if (children.length > 1 && children.some((child) => (isNode(child) ? child.name !== "td" : child.trim()))) return 0;
  const [inner] = children;
  if (
    inner !== undefined &&
    (!isNode(inner) ? inner.trim() : inner.children().some((child) => isNode(child) || child.trim()) || !/^(div|td)$/.test(inner.name))
  )
    return 0;
  return Math.max(sizesOf(node).height, typeof inner === "object" ? sizesOf(inner).height : 0);
}

export const isSpacer = (node: PageNode): boolean => spacerHeightOf(node) >= LEAST_RESERVED && descendantText(node).trim() === "";

/** A pane may be made to scroll far by a speck that is moved down to its end. */
function depthOfMarker(child: PageNode, pane: PageNode): number {
  const isSpeck = child.attr("style")?.includes("translate") && child.children().length === 0 && child.style("position") === "absolute";
  return isSpeck && scrolls(pane) ? topOf(child) : 0;
}

/** A box that cuts off its rows may be moved by a scroll bar beside it, which is an empty pane as deep as all the rows. */
function depthOfBarBeside(frame: PageNode): number {
  const siblings = cutsOff(frame, "y") && !scrolls(frame) ? (frame.parent?.children() ?? []) : [];
  const panes = siblings.length <= MAX_BESIDE ? siblings.filter(isNode).filter(scrolls) : [];
  const fillings = panes.map((pane) => pane.children().filter(isNode)).find((boxes) => boxes.length > 0 && boxes.every(isSpacer));
  return fillings?.reduce((sum, box) => sum + spacerHeightOf(box), 0) ?? 0;
}

/** `whole` is the height of all the rows, and `spacers` that of the missing ones alone. */
export const roomKeptBy = perNode((node): { whole: number; spacers: number } => {
  const own = sizesOf(node);
  const room = {
    whole: Math.max(own.height >= LEAST_RESERVED && !scrolls(node) ? own.height : 0, depthOfBarBeside(node)),
    spacers: own.padding >= LEAST_RESERVED ? own.padding : 0,
  };
  let [spacers, gaps, isInGap] = [0, 0, false];
  for (const child of node.children()) {
    if (!isNode(child)) continue;
    const height = child.hasAttr("style") || child.name === "tr" ? spacerHeightOf(child) : 0;
    if (height < LEAST_RESERVED) room.whole = Math.max(room.whole, depthOfMarker(child, node));
    else if (child.style("position") === "absolute") room.whole = Math.max(room.whole, height);
    else [spacers, gaps] = [spacers + height, gaps + Number(!isInGap)];
    isInGap = height > 0;
  }
  if (gaps <= MAX_GAPS) room.spacers += spacers;
  return room;
});
