// Which of a page's glyphs a person would see.
import type { Drawing, Glyph } from "./drawing.ts";
import { areaOf, contains } from "./geometry.ts";

/** In points. */
const LEAST_SIZE = 1;
/** Of 255, in any channel. */
const LEAST_CONTRAST = 12;
const BANDS = 64;
/** A glyph is compared with the glyphs in the squares of this size that it is near. */
const SQUARE = 4;
const MAX_IN_SQUARE = 16;

export function seenGlyphs(drawing: Drawing): { glyphs: Glyph[]; isScan: boolean } {
  const { page, paints } = drawing;
  const placed = drawing.glyphs.filter(
    ({ ink, size, middleX, middleY }) => ink.state !== "gone" && size >= LEAST_SIZE && contains(ink.clip, middleX, middleY, size / 3),
  );
  const standsOut = contrastTest(drawing);
  const seen = placed.filter((glyph) => glyph.ink.state === "painted" && standsOut(glyph));
  const unpainted = placed.filter(({ ink }) => ink.state === "unpainted");
  // A scan may have a stamp or a page number in real ink.
  const isPicture = paints.some(({ box, color }) => color === null && areaOf(box) > areaOf(page) / 2);
  const inked = seen.filter(({ text }) => text.trim()).length;
  const isScan = unpainted.length > 0 && (inked === 0 || (isPicture && unpainted.length > inked * 3));
  return { glyphs: withoutDoubles(isScan ? [...unpainted, ...seen] : seen), isScan };
}

/** False for a glyph in the colour of its ground, or under a solid box. */
function contrastTest({ page, paints }: Drawing): (glyph: Glyph) => boolean {
  const bandOf = (y: number): number => Math.max(0, Math.min(BANDS - 1, Math.floor((y / page.bottom) * BANDS) || 0));
  const bands = Array.from({ length: BANDS }, (): number[] => []);
  paints.forEach(({ box }, at) => {
    for (let band = bandOf(box.top); band <= bandOf(box.bottom); band++) bands[band].push(at);
  });
  return ({ middleX, middleY, size, ink }) => {
    const band = bands[bandOf(middleY)];
    for (let at = band.length - 1; at >= 0; at--) {
      const { box, color, isSolid } = paints[band[at]];
      if (!contains(box, middleX, middleY)) continue;
      if (band[at] >= ink.paintsBefore) {
        if (isSolid && contains(box, middleX, middleY, -size / 4)) return false;
      } else if (differ(color, ink.color)) return true;
      else if (isSolid) return false;
    }
    return differ("#ffffff", ink.color);
  };
}

function differ(one: string | null, other: string | null): boolean {
  if (one === null || other === null) return true;
  const [first, second] = [parseInt(one.slice(1), 16), parseInt(other.slice(1), 16)];
  return [0, 8, 16].some((shift) => Math.abs(((first >> shift) & 255) - ((second >> shift) & 255)) >= LEAST_CONTRAST);
}

/** Text is drawn twice, a little apart, to look bold or to cast a shadow. */
function withoutDoubles(glyphs: Glyph[]): Glyph[] {
  const squares = new Map<number, Glyph[]>();
  const keyOf = (x: number, y: number): number => Math.floor(y / SQUARE) * 8192 + Math.floor(x / SQUARE);
  return glyphs.filter((glyph) => {
    const { text, x, y, size, width } = glyph;
    const reach = Math.min(SQUARE / 2, size * 0.12, width * 0.45);
    const isSame = (other: Glyph): boolean => other.text === text && Math.abs(other.x - x) <= reach && Math.abs(other.y - y) <= reach;
    for (const across of [-reach, reach])
      for (const down of [-reach, reach]) if (squares.get(keyOf(x + across, y + down))?.some(isSame)) return false;
    const square = squares.get(keyOf(x, y));
    if (!square) squares.set(keyOf(x, y), [glyph]);
    else if (square.length < MAX_IN_SQUARE) square.push(glyph);
    return true;
  });
}
