import { parseColor } from "../../base/color.ts";

/** Each reaches up to its angle. */
const HUES = Object.entries({ red: 15, orange: 42, yellow: 70, green: 170, blue: 260, purple: 330 });
/** Between the strongest channel and the weakest, out of 255. */
const LEAST_CHROMA = 50;
/** The same for a background, which is mostly pale. */
export const LEAST_TINT = 15;

/** Other colours are mostly a site's own, or a link's. */
export const isSignal = (name: string): boolean => /^(red|orange|yellow|green)$/.test(name);

/** "grey" stands for black and white too. Empty if nothing is painted. */
export function colorNameOf(color: string, leastChroma = LEAST_CHROMA): string {
  const [red, green, blue, alpha] = parseColor(color) ?? [0, 0, 0, 0];
  if (alpha < 0.5) return "";
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < leastChroma) return "grey";
  const angle = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return HUES.find(([, upTo]) => angle < upTo)?.[0] ?? "red";
}
