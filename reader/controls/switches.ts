// A switch may have no input and no role. It is then only a track with a knob, which lies at the far end while it is on.
import { isRtl } from "../page/direction.ts";
import type { PageNode, Styled } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { isNode } from "../page/tree.ts";
import { backgroundOf } from "../visibility/grounds.ts";

const MAX_ELEMENTS = 8;
/** In pixels. */
const [LEAST_HEIGHT, MAX_HEIGHT] = [12, 44];
/** Of a track's height: its width, and the side of its knob. */
const [LEAST_LENGTH, MAX_LENGTH, LEAST_KNOB, MAX_KNOB] = [1.5, 2.9, 0.5, 1.5];
/** A knob that lies nearer the middle than this share of its track's length is a slider's. */
const LEAST_LEANING = 0.12;
const SHIFT = /(?:translate(?:X|3d)?\(|matrix\((?:[^,)]*,){4}) ?(calc\([^)]*|[^,)]*)/i;

/** Whether the switch that an element is, or holds, is on. Null if there is none. */
export function stateOfSwitch(holder: PageNode): boolean | null {
  const nodes = [holder];
  for (const node of nodes) {
    if (nodes.length > MAX_ELEMENTS || node.name === "input") return null;
    if (node.name !== "svg") nodes.push(...node.children().filter(isNode).slice(0, MAX_ELEMENTS));
  }
  const [track, other] = nodes.filter(isTrack);
  const middle = track && !other && holder.document.isDrawnAsMeant ? middleOfKnob(track, nodes) : NaN;
  return Math.abs(middle - 0.5) >= LEAST_LEANING ? middle > 0.5 !== isRtl(track) : null;
}

const isPainted = (box: Styled): boolean => backgroundOf(box)[3] > 0 && box.style("display") !== "none";

function isTrack(node: PageNode): boolean {
  const height = node.mayPaint ? pixelsOf(node, "height") : NaN;
  if (!(height >= LEAST_HEIGHT && height <= MAX_HEIGHT)) return false;
  const length = pixelsOf(node, "width") / height;
  return length >= LEAST_LENGTH && length <= MAX_LENGTH && isPainted(node);
}

/** As a share of the track's length, from its left. NaN if it has not just one. */
function middleOfKnob(track: PageNode, nodes: PageNode[]): number {
  const isKnob = (box: Styled): boolean => {
    const side = pixelsOf(box, "height") / pixelsOf(track, "height");
    return side >= LEAST_KNOB && side <= MAX_KNOB && Math.abs(pixelsOf(box, "width") - pixelsOf(box, "height")) <= 1 && isPainted(box);
  };
  const own = nodes.filter((node) => (node.parent === track || node.parent === track.parent) && isKnob(node));
  const generated = (["before", "after"] as const).flatMap((which) => track.generated(which) ?? []).filter(isKnob);
  if (own.length + generated.length !== 1) return NaN;
  if (generated.length > 0) return middleOfGenerated(generated[0], pixelsOf(track, "width"));
  const [knob, { x, width }] = [own[0].rectangle, track.rectangle];
  const middle = (knob.x + knob.width / 2 - x) / width;
  return middle > 0 && middle < 1 ? middle : NaN;
}

/** It has no rectangle to ask for. */
function middleOfGenerated(knob: Styled, room: number): number {
  const side = pixelsOf(knob, "width");
  const isFromRight = knob.style("left") === "auto" && knob.style("right") !== "auto";
  const start = isFromRight ? room - side - lengthOf(knob.style("right"), room) : lengthOf(knob.style("left"), room);
  const shifts = [SHIFT.exec(knob.style("transform"))?.[1] ?? "", /calc\([^)]*|\S*/.exec(knob.style("translate"))![0]];
  return (start + lengthOf(knob.style("margin-left"), room) + lengthOf(shifts.join(" "), side) + side / 2) / room;
}

/** The sum of a value's pixels and percentages. */
function lengthOf(value: string, whole: number): number {
  const terms = [...value.matchAll(/(- ?)?([\d.]+)(%?)/g)];
  return terms.reduce((sum, [, minus, size, percent]) => sum + (minus ? -1 : 1) * Number(size) * (percent ? whole / 100 : 1), 0);
}
