// https://drafts.csswg.org/cssom/#resolved-values
import type { Element } from "../../dom/element.ts";
import { computed, computedByName } from "../cascade/computed.ts";
import { ElementStyle, styleOf } from "../cascade/element-style.ts";
import { parseTransform, serializeMatrix } from "../geometry/matrix.ts";
import { heightOf, widthOf } from "../geometry/sizes.ts";
import { PROPERTIES } from "../properties/table.ts";
import { isRendered } from "../rendering.ts";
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
  const hasBox = (): boolean => isRendered(element) && computed(style, "display") !== "inline";
  if ((name === "width" || name === "height") && hasBox()) return `${(name === "width" ? widthOf : heightOf)(style)}px`;
  const value = computedByName(style, name);
  const matrix = name === "transform" && value !== "none" ? parseTransform(value) : null;
  if (matrix) return serializeMatrix(matrix);
  return name.startsWith("margin") ? value.replaceAll("auto", "0px") : value;
}
