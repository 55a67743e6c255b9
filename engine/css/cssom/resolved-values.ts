// https://drafts.csswg.org/cssom/#resolved-values
import type { Element } from "../../dom/element.ts";
import { computed, computedByName } from "../cascade/computed.ts";
import { ElementStyle, styleOf } from "../cascade/element-style.ts";
import { usedValueOf } from "../geometry/used-values.ts";
import { followViewport } from "../observers/viewport-changes.ts";
import { PROPERTIES } from "../properties/table.ts";
import type { ResolvedValues } from "./css-style-declaration.ts";

const LONGHANDS = [...PROPERTIES]
  .flatMap(([name, { longhands, aliasOf }]) => (longhands || aliasOf ? [] : name))
  .sort((a, b) => Number(a[0] === "-") - Number(b[0] === "-") || (a < b ? -1 : 1));

export function resolvedValuesOf(element: Element, pseudoElement: string | null): ResolvedValues {
  return {
    names: () => (element.isConnected ? LONGHANDS : []),
    valueOf: (name) => (element.isConnected ? resolvedValue(element, pseudoElement, name) : ""),
  };
}

function resolvedValue(element: Element, pseudoElement: string | null, name: string): string {
  followViewport(element.nodeDocument);
  const style = pseudoElement ? new ElementStyle(element, styleOf(element), pseudoElement) : styleOf(element);
  const value = computedByName(style, name, (longhand) => usedValueOf(style, longhand, computed(style, longhand)));
  return pseudoElement && name === "content" && value === "normal" ? "none" : value;
}
