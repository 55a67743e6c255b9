// https://drafts.csswg.org/css-content/#content-property
import { computed } from "../cascade/computed.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { MAY_MARK } from "../cascade/traits.ts";
import { type Component, parseComponents, splitAt } from "../syntax/components.ts";
import { formatCounter, formatMarker } from "./counter-styles.ts";
import { counterValues } from "./counters.ts";
import { isBullet } from "./predefined-styles.ts";

type CounterValues = (name: string) => number[];

/** Such an element has no children to put words among. */
const CHILDLESS = new Set([
  "img",
  "input",
  "textarea",
  "select",
  "iframe",
  "video",
  "audio",
  "canvas",
  "br",
  "svg",
  "embed",
  "object",
  "progress",
  "meter",
]);
/** One rule may put its words on every element of a page. */
const MAX_LENGTH = 2000;

/** For layout. Every counter reads 1, since its true value takes a pass over the document. */
export function generatedContentOf(style: ElementStyle, which: "before" | "after"): { style: ElementStyle; text: string } | null {
  const own = generatedStyleOf(style, which);
  return own && { style: own, text: textOf(own, contentOf(own)[0], () => [1]) };
}

export function generatedStyleOf(style: ElementStyle, which: "before" | "after"): ElementStyle | null {
  const own = style.generated(which);
  return own && !CHILDLESS.has(style.localName) && computed(own, "display") !== "none" ? own : null;
}

/** The words of a pseudo-element, or the alternative that its sheet gives for them. */
export function generatedTextOf(own: ElementStyle): string {
  return textOf(own, contentOf(own).at(-1)!, (name) => counterValues(own, name));
}

// https://drafts.csswg.org/css-lists/#content-property
/** A list item's marker. Null for a bullet, for none, and for a number that follows from the markup or from the item before. */
export function unusualMarkerOf(item: ElementStyle): string | null {
  const counters = (name: string) => counterValues(item, name);
  const own = item.generated("marker");
  if (own) return textOf(own, contentOf(own).at(-1)!, counters);
  const type = computed(item, "list-style-type");
  if (type === "decimal" ? !isRenumbered(item) : isBullet(type)) return null;
  return type[0] === '"' ? parseComponents(type)![0].text : formatMarker(item, counters("list-item").at(-1)!, type);
}

/** Departure: as in Chromium, a list's own `counter-reset` alone does not move its plain numbers. */
function isRenumbered(item: ElementStyle): boolean {
  return item.has(MAY_MARK) && ["counter-increment", "counter-set"].some((property) => computed(item, property).includes("list-item"));
}

function contentOf(own: ElementStyle): Component[][] {
  return splitAt(parseComponents(computed(own, "content")) ?? [], "/");
}

function textOf(own: ElementStyle, components: Component[], counters: CounterValues): string {
  let text = "";
  for (let at = 0; at < components.length && text.length < MAX_LENGTH; at++) text += pieceOf(own, components[at], counters);
  return text.slice(0, MAX_LENGTH);
}

function pieceOf(own: ElementStyle, { kind, name, text, children }: Component, counters: CounterValues): string {
  if (kind === "string") return text;
  if (name === "open-quote" || name === "close-quote") return quoteOf(own, name === "open-quote" ? 0 : 1);
  const [first, second, third] = splitAt(children, ",").map((argument) => argument[0] as Component | undefined);
  if (kind !== "function" || !first) return "";
  if (name === "attr") return own.element.getAttribute(first.text) ?? (second?.kind === "string" ? second.text : "");
  if (name === "counter") return formatCounter(own, counters(first.text).at(-1)!, second?.text ?? "decimal");
  if (name !== "counters") return "";
  return counters(first.text)
    .map((value) => formatCounter(own, value, third?.text ?? "decimal"))
    .join(second?.text.slice(0, 20));
}

/** Departure: every quotation is taken for an outermost one. */
function quoteOf(own: ElementStyle, end: 0 | 1): string {
  const quotes = computed(own, "quotes");
  return quotes === "none" ? "" : quotes[0] === '"' ? (parseComponents(quotes)?.[end]?.text ?? "") : "“”"[end];
}
