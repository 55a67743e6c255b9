// A slide lists its shapes from back to front, which is the order in which they were made.
import type { Box } from "../common/box.ts";
import type { XmlElement } from "./xml.ts";

const MAX_ORDERED = 100;

/** Null for a placeholder that lies where its layout puts it, and for a shape that is turned. */
function placeOf(shape: XmlElement): Box | null {
  const frame = shape.child("xfrm") ?? shape.child("spPr", "xfrm") ?? shape.child("grpSpPr", "xfrm");
  const [left, top] = ["x", "y"].map((name) => Number(frame?.child("off")?.attr(name)));
  const [width, height] = ["cx", "cy"].map((name) => Number(frame?.child("ext")?.attr(name)));
  return Number.isNaN(left + top + width + height) || Number(frame!.attr("rot"))
    ? null
    : { left, top, right: left + width, bottom: top + height };
}

/** Each comes after those that stand over it. Columns otherwise keep their order. */
export function fromTheTop(shapes: XmlElement[]): XmlElement[] {
  if (shapes.length > MAX_ORDERED) return shapes;
  const waiting = shapes.map((shape) => ({ shape, place: placeOf(shape) }));
  const isOver = (one: Box | null, other: Box | null): boolean =>
    one !== null && other !== null && one.bottom <= other.top && one.top < other.top && one.left < other.right && one.right > other.left;
  return shapes.map(() => {
    const next = waiting.findIndex(({ place }) => !waiting.some((other) => isOver(other.place, place)));
    return waiting.splice(next, 1)[0].shape;
  });
}

/** `size` is the presentation's `sldSz`. People park notes and leftovers beside a slide. */
export function isOffSlide(shape: XmlElement, size: XmlElement | undefined): boolean {
  const place = placeOf(shape);
  return (
    place !== null && (place.right < 0 || place.bottom < 0 || place.left > Number(size?.attr("cx")) || place.top > Number(size?.attr("cy")))
  );
}
