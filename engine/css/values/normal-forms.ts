// Where a value can be written in several ways, the one way in which a browser gives it back once computed.
import { splitComponents, splitOnCommas } from "../syntax/scan.ts";

type Form = (words: string[], currentColor: () => string) => string;

const EDGES = new Map(Object.entries({ left: "0%", top: "0%", center: "50%", right: "100%", bottom: "100%" }));
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|math|emoji|inherit|initial|unset|revert|default)$/;

const inPixels: Form = (words) => words.map((word) => (/^[\d.-]+$/.test(word) ? `${word}px` : word)).join(", ");
const counting =
  (usual: number): Form =>
  (words) =>
    words.map((word, at) => (word === "none" || isInteger(word) || isInteger(words[at + 1]) ? word : `${word} ${usual}`)).join(" ");

/** Each takes one of the value's parts between commas. */
const FORMS = new Map<string, Form>([
  ["aspect-ratio", (words) => (words.includes("/") || words.at(-1) === "auto" ? words : [...words, "/ 1"]).join(" ")],
  ["box-shadow", (words, color) => shadow(words, 4, color)],
  ["text-shadow", (words, color) => shadow(words, 3, color)],
  ["clip", (words) => words.join(" ").replace(/(?<!,) /g, ", ")],
  ["counter-increment", counting(1)],
  ["counter-reset", counting(0)],
  ["counter-set", counting(0)],
  ["font-family", family],
  ["letter-spacing", ([value]) => (value === "0px" ? "normal" : value)],
  ["word-spacing", ([value]) => (value === "normal" ? "0px" : value)],
  ...["stroke-width", "stroke-dashoffset", "stroke-dasharray"].map((name) => [name, inPixels] as const),
  ...["background-position", "mask-position", "object-position", "transform-origin", "perspective-origin"].map(
    (name) => [name, position] as const,
  ),
]);

/** `value` has its lengths and colours computed. */
export function inNormalForm(property: string, value: string, currentColor: () => string): string {
  const form = FORMS.get(property);
  return form
    ? splitOnCommas(value)
        .map((part) => form(splitComponents(part), currentColor))
        .join(", ")
    : value;
}

const isInteger = (word = ""): boolean => /^-?\d+$/.test(word);

function shadow(words: string[], count: number, currentColor: () => string): string {
  if (words[0] === "none") return "none";
  const lengths = words.filter((word) => word.endsWith("px"));
  const color = words.find((word) => word.endsWith(")")) ?? currentColor();
  return [color, ...Array.from({ length: count }, (_, at) => lengths[at] ?? "0px"), ...words.filter((word) => word === "inset")].join(" ");
}

function family(words: string[]): string {
  if (words.length > 1) return `"${words.join(" ")}"`;
  const [, name] = words[0].match(/^"([a-z][\w-]*)"$/i) ?? [];
  return name && !GENERIC_FAMILY.test(name) ? name : words[0];
}

// https://drafts.csswg.org/css-values/#position
function position(words: string[]): string {
  if (words.length > 2) return words.join(" ");
  const [first, second = "center"] = words;
  const isTurned = first === "top" || first === "bottom" || second === "left" || second === "right";
  return (isTurned ? [second, first] : [first, second]).map((word) => EDGES.get(word) ?? word).join(" ");
}
