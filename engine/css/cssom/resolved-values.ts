// https://drafts.csswg.org/cssom/#resolved-values
import type { Element } from "../../dom/element.ts";
import { computed, computedByName } from "../cascade/computed.ts";
import { ElementStyle, styleOf } from "../cascade/element-style.ts";
import { usedValueOf } from "../geometry/used-values.ts";
import { PROPERTIES } from "../properties/table.ts";
import type { ResolvedValues } from "./css-style-declaration.ts";

const LONGHANDS = [...PROPERTIES].flatMap(([name, { longhands, aliasOf }]) => (longhands || aliasOf ? [] : name)).sort();

export function resolvedValuesOf(element: Element, pseudoElement: string | null): ResolvedValues {
  return {
    names: () => (element.isConnected ? LONGHANDS : []),
    valueOf(name) {
      if (!element.isConnected) return "";
      return pseudoElement ? pseudoElementValue(element, pseudoElement, name) : resolvedValue(element, name);
    },
  };
}

function pseudoElementValue(element: Element, pseudoElement: string, name: string): string {
  const value = computedByName(new ElementStyle(element, styleOf(element), pseudoElement), name);
  return name === "content" && value === "normal" ? "none" : value;
}

function resolvedValue(element: Element, name: string): string {
  const style = styleOf(element);
  return computedByName(style, name, (longhand) => usedValueOf(element, longhand, computed(style, longhand)));
}
