// Holds components against a grammar. It follows every way at once, as a set of places reached, so nothing is tried twice over.
import type { Component } from "../syntax/components.ts";
import { isColor } from "./color.ts";
import { type Grammar, grammarNamed } from "./grammar.ts";
import { evaluate, isMath } from "./math.ts";
import { DEFAULT_CONTEXT } from "./units.ts";

/** What a component was taken for, on any way through the grammar. */
export const [KEYWORD, LENGTH, NUMBER, COLOR, NAME] = [1, 2, 4, 8, 16];

/** Far more than any honest value takes. */
const MAX_STEPS = 50_000;
const NOWHERE: readonly number[] = [];
const QUANTITY = /^(number|integer|percentage|(length|angle|time|frequency)(-percentage)?|resolution|flex|zero)$/;
/** Nothing is painted, so what is inside an image is not looked at. */
const IMAGE_FUNCTION = /^(url|paint|-webkit-cross-fade|(-webkit-)?(image-set|(repeating-)?((linear|radial|conic)-)?gradient))$/;
const RESERVED = /^(initial|inherit|unset|revert|revert-layer|default)$/;

export class Matcher {
  readonly roles = new Map<Component, number>();
  private steps = 0;

  /** True too for a value that takes too long to judge. */
  accepts(grammar: Grammar, components: readonly Component[]): boolean {
    return this.ends(grammar, components, 0).includes(components.length) || this.steps > MAX_STEPS;
  }

  /** Every index at which a match that starts at `at` can end. */
  ends(grammar: Grammar, components: readonly Component[], at: number): readonly number[] {
    if (++this.steps > MAX_STEPS) return NOWHERE;
    const component = components[at] as Component | undefined;
    switch (grammar.kind) {
      case "keyword":
        return component?.kind === "ident" && component.name === grammar.name ? this.took(component, KEYWORD, at) : NOWHERE;
      case "literal":
        return grammar.name === "," ? commaEnds(components, at) : component?.isDelimiter(grammar.name) ? [at + 1] : NOWHERE;
      case "type":
        return this.typeEnds(grammar, components, at);
      case "function":
      case "block":
        const isIt = component?.kind === grammar.kind && (component.name || component.text) === grammar.name;
        return isIt && this.accepts(grammar.content, component.children) ? [at + 1] : NOWHERE;
      case "|":
        return grammar.items.reduce((ends, item) => union(ends, this.ends(item, components, at)), NOWHERE);
      case " ":
        return grammar.items.reduce((starts, item) => this.after(item, components, starts), [at] as readonly number[]);
      case "||":
      case "&&":
        return this.anyOrderEnds(grammar.items, grammar.kind === "&&", components, at);
      case "not-empty":
        return this.ends(grammar.item, components, at).filter((end) => end > at);
      case "repeat":
        return this.repeatEnds(grammar, components, at);
    }
  }

  private after(grammar: Grammar, components: readonly Component[], starts: readonly number[]): readonly number[] {
    return starts.reduce((ends, start) => union(ends, this.ends(grammar, components, start)), NOWHERE);
  }

  private took(component: Component, role: number, at: number): readonly number[] {
    this.roles.set(component, (this.roles.get(component) ?? 0) | role);
    return [at + 1];
  }

  private repeatEnds(
    { item, least, most, hasCommas }: Grammar & { kind: "repeat" },
    components: readonly Component[],
    at: number,
  ): readonly number[] {
    const ends = new Set(least === 0 ? [at] : []);
    let reached: readonly number[] = [at];
    for (let count = 1; count <= most && reached.length > 0; count++) {
      const starts = hasCommas && count > 1 ? reached.filter((end) => components[end]?.isDelimiter(",")).map((end) => end + 1) : reached;
      reached = this.after(item, components, starts).filter((end) => !ends.has(end));
      if (count >= least) for (const end of reached) ends.add(end);
    }
    return [...ends];
  }

  private anyOrderEnds(items: readonly Grammar[], needsAll: boolean, components: readonly Component[], at: number): readonly number[] {
    const ends = new Set<number>();
    const seen = new Set<number>();
    const all = 2 ** items.length - 1;
    const goOn = (from: number, used: number): void => {
      if (seen.size === seen.add(from * (all + 1) + used).size) return;
      if (needsAll ? used === all : used > 0) ends.add(from);
      items.forEach((item, index) => {
        if (used & (1 << index)) return;
        for (const end of this.ends(item, components, from)) if (needsAll || end > from) goOn(end, used | (1 << index));
      });
    };
    goOn(at, 0);
    return [...ends];
  }

  private typeEnds(type: Grammar & { kind: "type" }, components: readonly Component[], at: number): readonly number[] {
    const component = components[at] as Component | undefined;
    const role = roleAs(type, component);
    if (role !== undefined) return role === null ? NOWHERE : this.took(component!, role, at);
    const grammar = grammarNamed(type.name);
    if (grammar) return this.ends(grammar, components, at);
    return /^(any|declaration)-value$/.test(type.name) && component ? [components.length] : NOWHERE;
  }
}

/** Null if the component is not of the type, and undefined if the type has a grammar to say. */
function roleAs(type: Grammar & { kind: "type" }, component: Component | undefined): number | null | undefined {
  const when = (holds: boolean | undefined, role = 0) => (holds ? role : null);
  const kind = component?.kind;
  switch (type.name) {
    case "color":
      return when(component && isColor(component), COLOR);
    case "string":
      return when(kind === "string");
    case "url":
      return when(kind === "url" || (kind === "function" && component!.name === "url"));
    case "image":
      return when(kind === "url" || (kind === "function" && IMAGE_FUNCTION.test(component!.name)));
    case "ident":
    case "custom-ident":
      return when(kind === "ident" && !RESERVED.test(component!.name), NAME);
    case "dashed-ident":
    case "custom-property-name":
      return when(kind === "ident" && component!.text.startsWith("--"), NAME);
    default:
      return QUANTITY.test(type.name) ? (component ? quantityRole(type, component) : null) : undefined;
  }
}

function quantityRole({ name, least, most }: Grammar & { kind: "type" }, component: Component): number | null {
  const isLiteral = component.kind === "number" || component.kind === "dimension";
  if (isLiteral ? component.value < least || component.value > most : !isMath(component)) return null;
  const quantity = evaluate(component, DEFAULT_CONTEXT);
  if (!quantity) return null;
  const { dimension, percent } = quantity;
  if (dimension === "number") {
    if (name === "number" || (name === "integer" && (component.isInteger || !isLiteral))) return NUMBER;
    return isLiteral && component.value === 0 ? (name.startsWith("length") ? LENGTH : name === "zero" ? 0 : null) : null;
  }
  const fits =
    dimension === "percentage"
      ? name.endsWith("percentage")
      : percent === null
        ? name.startsWith(dimension)
        : name === `${dimension}-percentage`;
  return fits ? 0 : null;
}

// https://drafts.csswg.org/css-values/#comb-comma
/** A comma goes when what it would part has been left out. */
function commaEnds(components: readonly Component[], at: number): readonly number[] {
  if (at === 0 || at === components.length || components[at - 1].isDelimiter(",")) return [at];
  return components[at].isDelimiter(",") && at + 1 < components.length ? [at + 1] : NOWHERE;
}

function union(a: readonly number[], b: readonly number[]): readonly number[] {
  return a.length === 0 ? b : b.length === 0 ? a : [...new Set([...a, ...b])];
}
