// ECMA-376, part 1, 17.7 and 17.9: what a Word file's styles say, and the numbers that it puts before paragraphs.
import { romanNumeral } from "../../../base/numerals.ts";
import type { XmlElement } from "./xml.ts";

const MAX_INHERITANCE = 20;
const LEVELS = 9;

const byAttribute = (elements: XmlElement[] | undefined, name: string) =>
  new Map(elements?.flatMap((each) => (each.attr(name) === undefined ? [] : [[each.attr(name), each]])));

export class WordStyles {
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly lists: Map<string | undefined, XmlElement>;
  private readonly definitions: Map<string | undefined, XmlElement>;
  /** Lists with one definition count on from one another. */
  private readonly counters = new Map<XmlElement, number[]>();
  private readonly begun = new Set<string>();

  constructor(styles: XmlElement | undefined, numbering: XmlElement | undefined) {
    this.styles = byAttribute(styles?.all("style"), "styleId");
    this.lists = byAttribute(numbering?.all("num"), "numId");
    this.definitions = byAttribute(numbering?.all("abstractNum"), "abstractNumId");
  }

  /** A paragraph's or a run's own setting, or else that of its style. */
  setting(element: XmlElement, name: string, ...further: string[]): XmlElement | undefined {
    const holder = `${element.name}Pr`;
    let found = element.child(holder, name, ...further);
    let style = this.styles.get(element.value(holder, `${element.name}Style`));
    for (let step = 0; !found && style && step < MAX_INHERITANCE; step++) {
      found = style.child(holder, name, ...further);
      style = this.styles.get(style.value("basedOn"));
    }
    return found;
  }

  /** Such as "2.1" or "(b)". Call once for each paragraph, in order. Null for a bullet or for none. */
  labelOf(paragraph: XmlElement): string | null {
    const id = this.setting(paragraph, "numPr", "numId")?.attr("val");
    const list = this.lists.get(id);
    const definition = this.definitionOf(list);
    const depth = Number(this.setting(paragraph, "numPr", "ilvl")?.attr("val") ?? 0);
    if (!list || !definition || !(depth >= 0 && depth < LEVELS)) return null;
    const isAt = (at: number) => (each: XmlElement) => Number(each.attr("ilvl")) === at;
    const overrideAt = (at: number) => list.all("lvlOverride").find(isAt(at));
    const levelAt = (at: number) => overrideAt(at)?.child("lvl") ?? definition.all("lvl").find(isAt(at));
    const startAt = (at: number): number => Number(overrideAt(at)?.value("startOverride") ?? levelAt(at)?.value("start") ?? 1);

    const counts = (this.counters.get(definition) ?? []).slice(0, depth + 1);
    const restarts = !this.begun.has(`${id} ${depth}`) && overrideAt(depth)?.child("startOverride");
    for (let at = 0; at < depth; at++) counts[at] ??= startAt(at);
    counts[depth] = restarts || counts[depth] === undefined ? startAt(depth) : counts[depth] + 1;
    this.counters.set(definition, counts);
    this.begun.add(`${id} ${depth}`);

    const level = levelAt(depth);
    if (!level || level.value("numFmt") === "bullet") return null;
    const numberAt = (at: number): string => numeral(counts[at] ?? 1, level.child("isLgl") ? "decimal" : levelAt(at)?.value("numFmt"));
    return (level.value("lvlText") ?? "").slice(0, 100).replace(/%([1-9])/g, (_, at) => numberAt(at - 1)) || null;
  }

  private definitionOf(list: XmlElement | undefined): XmlElement | undefined {
    const own = this.definitions.get(list?.value("abstractNumId"));
    const linked = own?.child("numStyleLink") && this.lists.get(this.styles.get(own.value("numStyleLink"))?.value("pPr", "numPr", "numId"));
    return linked ? this.definitions.get(linked.value("abstractNumId")) : own;
  }
}

function numeral(count: number, format = "decimal"): string {
  if (format === "none") return "";
  if (format === "decimalZero") return String(count).padStart(2, "0");
  if (!/^(lower|upper)(Letter|Roman)$/.test(format) || !(count > 0 && count < 4000)) return String(count);
  const text = format.endsWith("Letter") ? String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26)) : romanNumeral(count);
  return format.startsWith("upper") ? text.toUpperCase() : text;
}
