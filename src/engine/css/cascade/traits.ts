// What a block of declarations may do, told from its text. It spares most elements from matching, and most blocks from parsing.

/** Sets one of the FLOW_PROPERTIES. */
export const SETS_FLOW = 1;
/** Has a value that could put text out of sight without taking its box away. */
export const MAY_CONCEAL = 2;
/** Has to do with a transition or an animation. */
export const MAY_MOVE = 4;
export const ALL_TRAITS = 15;
/** Every block has this trait. */
export const SETS_ANYTHING = 8;

/** What the reader asks of every element. */
export const FLOW_PROPERTIES = ["display", "visibility", "white-space", "content-visibility", "position", "float", "cursor"];

const FLOW = new RegExp(FLOW_PROPERTIES.join("|"), "i");
const CONCEALING = new RegExp(
  [
    String.raw`(?:font|font-size|(?<![\w-])(?:max-)?(?:height|width)|scale)\s*:\s*(?:0(?!\.\d*[1-9])|1px|0?\.\d+px|0?\.0)`,
    String.raw`(?<![\w-])opacity\s*:\s*(?:0(?!\.[1-9])|\.0|var|calc)|filter\s*:\s*opacity`,
    String.raw`clip(?:-path)?\s*:`,
    String.raw`(?:left|top|right|indent)\s*:\s*-(?:\d{3}|\d\d+r?em)`,
    String.raw`scale[xy]?\(\s*0[,)]|translate[xy]?\(\s*-\d{4}`,
    String.raw`(?<![\w-])color\s*:\s*(?:transparent|(?:rgb|hsl)a?\([^)]{0,40}[,/]\s*0(?:\.0*|%)?\s*\)|#(?:\w{3}0|\w{6}00)\b)`,
  ].join("|"),
  "i",
);

export function traitsOf(text: string): number {
  const moves = text.includes("transition") || text.includes("animation");
  return SETS_ANYTHING | (FLOW.test(text) ? SETS_FLOW : 0) | (CONCEALING.test(text) ? MAY_CONCEAL : 0) | (moves ? MAY_MOVE : 0);
}
