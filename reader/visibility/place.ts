// Whether a box lies where a person can get to see it, by scrolling if need be.
import type { PageNode, Rectangle } from "../page/page-node.ts";
import { holdsUnsizedPicture } from "./pictures.ts";
import { cutsOff, isOutOfFlow, LEAST_PANE_HEIGHT, LEAST_SIZE } from "./values.ts";

/** "clipped" is outside a frame of some size, which a script may yet bring it into. */
export type Place = "in reach" | "clipped" | "nowhere";

type Axis = "x" | "y";
type Span = readonly [start: number, end: number];

const spanOf = ({ x, y, width, height }: Rectangle, axis: Axis): Span => (axis === "x" ? [x, x + width] : [y, y + height]);
const overlap = (a: Span, b: Span): Span => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
const isEmpty = ([start, end]: Span): boolean => end - start < LEAST_SIZE;

/** `rectangle` is the node's own, or that of a line of its text. */
export function placeOf(node: PageNode, rectangle: Rectangle, isText: boolean): Place {
  const across = placeAlong("x", node, rectangle, isText);
  return across === "in reach" ? placeAlong("y", node, rectangle, isText) : across;
}

function placeAlong(axis: Axis, node: PageNode, rectangle: Rectangle, isText: boolean): Place {
  let span = spanOf(rectangle, axis);
  if (isEmpty(span)) return "nowhere";
  let inner = node;
  for (let frame = isText ? node : node.container; frame; inner = frame, frame = frame.container) {
    if (!cutsOff(frame, axis) || !isBox(frame)) continue;
    const edges = spanOf(frame.rectangle, axis);
    const scrolls = /auto|scroll/.test(frame.style(`overflow-${axis}`));
    const shown = overlap(span, scrolls && !isEmpty(edges) ? spanOf(frame.scrollArea, axis) : edges);
    if (!isEmpty(shown)) span = scrolls ? edges : shown;
    else if (holdsUnsizedPicture(frame)) return "in reach";
    else if (axis === "y" && mayScrollByScript(edges, inner)) span = edges;
    else return isEmpty(edges) || scrolls ? "nowhere" : "clipped";
  }
  return isOnPage(axis, span, inner, node) ? "in reach" : "nowhere";
}

/** The overflow of the root and of the body is the viewport's. */
const isBox = (frame: PageNode): boolean => frame.name !== "body" && frame.name !== "html" && frame.style("display") !== "inline";

/** A pane with scroll bars of the page's own making, or the start of a text that a button shows in full. */
const mayScrollByScript = ([top, bottom]: Span, content: PageNode): boolean => bottom - top >= LEAST_PANE_HEIGHT && !isOutOfFlow(content);

function isOnPage(axis: Axis, span: Span, outermost: PageNode, node: PageNode): boolean {
  const { viewport, root } = node.document;
  const screen = spanOf(viewport, axis);
  if (outermost.style("position") === "fixed" && isBox(outermost)) {
    // A page that locks its scrolling behind a dialog fixes all its content.
    const isPane = axis === "y" && outermost.rectangle.height >= viewport.height;
    return !isEmpty(overlap(isPane ? spanOf(outermost.rectangle, axis) : span, screen));
  }
  if ((outermost !== root && outermost.name === "body") || !isEmpty(overlap(span, screen))) return true;
  if (isEmpty(overlap(span, spanOf(node.document.scrollArea, axis))))
    return axis === "y" && span[0] > -viewport.height && holdsUnsizedPicture(root);
  if (axis === "y") return true;
  // Nobody scrolls sideways past a blank screen.
  const body = root.children().find((child) => typeof child !== "string" && child.name === "body") as PageNode | undefined;
  const isLocked = [root, body].some((each) => each && /hidden|clip/.test(each.style("overflow-x")));
  const [left, right] = spanOf((body ?? root).rectangle, axis);
  const margin = isLocked ? 0 : viewport.width;
  return !isEmpty(overlap(span, [Math.min(left, screen[0]) - margin, Math.max(right, screen[1]) + margin]));
}
