// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflecting-content-attributes-in-idl-attributes
import { tokenListOf } from "../../dom/collections/dom-token-list.ts";
import { referencedElements, referencesOf } from "../../dom/element-references.ts";
import type { Element } from "../../dom/element.ts";
import { parseDouble, parseInteger } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { Reflection } from "./model.ts";

export interface Accessors {
  get(element: Element): unknown;
  set(element: Element, value: never): void;
}

const LONG_MAX = 2 ** 31 - 1;

export function reflect(reflection: Reflection): Accessors {
  const { attribute, how, type, nullable } = reflection;
  switch (type) {
    case "boolean":
      return {
        get: (element) => element.hasAttr(attribute),
        set: (element, value: boolean) => element.setAttr(attribute, value ? "" : null),
      };
    case "long":
    case "unsigned long":
      return reflectInteger(reflection);
    case "double":
      return reflectDouble(reflection);
    case "DOMTokenList":
      return { get: (element) => tokenListOf(element, attribute), set() {} };
    case "Element":
    case "FrozenArray":
      return reflectElements(attribute, type === "FrozenArray");
    default:
      return {
        get(element) {
          const value = element.attr(attribute);
          if (value === null) return nullable ? null : "";
          return how === "ReflectURL" ? (element.nodeDocument.parseUrl(value)?.href ?? value) : value;
        },
        set: (element, value: string | null) => element.setAttr(attribute, value),
      };
  }
}

function reflectInteger({ attribute, how, type, range, default: given }: Reflection): Accessors {
  const isPositive = how === "ReflectPositive" || how === "ReflectPositiveWithFallback";
  const lowest = isPositive ? 1 : type === "long" && how !== "ReflectNonNegative" ? -LONG_MAX - 1 : 0;
  const fallback = given ?? (how === "ReflectNonNegative" ? -1 : isPositive ? 1 : 0);
  const isInRange = (value: number): boolean => value >= lowest && value <= LONG_MAX;
  return {
    get(element) {
      const value = parseInteger(element.attr(attribute));
      if (value !== null && range && value >= 0) return Math.min(Math.max(value, range[0]), range[1]);
      return value !== null && isInRange(value) ? value : fallback;
    },
    set(element, value: number) {
      if (value < lowest && how !== "ReflectPositiveWithFallback") throw new DOMException(`${value} is too small.`, "IndexSizeError");
      element.setAttr(attribute, String(isInRange(value) ? value : fallback));
    },
  };
}

function reflectDouble({ attribute, how, default: fallback = 0 }: Reflection): Accessors {
  const isAllowed = (value: number | null): boolean => value !== null && (how !== "ReflectPositive" || value > 0);
  return {
    get: (element) => [parseDouble(element.attr(attribute))].find(isAllowed) ?? fallback,
    set: (element, value: number) => void (isAllowed(value) && element.setAttr(attribute, String(value))),
  };
}

function reflectElements(attribute: string, isList: boolean): Accessors {
  return {
    get(element) {
      const found = referencedElements(element, attribute, isList);
      if (!found || !isList) return found?.[0] ?? null;
      const state = referencesOf(element, attribute);
      if (state.given?.length !== found.length || found.some((each, index) => each !== state.given![index]))
        state.given = Object.freeze(found);
      return state.given;
    },
    set(element, value: Element | Element[] | null) {
      element.setAttr(attribute, value && "");
      referencesOf(element, attribute).explicit = value ? [value].flat() : undefined;
    },
  };
}
