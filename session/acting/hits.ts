// What a pointer meets at a point, where that is not the element that was named.
import type { Layer, PageDocument, PageNode, Rectangle } from "../../reader/page/page-node.ts";
import { closestNode } from "../../reader/page/tree.ts";
import type { Spot } from "../driver/page-driver.ts";

type Point = NonNullable<Spot["offset"]>;

interface Hit {
  node: PageNode;
  spot: Spot;
}

const MAX_STEPS_UP = 3;

/** Whatever is that many pixels from a spot in `node`. */
export function hitBeside(from: PageNode, spot: Spot, by: Point): Hit {
  const [{ document, rectangle }, { offset }] = [from, pinned(from, spot)];
  const point = { x: middleOf(rectangle).x + (offset?.x ?? 0) + by.x, y: middleOf(rectangle).y + (offset?.y ?? 0) + by.y };
  const node = document.layersAt(point.x, point.y).find(takesPointer)?.node ?? document.root;
  return { node, spot: spotAt(node, point) };
}

/** A spot that pixels can be counted from. For words that is the middle of their line, which may be far from the middle of its box. */
export function pinned(node: PageNode, spot: Spot): Spot {
  if (spot.words === undefined) return spot;
  const lines = node.textRectangles;
  return spotAt(node, middleOf(lines.length === 1 ? lines[0] : node.rectangle));
}

/** Whatever is at a point of the screen, within frames too. */
export function hitAt(document: PageDocument, point: Point): Hit {
  const node = document.layersAt(point.x, point.y).find(takesPointer)?.node ?? document.root;
  return node.frame
    ? hitAt(node.frame, { x: point.x - node.rectangle.x, y: point.y - node.rectangle.y })
    : { node, spot: spotAt(node, point) };
}

const takesPointer = (layer: Layer): boolean => layer.style("pointer-events") !== "none";
const middleOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });

function spotAt({ id, rectangle }: PageNode, { x, y }: Point): Spot {
  return { id, offset: { x: x - middleOf(rectangle).x, y: y - middleOf(rectangle).y } };
}

/** A shape under its caption, or a link that is stretched over its card, takes the pointer in place of the words. */
export function hitInPlaceOf(node: PageNode): Hit | null {
  const point = middleOf(node.textRectangles[0] ?? node.rectangle);
  const layers = node.document.layersAt(point.x, point.y);
  const top = layers.find(takesPointer);
  if (!top || top.kind === "text" || top.node === node || top.node.frame || !layers.some((layer) => layer.node === node)) return null;
  const near: PageNode[] = [];
  for (let at = node.parent; at && at.name !== "body" && near.length < MAX_STEPS_UP; at = at.parent) near.push(at);
  const isNear = closestNode(top.node, (each) => near.includes(each)) && !closestNode(top.node, (each) => each === node);
  return isNear && !closestNode(node, (each) => each === top.node) ? { node: top.node, spot: spotAt(top.node, point) } : null;
}
