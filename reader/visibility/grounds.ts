// What a box paints under its content.
import { parseColor, type Rgba } from "../../base/color.ts";
import type { Styled } from "../page/page-node.ts";

export const WHITE: Rgba = [255, 255, 255, 1];
const CLEAR: Rgba = [0, 0, 0, 0];
/** Out of 255, in every channel. */
const LEAST_DIFFERENCE = 16;
/** An inset shadow that reaches no further is a border. */
const MOST_EDGE_PIXELS = 4;
/** One that spreads so far fills the lines of any ordinary box. Tables are striped so. */
const LEAST_FILLING_PIXELS = 500;

/** A longer image is a picture's data, or has too many stops to be plain. */
const MAX_PLAIN_LENGTH = 500;

const RECOLORS = /brightness|contrast|invert|url/;
const COLOR = /(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;

export function over([red, green, blue, alpha]: Rgba, behind: Rgba): Rgba {
  const under = behind[3] * (1 - alpha);
  const mixed = (channel: number, at: number): number => (channel * alpha + behind[at] * under) / (alpha + under || 1);
  return [mixed(red, 0), mixed(green, 1), mixed(blue, 2), behind[3] === 1 ? 1 : alpha + under];
}

export const vanishesOn = (color: Rgba, behind: Rgba): boolean =>
  over(color, behind).every((channel, at) => at === 3 || Math.abs(channel - behind[at]) <= LEAST_DIFFERENCE);

export function backgroundOf(node: Styled): Rgba {
  const color = parseColor(node.style("background-color")) ?? CLEAR;
  const gradient = plainGradientOf(node);
  return gradient ? over(gradient, color) : color;
}

/** Its background, with the inset shadows that fill it. Null if that is not one colour all over. */
export function groundOf(node: Styled): Rgba | null {
  if (node.style("border-image-source") !== "none" || hasImage(node) || RECOLORS.test(node.style("backdrop-filter"))) return null;
  let ground = backgroundOf(node);
  const shadows = node.style("box-shadow");
  if (!shadows.includes("inset")) return ground;
  for (const { color, lengths, isInset } of shadowsIn(shadows).reverse()) {
    const [x, y, blur, spread] = lengths;
    const shift = Math.max(Math.abs(x), Math.abs(y));
    if (!isInset || color[3] === 0 || spread + shift + blur / 2 <= MOST_EDGE_PIXELS) continue;
    if (!(spread - shift - blur >= LEAST_FILLING_PIXELS)) return null;
    ground = over(color, ground);
  }
  return ground;
}

const hasImage = (node: Styled): boolean =>
  node.style("background-image") !== "none" && !plainGradientOf(node) && !/^0(px|%) 0(px|%)$/.test(node.style("background-size"));

/** The colour of a gradient whose stops look the same, and which fills its box. */
function plainGradientOf(node: Styled): Rgba | null {
  const image = node.style("background-image");
  if (image === "none" || image.length > MAX_PLAIN_LENGTH || !/^[a-z-]*gradient\([^()]*\)(, none)?$/.test(image.replace(COLOR, "")))
    return null;
  const [first, ...others] = (image.match(COLOR) ?? []).map(parseColor);
  const isAlike = (stop: Rgba | null): boolean => stop?.[3] === first![3] && vanishesOn(stop, first!);
  return first && others.length > 0 && others.every(isAlike) && /^auto(, auto)?$/.test(node.style("background-size")) ? first : null;
}

export const isClearGradient = (image: string): boolean =>
  /^[a-z-]*gradient\(/.test(image) &&
  !image.includes("url(") &&
  (image.match(COLOR)?.every((stop) => parseColor(stop)?.[3] === 0) ?? false);

interface Shadow {
  color: Rgba;
  /** Its offsets, its blur and its spread, in pixels. */
  lengths: number[];
  isInset: boolean;
}

/** Of a computed `box-shadow` or `text-shadow`. */
export function shadowsIn(value: string): Shadow[] {
  return (value === "none" ? [] : value.split(/, (?![^()]*\))/)).map((shadow) => {
    const [x = 0, y = 0, blur = 0, spread = 0] = (shadow.match(/-?[\d.e+]+(?=px)/g) ?? []).map(Number);
    const color = parseColor(shadow.match(COLOR)?.[0] ?? "") ?? [0, 0, 0, 1];
    return { color, lengths: [x, y, blur, spread], isInset: shadow.includes("inset") };
  });
}
