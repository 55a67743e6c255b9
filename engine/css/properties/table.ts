import { PROPERTY_TABLE } from "../../generated/css-properties.ts";
import { asciiLowercase } from "../../../base/strings.ts";

export interface Property {
  initial?: string;
  inherited?: boolean;
  /** The properties that a shorthand sets. They may be shorthands themselves. */
  longhands?: string[];
  /** A bare number other than 0 is then no value. */
  takesLength?: boolean;
  aliasOf?: string;
}

/** Where the standards leave a value to the browser, or where browsers and pages keep to an older standard. */
const DEPARTURES: Record<string, Property> = {
  "-webkit-text-security": { initial: "none", inherited: true },
  color: { initial: "rgb(0, 0, 0)" },
  "font-family": { initial: "serif" },
  "font-size": { initial: "16px" },
  "font-weight": { initial: "400" },
  "text-align": { inherited: true, longhands: undefined },
  "vertical-align": { longhands: undefined },
  "white-space": { inherited: true, longhands: undefined },
};

export const PROPERTIES = new Map<string, Property>(JSON.parse(PROPERTY_TABLE));
for (const [name, departure] of Object.entries(DEPARTURES)) PROPERTIES.set(name, { ...PROPERTIES.get(name), ...departure });

export const isCustomProperty = (name: string): boolean => name.startsWith("--");

/** The name that a property is stored under, or null if there is no such property. */
export function canonicalName(name: string): string | null {
  if (isCustomProperty(name)) return name;
  const lower = asciiLowercase(name);
  const property = PROPERTIES.get(lower);
  return property ? (property.aliasOf ?? lower) : null;
}
