// The outlines of an icon's drawing, as runs of points.
import { drawEllipse, drawLines, drawPath, numbersIn } from "../../base/geometry/path-data.ts";
import { Pen } from "../../base/geometry/pen.ts";
import type { Point } from "../../base/geometry/points.ts";
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";

export type Stroke = Point[];

/** More make a picture, and no sign. */
const [MAX_ELEMENTS, MAX_DATA_LENGTH] = [16, 4000];
const UNDRAWN = /^(defs|title|desc|metadata|clipPath|mask|style|symbol)$/;
const GEOMETRY = new Map(
  Object.entries({
    path: ["d"],
    polyline: ["points"],
    polygon: ["points"],
    line: ["x1", "y1", "x2", "y2"],
    rect: ["x", "y", "width", "height"],
    circle: ["cx", "cy", "r", "r"],
    ellipse: ["cx", "cy", "rx", "ry"],
  }),
);

class TracingPen extends Pen {
  readonly strokes: Stroke[] = [];
  protected override readonly chordsPerCurve = 4;

  override moveTo(to: Point): void {
    this.strokes.push([(this.at = to)]);
  }

  lineTo(to: Point): void {
    this.strokes.at(-1)!.push((this.at = to));
  }
}

/** A line for each shape that an `svg` draws. It is empty for one that is too much for a sign, or that moves its parts about. */
export function markupOfShapes(svg: PageNode): string {
  const [lines, pending] = [[] as string[], [svg]];
  for (const node of pending) {
    if (UNDRAWN.test(node.name)) continue;
    if (node.hasAttr("transform") || pending.length > MAX_ELEMENTS) return "";
    const values = GEOMETRY.get(node.name)?.map((name) => node.attr(name) ?? "0");
    // Many sets put an unseen square round each icon.
    if (values && node.attr("fill") === "none" && node.style("stroke") === "none") continue;
    if (values) lines.push(`${node.name} ${values.join(" ").slice(0, MAX_DATA_LENGTH).replaceAll("\n", " ")}`);
    else if (/^(svg|g|use)$/.test(node.name)) pending.push(...partsOf(node).slice(0, MAX_ELEMENTS + 1));
    else return "";
  }
  const markup = lines.join("\n");
  return markup.length < MAX_DATA_LENGTH ? markup : "";
}

function partsOf(node: PageNode): PageNode[] {
  const used = node.name === "use" ? node.findById((node.attr("href") ?? node.attr("xlink:href") ?? "").slice(1)) : null;
  return used && used.name !== "symbol" ? [used] : (used ?? node).children().filter(isNode);
}

/** Of what `markupOfShapes` gives. */
export function strokesOf(markup: string): Stroke[] {
  return markup.split("\n").flatMap((line) => {
    const pen = new TracingPen();
    const [name] = line.split(" ", 1);
    const numbers = name === "path" ? [] : numbersIn(line);
    const [x, y, across, down] = numbers;
    if (name === "path") drawPath(line.slice(name.length), pen);
    else if (name === "rect") drawLines([x, y, x + across, y, x + across, y + down, x, y + down], true, pen);
    else if (name === "circle" || name === "ellipse") drawEllipse({ x, y }, { x: across, y: down }, pen);
    else drawLines(numbers, name === "polygon", pen);
    return pen.strokes.filter(({ length }) => length > 1);
  });
}
