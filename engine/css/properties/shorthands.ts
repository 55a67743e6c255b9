// https://drafts.csswg.org/css-cascade/#shorthand
// A shorthand is stored as written, and a longhand's share is worked out only if someone asks for it.
import { splitComponents, splitOnCommas } from "../syntax/scan.ts";
import { PROPERTIES } from "./table.ts";
import { isColor, isWideKeyword } from "./values.ts";

type ComponentTest = (component: string) => boolean;

const TIME = /^[-+.\d]+m?s$/i;
const EASING = /^(ease|linear|step|cubic-bezier)/i;
const LINE_STYLE = /^(none|hidden|dotted|dashed|solid|double|groove|ridge|inset|outset)$/i;
const MOTION_KEYWORD = /^(normal|reverse|alternate(-reverse)?|forwards|backwards|both|running|paused|infinite|allow-discrete|[\d.]+)$/i;
const BY_SIDE = /^(margin|padding|inset|overflow|gap|border-(width|style|color|radius)|(scroll-)?(margin|padding|inset)-(block|inline))$/;

const isMotionName: ComponentTest = (word) => !TIME.test(word) && !EASING.test(word) && !MOTION_KEYWORD.test(word);
const matching = (pattern: RegExp): ComponentTest => pattern.test.bind(pattern);

/** For shorthands whose components come in any order: the longhand, its component, and which of several such it takes. */
const BY_KIND: [longhand: RegExp, test: ComponentTest, nth?: number][] = [
  [/-duration$/, matching(TIME)],
  [/-delay$/, matching(TIME), 1],
  [/-timing-function$/, matching(EASING)],
  [/^(animation-name|transition-property)$/, isMotionName],
  [/^animation-iteration-count$/, matching(/^(infinite|[\d.]+)$/)],
  [/^animation-fill-mode$/, matching(/^(forwards|backwards|both)$/)],
  [/-color$/, isColor],
  [/-image$/, matching(/^(url|[\w-]*gradient)\(/i)],
  [/^(border|outline).*-style$/, matching(LINE_STYLE)],
  [/^(border|outline).*-width$/, matching(/^([\d.]|thin|medium|thick)/)],
  [/^font-size$/, matching(/^(0$|[\d.]+[a-z%])/i)],
  [/^font-weight$/, matching(/^(bold|[1-9]00$)/)],
  [/^font-style$/, matching(/^(italic|oblique)$/)],
  [/^list-style-type$/, matching(/^(?!inside|outside|url)/)],
  [/^text-decoration-line$/, matching(/^(underline|overline|line-through)$/)],
  [/^flex-grow$/, matching(/^[\d.]+$/)],
  [/^flex-direction$/, matching(/^(row|column)/)],
  [/^flex-wrap$/, matching(/wrap/)],
];

const NONE: readonly string[] = [];
const shorthandsByLonghand = new Map<string, string[]>();
for (const name of PROPERTIES.keys()) {
  for (const longhand of longhandsOf(name)) shorthandsByLonghand.set(longhand, [...shorthandsOf(longhand), name]);
}

/** Every property that `name` sets, at any remove. */
export function longhandsOf(name: string): string[] {
  return PROPERTIES.get(name)?.longhands?.flatMap((longhand) => [longhand, ...longhandsOf(longhand)]) ?? [];
}

export function shorthandsOf(name: string): readonly string[] {
  return shorthandsByLonghand.get(name) ?? NONE;
}

/** What `shorthand: value` gives to `longhand`. */
export function shareOf(shorthand: string, value: string, longhand: string): string {
  if (shorthand === longhand || isWideKeyword(value)) return value;
  const side = BY_SIDE.test(shorthand) ? PROPERTIES.get(shorthand)!.longhands!.indexOf(longhand) : -1;
  if (side >= 0) {
    const components = splitComponents(value.replace(/\/[^()]*$/, ""));
    return components[side] ?? components[side - 2] ?? components[0] ?? "initial";
  }
  const [, test, nth = 0] = BY_KIND.find(([pattern]) => pattern.test(longhand)) ?? [];
  const initial = PROPERTIES.get(longhand)?.initial || "initial";
  const layers = /^(animation|transition)$/.test(shorthand) ? splitOnCommas(value) : [value];
  return test ? layers.map((layer) => splitComponents(layer).filter(test)[nth] ?? initial).join(", ") : initial;
}

/** A shorthand's value from those of its longhands, in their order. */
export function joinLonghands(shorthand: string, values: string[]): string {
  if (!BY_SIDE.test(shorthand)) return values.join(" ");
  const kept = [...values];
  while (kept.length > 1 && kept.at(-1) === kept[Math.max(0, kept.length - 3)]) kept.pop();
  return kept.join(" ");
}
