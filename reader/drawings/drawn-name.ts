// The name of the sign that a nameless `svg` shows on its page, where a sheet may turn one arrow every way.
import type { Point } from "../../base/geometry/points.ts";
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { signDrawnBy } from "./recognition.ts";
import { markupOfShapes, strokesOf } from "./strokes.ts";

/** A transform's functions that turn or mirror, as an engine gives them or as their product. */
const TURNS = /\b(?:matrix|rotatez?|scale[xy]?)\([^)]*\)/g;

const known = new WeakMap<PageDocument, Map<string, string>>();

/** Empty if it is none of the signs that we know. */
export function drawnNameOf(svg: PageNode): string {
  const markup = svg.name === "svg" ? markupOfShapes(svg) : "";
  if (!markup) return "";
  const turns = [svg, svg.parent, svg.parent?.parent].flatMap((node) => (node?.mayConceal ? turnsOf(node) : []));
  const names = known.get(svg.document) ?? known.set(svg.document, new Map()).get(svg.document)!;
  const key = turns.join() + markup;
  if (!names.has(key)) names.set(key, signDrawnBy(strokesOf(markup).map((stroke) => stroke.map((point) => turns.reduce(turn, point)))));
  return names.get(key)!;
}

/** In the order in which they apply. */
function turnsOf(node: PageNode): string[] {
  const all = `rotate(${node.style("rotate")}) scale(${node.style("scale")}) ${node.style("transform").toLowerCase()}`;
  return (all.match(TURNS) ?? []).filter((each) => !each.includes("none")).reverse();
}

function turn({ x, y }: Point, step: string): Point {
  const [name, ...values] = step.slice(0, -1).split(/[(, ]+/);
  const [a, b = a, c, d] = values.map(parseFloat);
  if (name === "matrix") return { x: a * x + c * y, y: b * x + d * y };
  if (name.startsWith("scale")) return { x: name === "scaley" ? x : x * Math.sign(a), y: name === "scalex" ? y : y * Math.sign(b) };
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((a * Math.PI) / 180));
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}
