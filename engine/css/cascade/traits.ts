// What a block of declarations may do, told from the names of properties in its text. It spares most blocks from parsing.

/** What the reader asks of every element. A block that may set one has the trait `1 << index`. */
export const FLOW_PROPERTIES = ["visibility", "white-space", "cursor", "content-visibility", "position", "float", "display"] as const;
export type FlowProperty = (typeof FLOW_PROPERTIES)[number];
export type FlowValues = Record<FlowProperty, string>;
export const FLOW_TRAITS: ReadonlyMap<string, number> = new Map(FLOW_PROPERTIES.map((property, index) => [property, 1 << index]));

/** Sets one of the FLOW_PROPERTIES. */
export const SETS_FLOW = 0x7f;
/** Sets a property that could put text out of sight without taking its box away. */
export const MAY_CONCEAL = 0x80;
/** Has to do with a transition or an animation. */
export const MAY_MOVE = 0x100;
/** Sets `content`, which makes a pseudo-element. */
export const SETS_CONTENT = 0x200;
/** Every block has this trait. */
export const SETS_ANYTHING = 0x400;
/** May strike text out, raise it or lower it. */
export const MAY_MARK = 0x800;
export const ALL_TRAITS = 0xfff;

const FLOW = new RegExp(FLOW_PROPERTIES.join("|"), "gi");
/** The properties, or the starts of their names, that bear on what can be seen. */
const CONCEALING =
  /(?<![\w-])(?:-webkit-)?(?:(?:background|margin|padding|overflow|clip|mask|text-(?:fill|indent)|fill|color)[\w-]*|font|font-size|position|opacity|filter|transform|translate|rotate|scale|zoom|contain|letter-spacing)\s*:|\\|\*\/\s*:/i;
const MARKING = /line-through|text-decoration(?:-line)?\s*:\s*var|vertical-align\s*:(?!\s*(?:baseline|middle|top|bottom|inherit))/i;

export function traitsOf(text: string): number {
  let traits = SETS_ANYTHING;
  for (let match; (match = FLOW.exec(text));) traits |= FLOW_TRAITS.get(match[0].toLowerCase())!;
  if (/(?<![\w-])all\s*:/i.test(text)) return ALL_TRAITS;
  if (/(?<![\w-])content\s*:/i.test(text)) traits |= SETS_CONTENT;
  if (CONCEALING.test(text)) traits |= MAY_CONCEAL;
  if (MARKING.test(text)) traits |= MAY_MARK;
  return text.includes("transition") || text.includes("animation") ? traits | MAY_MOVE : traits;
}
