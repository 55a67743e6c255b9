// Enough of CSS's value syntax to keep a bad declaration from overriding a good one where it matters.
import { PROPERTIES } from "./table.ts";

const DISPLAY_WORD = "(block|inline|flow|flow-root|table|flex|grid|ruby|list-item|math)";
const DISPLAY_ALONE = "none|contents|inline-(block|table|flex|grid)|ruby-text|-webkit-(inline-)?(box|flex)";
const DISPLAY_IN_TABLE = "table-(row|cell|column|caption|(row|header|footer|column)-group)";

const KEYWORDS = new Map([
  ["display", new RegExp(`^(${DISPLAY_ALONE}|${DISPLAY_IN_TABLE}|${DISPLAY_WORD}( ${DISPLAY_WORD}){0,2})$`)],
  ["visibility", /^(visible|hidden|collapse)$/],
  ["content-visibility", /^(visible|hidden|auto)$/],
  ["position", /^(static|relative|absolute|fixed|sticky)$/],
  ["float", /^(none|left|right|inline-start|inline-end)$/],
  ["white-space", /^(normal|nowrap|pre|pre-wrap|pre-line|break-spaces)$/],
]);

const NAMED_COLORS = new Map(
  Object.entries({
    transparent: "#0000",
    black: "#000",
    white: "#fff",
    red: "#f00",
    green: "#008000",
    blue: "#00f",
    gray: "#808080",
    yellow: "#ff0",
  }),
);

export const isWideKeyword = (value: string): boolean => /^(inherit|initial|unset|revert|revert-layer)$/i.test(value);

export function isColor(value: string): boolean {
  return /^(#[\da-f]{3,8}$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\(|currentcolor$)/i.test(value) || NAMED_COLORS.has(value);
}

/** The value as it is stored, or null if the property cannot take it. `name` is a known property. */
export function normalizeValue(name: string, value: string): string | null {
  if (isWideKeyword(value)) return value.toLowerCase();
  if (value.includes("var(")) return value;
  const keywords = KEYWORDS.get(name);
  if (keywords) return keywords.test(value.toLowerCase()) ? value.toLowerCase() : null;
  if (/^(undefined|NaN|null$|$)/.test(value)) return null;
  if (!PROPERTIES.get(name)!.takesLength || Number.isNaN(Number(value))) return value;
  return Number(value) === 0 ? "0px" : null;
}

// https://drafts.csswg.org/css-color/#serializing-sRGB-values
export function serializeColor(value: string): string {
  const digits = (NAMED_COLORS.get(value.toLowerCase()) ?? value).match(/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i)?.[1];
  if (!digits) return value;
  const pairs = (digits.length > 4 ? digits : digits.replace(/./g, "$&$&")).match(/../g)!;
  const [red, green, blue, alpha = 255] = pairs.map((pair) => parseInt(pair, 16));
  return alpha === 255 ? `rgb(${red}, ${green}, ${blue})` : `rgba(${red}, ${green}, ${blue}, ${Number((alpha / 255).toFixed(2))})`;
}
