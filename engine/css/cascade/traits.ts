// What a block of declarations may do, told from the names of properties in its text. It spares most blocks from parsing.

/** What the reader asks of every element. A block that may set one has the trait `1 << index`. */
export const FLOW_PROPERTIES = ["visibility", "white-space", "cursor", "content-visibility", "position", "float", "display"] as const;
export type FlowProperty = (typeof FLOW_PROPERTIES)[number];
export type FlowValues = Record<FlowProperty, string>;
export const FLOW_TRAITS: ReadonlyMap<string, number> = new Map(FLOW_PROPERTIES.map((property, index) => [property, 1 << index]));

/** Sets one of the FLOW_PROPERTIES. */
export const SETS_FLOW = 0x7f;
/** May move a box far, cut it, fade it or lay it over another. */
export const MAY_CONCEAL = 0x80;
/** Has to do with a transition or an animation. */
export const MAY_MOVE = 0x100;
/** Sets `content`, which makes a pseudo-element. */
export const SETS_CONTENT = 0x200;
/** Every block has this trait. */
export const SETS_ANYTHING = 0x400;
/** May strike text out, overline it, raise it, lower it, change its order, draw it as signs or number it anew. */
export const MAY_MARK = 0x800;
/** Sets a colour, a background or the size of text. */
export const MAY_PAINT = 0x1000;
/** Sets a margin or a padding. */
export const MAY_SPACE = 0x2000;
export const SETS_DIRECTION = 0x4000;
/** What the reader asks only of an author's rules. */
export const AUTHORS_TRAITS = MAY_CONCEAL | MAY_PAINT | MAY_SPACE;
export const ALL_TRAITS = 0x7fff;

const FLOW = new RegExp(FLOW_PROPERTIES.join("|"), "gi");
const CONCEALING =
  /(?<![\w-])(?:-webkit-)?(?:(?:(?:overflow|clip|mask|inset)[\w-]*|top|right|bottom|left|text-indent|opacity|filter|transform|translate|rotate|scale|zoom|contain|backface-visibility)\s*:|position\s*:(?!\s*(?:relative|static))|z-index\s*:\s*\D|animation(?:-name)?\s*:)/i;
const PAINTING =
  /(?<![\w-])(?:-webkit-)?(?:(?:(?:background|text-fill|fill|color)[\w-]*|font|font-size(?:-adjust)?|letter-spacing|mix-blend-mode|backdrop-filter)\s*:|box-shadow\s*:[^;]{0,200}inset)/i;
const SPACING = /(?<![\w-])(?:margin|padding)[\w-]*\s*:([^;]*)/gi;
/** Negative, worked out, or possibly large. */
const FAR = /[-(]|\d{3}|\d(?:e\+?\d|in|cm)|\d\d(?:\.\d+)?(?![\d.]|px)|inherit/i;
/** An escape or a comment may hide a property's name. */
const DISGUISE = /\\|\*\/\s*:/;
const MARKING =
  /line-through|overline|text-decoration(?:-line)?\s*:\s*var|vertical-align\s*:(?!\s*(?:baseline|middle|top|bottom|inherit))|-override|(?<![\w-])order\s*:|family\s*:\s*["']?symbol|wingdings|text-security|counter-[^;]{0,100}list-item/i;

export function traitsOf(text: string): number {
  let traits = SETS_ANYTHING;
  for (let match; (match = FLOW.exec(text));) traits |= FLOW_TRAITS.get(match[0].toLowerCase())!;
  if (/(?<![\w-])all\s*:/i.test(text)) return ALL_TRAITS;
  if (/(?<![\w-])content\s*:/i.test(text)) traits |= SETS_CONTENT;
  if (DISGUISE.test(text)) traits |= AUTHORS_TRAITS;
  if (CONCEALING.test(text)) traits |= MAY_CONCEAL;
  if (PAINTING.test(text)) traits |= MAY_PAINT;
  for (let match; (match = SPACING.exec(text));) traits |= FAR.test(match[1]) ? MAY_SPACE | MAY_CONCEAL : MAY_SPACE;
  if (/(?<![\w-])direction\s*:/i.test(text)) traits |= SETS_DIRECTION;
  if (MARKING.test(text)) traits |= MAY_MARK;
  return text.includes("transition") || text.includes("animation") ? traits | MAY_MOVE : traits;
}
