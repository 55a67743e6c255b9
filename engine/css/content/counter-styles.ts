// https://drafts.csswg.org/css-counter-styles/#predefined-counters
import { romanNumeral } from "../../../base/numerals.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const ALPHABETS = new Map(Object.entries({ alpha: LATIN, latin: LATIN, greek: "αβγδεζηθικλμνξοπρστυφχψω" }));
const BULLETS = new Map(
  Object.entries({ disc: "•", circle: "◦", square: "▪", "disclosure-open": "▾", "disclosure-closed": "▸", none: "" }),
);
const MAX_ROMAN = 3999;

export const isBullet = (style: string): boolean => BULLETS.has(style);

/** Departure: any other style, and one that a sheet defines, counts in decimal. */
export function formatCounter(value: number, style: string): string {
  if (style === "decimal-leading-zero" && value >= 0) return String(value).padStart(2, "0");
  const [, letterCase, system = ""] = /^(lower|upper)-(\w+)$/.exec(style) ?? [];
  const alphabet = ALPHABETS.get(system);
  const letters =
    value < 1 ? "" : alphabet ? alphabetic(value, alphabet) : system === "roman" && value <= MAX_ROMAN ? romanNumeral(value) : "";
  return BULLETS.get(style) ?? ((letterCase === "upper" ? letters.toUpperCase() : letters) || String(value));
}

function alphabetic(value: number, alphabet: string): string {
  return value === 0 ? "" : alphabetic(Math.floor((value - 1) / alphabet.length), alphabet) + alphabet[(value - 1) % alphabet.length];
}
