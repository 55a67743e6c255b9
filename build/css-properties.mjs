// Writes what the cascade needs to know of each CSS property, from the standards' own tables.
import { readFileSync, writeFileSync } from "node:fs";

const LENGTH = /<(length|length-percentage|line-width|box-size)[ >]|<'(margin-top|padding-top|top|width)'>/;

function describe({ name, initial = "", inherited, longhands, legacyAliasOf, syntax = "" }) {
  if (legacyAliasOf) return [name, { aliasOf: legacyAliasOf }];
  const takesLength = LENGTH.test(syntax) && !/<(number|integer)/.test(syntax);
  const facts = { initial: /individual|depends|n\/a|prose/i.test(initial) ? undefined : initial, longhands };
  return [name, { ...facts, inherited: inherited === "yes" || undefined, takesLength: takesLength || undefined }];
}

export function generateCssProperties() {
  const { properties } = JSON.parse(readFileSync("node_modules/@webref/css/css.json", "utf8"));
  const table = JSON.stringify(JSON.stringify(properties.map(describe)));
  writeFileSync("engine/generated/css-properties.ts", `export const PROPERTY_TABLE: string = ${table};\n`);
}
