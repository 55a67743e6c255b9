// https://drafts.csswg.org/css-transforms-2/#backface-visibility
import type { PageNode, Styled } from "../page/page-node.ts";

/** A card's faces stand no deeper than this in the box that turns. */
const MAX_LEVELS = 8;

/** Whether it shows its back, which is not drawn. */
export function facesAway(node: PageNode): boolean {
  if (node.style("backface-visibility") !== "hidden") return false;
  let isTurned = false;
  for (let each: PageNode | null = node, levels = 0; each && levels < MAX_LEVELS; each = each.parent, levels++) {
    if (each !== node && each.style("transform-style") !== "preserve-3d" && each.style("display") !== "contents") break;
    if (each.animates("transform") || each.animates("rotate")) return false;
    if (turnsOver(each)) isTurned = !isTurned;
  }
  return isTurned;
}

/** An engine may give the transform's functions, or their product. */
function turnsOver(node: Styled): boolean {
  const steps = Array.from(
    node
      .style("transform")
      .toLowerCase()
      .matchAll(/(\w+)\(([^)]*)\)/g),
    ([, name, list]) => depthAfter(name, list.split(/, ?/)),
  );
  const rotate = node.style("rotate").split(" ");
  if (rotate.length > 1)
    steps.push(rotate.length === 2 ? depthAfter(`rotate${rotate[0]}`, rotate.slice(1)) : depthAfter("rotate3d", rotate));
  return steps.reduce((product, depth) => product * depth, 1) < 0;
}

/** How far an arrow that pointed at the viewer still does. */
function depthAfter(name: string, values: string[]): number {
  const [x, y, z] = values.map(parseFloat);
  const cosine = Math.cos((parseFloat(values.at(-1)!) * Math.PI) / 180);
  switch (name) {
    case "rotatex":
    case "rotatey":
      return cosine;
    case "rotate3d":
      return cosine + ((1 - cosine) * z ** 2) / (x ** 2 + y ** 2 + z ** 2);
    case "matrix3d":
      return Number(values[10]);
    default:
      return 1;
  }
}
