import { asciiLowercase } from "../../../base/strings.ts";
import { PROPERTY_TABLE } from "../../generated/css-properties.ts";

export interface Property {
  initial?: string;
  inherited?: boolean;
  /** The properties that a shorthand sets. They may be shorthands themselves. */
  longhands?: string[];
  /** Those that it only resets. */
  resets?: string[];
  /** For a logical property, the one that it stands for where lines run from left to right. */
  physical?: string;
  aliasOf?: string;
}

export const PROPERTIES: ReadonlyMap<string, Property> = new Map(JSON.parse(PROPERTY_TABLE));

export const isCustomProperty = (name: string): boolean => name.startsWith("--");

/** The name that a property is stored under, or null if there is no such property. */
export function canonicalName(name: string): string | null {
  if (isCustomProperty(name)) return name;
  const lower = asciiLowercase(name);
  const property = PROPERTIES.get(lower);
  return property ? (property.aliasOf ?? lower) : null;
}

/** Every longhand that a property sets or resets, at any remove. For a longhand, itself. */
export function longhandsOf(name: string): string[] {
  const { longhands, resets = [] } = PROPERTIES.get(name) ?? {};
  return longhands ? [...longhands, ...resets].flatMap(longhandsOf) : [name];
}

export const physicalNameOf = (longhand: string): string => PROPERTIES.get(longhand)?.physical ?? longhand;

export const isLogical = (name: string): boolean => /inline|(start|end)-radius/.test(name);

/** The same longhand on the other side, where lines run from right to left. */
export const mirrored = (physical: string): string => physical.replace(/left|right/, (side) => (side === "left" ? "right" : "left"));

let setters: Map<string, string[]> | undefined;
let rtlSetters: Map<string, string[]> | undefined;

/** Every property whose declaration decides a physical longhand: itself, its logical twin, their shorthands, and `all`. */
export function settersOf(longhand: string, isRtl = false): readonly string[] {
  return (isRtl ? (rtlSetters ??= findSetters(true)) : (setters ??= findSetters(false))).get(longhand) ?? [longhand];
}

function findSetters(isRtl: boolean): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [name, { aliasOf }] of PROPERTIES) {
    const physicals = aliasOf ? [] : longhandsOf(name).map(physicalNameOf);
    for (const physical of isRtl && isLogical(name) ? physicals.map(mirrored) : physicals) {
      if (!found.get(physical)?.push(name)) found.set(physical, /^(direction|unicode-bidi)$/.test(physical) ? [name] : [name, "all"]);
    }
  }
  return found;
}
