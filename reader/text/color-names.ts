import { parseColor } from "../../base/color.ts";

/** Each reaches up to its angle. */
const HUES = Object.entries({ red: 15, orange: 42, yellow: 70, green: 170, blue: 260, purple: 330 });
/** Between the strongest channel and the weakest, out of 255. */
const LEAST_CHROMA = 50;
/** The same for a background, which is mostly pale. */
export const LEAST_TINT = 15;

/** Other colours are mostly a site's own, or a link's. */
export const isSignal = (name: string): boolean => /^(red|orange|yellow|green)$/.test(name);

const chromaOf = (red: number, green: number, blue: number): number => Math.max(red, green, blue) - Math.min(red, green, blue);
const angleOf = (red: number, green: number, blue: number): number =>
  ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;

/** "grey" stands for black and white too. Empty if nothing is painted. */
export function colorNameOf(color: string, leastChroma = LEAST_CHROMA): string {
  const [red, green, blue, alpha] = parseColor(color) ?? [0, 0, 0, 0];
  if (alpha < 0.5) return "";
  if (chromaOf(red, green, blue) < leastChroma) return "grey";
  const angle = angleOf(red, green, blue);
  return HUES.find(([, upTo]) => angle < upTo)?.[0] ?? "red";
}

/** As a person would name a colour to choose, such as "dark blue", "brown" or "white". Empty if nothing is painted. */
export function shadeNameOf(color: string): string {
  const name = colorNameOf(color, LEAST_TINT + 5);
  if (name === "") return "";
  const [red, green, blue] = parseColor(color)!;
  const lightness = (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510;
  const [isDark, isLight, angle] = [lightness < 0.3, lightness > 0.72, angleOf(red, green, blue)];
  if (name === "grey" && (lightness < 0.12 || lightness > 0.95)) return isDark ? "black" : "white";
  const isDull = chromaOf(red, green, blue) < 80;
  if ((name === "orange" || name === "yellow") && isDull && lightness > 0.6) return "beige";
  if (name === "orange" && lightness < 0.42) return "brown";
  if ((name === "red" || name === "purple") && (angle > 310 || angle < 15) && lightness > 0.68) return "pink";
  if (name === "yellow" && lightness < 0.35) return "olive";
  const hue = name !== "grey" && angle > 160 && angle < 190 ? "turquoise" : name;
  return isLight ? `light ${hue}` : isDark && (name !== "green" || lightness < 0.22) ? `dark ${hue}` : hue;
}
