import type { Text } from "../../dom/text.ts";
import { mapRect, type Rect } from "../geometry.ts";
import { matrixOf, placementsOf } from "../position/location.ts";
import type { Box } from "../tree/box.ts";

const byChildren = new WeakMap<readonly Box[], Map<Text, Box>>();

/** The first argument is the nearest element's box above the node. */
export function textBoxOf({ children }: Box, node: Text): Box | null {
  if (children.length === 1 && children[0].textNode === node) return children[0];
  let boxes = byChildren.get(children);
  if (!boxes) {
    const found = (boxes = new Map<Text, Box>());
    const add = (box: Box): unknown => (box.textNode ? found.set(box.textNode, box) : box.element || box.children.forEach(add));
    children.forEach(add);
    byChildren.set(children, boxes);
  }
  return boxes.get(node) ?? null;
}

/** In the viewport. A collapsed range between two lines is at the start of the second. */
export function rectsOfText(box: Box, start: number, end: number): Rect[] {
  const [placements, style] = [placementsOf(box), box.style.text];
  const lines = placements.filter((line) =>
    start === end ? line.start <= start && end <= line.end : line.start < end && start < line.end,
  );
  return (start === end ? lines.slice(-1) : lines).map((line) => {
    const before = start > line.start ? style.widthOf(box.shownText, line.start, start) : 0;
    const after = end < line.end ? style.widthOf(box.shownText, end, line.end) : 0;
    const [x, y] = [line.x - placements[0].x + before, line.y - placements[0].y];
    return mapRect(matrixOf(box), { x, y, width: start === end ? 0 : line.width - before - after, height: line.height });
  });
}
