// An element that holds only a number, and what a sheet may draw over it.
import type { Generated, PageNode } from "../page/page-node.ts";

const FIGURE = /^\s*\p{Sc}?[\d.,]+(\s?[%\p{Sc}])?\s*$/u;
/** Of a usual line, in ems. */
const LINE_HEIGHT = 1.3;
/** In pixels. */
const [MAX_LINE_WIDTH, MAX_OVERHANG] = [3, 5];

/** A shop may draw its own line through an old price. */
export function strikesOut(generated: Generated, owner: PageNode): boolean {
  if (generated.style("position") !== "absolute" || !isFigure(owner) || generated.text !== "" || generated.style("opacity") === "0")
    return false;
  const [top, size] = [generated.style("top"), parseFloat(owner.style("font-size"))];
  const depth = top.endsWith("%") ? parseFloat(top) / 100 : parseFloat(top) / (size * LINE_HEIGHT);
  return depth > 0.3 && depth < 0.7 && !(parseFloat(generated.style("height")) > MAX_LINE_WIDTH) && !isOffSide(generated);
}

const isOffSide = (generated: Generated): boolean => !(Math.abs(parseFloat(generated.style("left"))) <= MAX_OVERHANG);

export function isFigure(node: PageNode): boolean {
  const [only, other] = node.children();
  return !other && typeof only === "string" && FIGURE.test(only);
}
