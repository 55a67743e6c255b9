// https://drafts.csswg.org/css-color/
import { color, serializeRGB } from "@csstools/css-color-parser";
import { isFunctionNode, isTokenNode, parseComponentValue } from "@csstools/css-parser-algorithms";
import { tokenize, TokenType } from "@csstools/css-tokenizer";
import { rememberingByText } from "./strings.ts";

/** Channels from 0 to 255, and an alpha from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const MAX_KNOWN = 2000;
const MAX_LENGTH = 500;
const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const SERIALIZED = /^rgba?\((\d+), (\d+), (\d+)(?:, (0?\.\d+|[01]))?\)$/;

/** Any absolute colour, in sRGB. Null for what is none. */
export const parseColor = rememberingByText(MAX_KNOWN, (text): Rgba | null =>
  text.length > MAX_LENGTH ? null : (fromHex(text) ?? fromSerialized(text) ?? fromAnyNotation(text)),
);

// https://drafts.csswg.org/css-color/#serializing-sRGB-values
export function serializeColor([red, green, blue, alpha]: Rgba): string {
  if (alpha === 1) return `rgb(${red}, ${green}, ${blue})`;
  const short = Number(alpha.toFixed(2));
  return `rgba(${red}, ${green}, ${blue}, ${Math.round(short * 255) === Math.round(alpha * 255) ? short : Number(alpha.toFixed(3))})`;
}

// Fast paths: nearly all colours are written in one of these two ways.

function fromHex(text: string): Rgba | null {
  const digits = HEX.exec(text)?.[1];
  if (!digits) return null;
  const pairs = (digits.length > 4 ? digits : digits.replace(/./g, "$&$&")).match(/../g)!;
  const [red, green, blue, alpha = 255] = pairs.map((pair) => parseInt(pair, 16));
  return [red, green, blue, alpha / 255];
}

function fromSerialized(text: string): Rgba | null {
  const [, red, green, blue, alpha = 1] = SERIALIZED.exec(text) ?? [];
  return red ? clamped([red, green, blue, alpha].map(Number)) : null;
}

function fromAnyNotation(css: string): Rgba | null {
  try {
    const component = parseComponentValue(tokenize({ css }));
    const data = component && color(component);
    const rgb = data && typeof data.alpha === "number" && serializeRGB(data, false);
    if (!isFunctionNode(rgb)) return null;
    return clamped(rgb.value.flatMap((node) => (isTokenNode(node) && node.value[0] === TokenType.Number ? node.value[4].value : [])));
  } catch {
    // The parser throws for a bracket that is not closed.
    return null;
  }
}

function clamped([red, green, blue, alpha = 1]: number[]): Rgba {
  const channel = (value: number): number => Math.max(0, Math.min(255, Math.round(value))) || 0;
  return [channel(red), channel(green), channel(blue), Math.max(0, Math.min(1, alpha)) || 0];
}

/** Of a value of `color-scheme`, for a user who prefers light. */
export const isDarkOnly = (schemes: string): boolean => /\bdark\b/i.test(schemes) && !/\blight\b/i.test(schemes);
