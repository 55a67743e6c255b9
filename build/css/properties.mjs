// Writes what the cascade needs to know of each CSS property, and the grammar of every value, from the standards' own tables.
import { readFileSync, writeFileSync } from "node:fs";
import { ADDED_VALUES, PROPERTIES, UNIMPLEMENTED } from "./departures.mjs";

const SIDES = { "block-start": "top", "block-end": "bottom", "inline-start": "left", "inline-end": "right" };
const CORNERS = { "start-start": "top-left", "start-end": "top-right", "end-start": "bottom-left", "end-end": "bottom-right" };

export function generateCssProperties() {
  const { properties: standard, types, functions } = JSON.parse(readFileSync("node_modules/@webref/css/css.json", "utf8"));
  const all = new Map(standard.map((property) => [property.name, property]));
  for (const [name, departure] of Object.entries(PROPERTIES)) all.set(name, { name, ...all.get(name), ...departure });
  const exists = (name) => all.has(name) && !UNIMPLEMENTED.test(name) && !all.get(name).isLeftOut;
  const properties = [...all.values()].filter(({ name, legacyAliasOf = name }) => exists(name) && exists(legacyAliasOf));

  const table = JSON.stringify(JSON.stringify(properties.map((property) => describe(property, exists))));
  writeFileSync("engine/generated/css-properties.ts", `export const PROPERTY_TABLE: string = ${table};\n`);
  const named = [...[...all.values()].map(({ name, syntax }) => ({ name: `'${name}'`, syntax })), ...types, ...functions];
  writeFileSync("dist/css-grammar.txt", grammarOf(named));
}

function describe({ name, initial = "", inherited, longhands, resetLonghands, legacyAliasOf }, exists) {
  if (legacyAliasOf) return [name, { aliasOf: legacyAliasOf }];
  if (longhands) return [name, { longhands: longhands.filter(exists), resets: resetLonghands?.filter(exists) }];
  const physical = physicalNameOf(name);
  const facts = {
    initial: /individual|depends|n\/a|prose/i.test(initial) ? undefined : initial,
    inherited: inherited === "yes" || undefined,
  };
  return [name, { ...facts, physical: physical !== name && exists(physical) ? physical : undefined }];
}

/** For horizontal lines that run from left to right. */
function physicalNameOf(name) {
  return name
    .replace(/(block|inline)-(start|end)/, (side) => SIDES[side])
    .replace(/(start|end)-(start|end)/, (corner) => CORNERS[corner])
    .replace(/^inset-/, "")
    .replace("inline-size", "width")
    .replace("block-size", "height")
    .replace(/-(inline|block)$/, (_, axis) => (axis === "inline" ? "-x" : "-y"));
}

/** A line for each name, so that the engine can find one without parsing the rest. A name that has several grammars takes any. */
function grammarOf(named) {
  const syntaxes = new Map();
  for (const { name, syntax } of [...named, ...Object.entries(ADDED_VALUES).map(([name, syntax]) => ({ name, syntax }))]) {
    if (syntax) syntaxes.set(name, [...(syntaxes.get(name) ?? []), syntax.replace(/\s+/g, " ")]);
  }
  return `\n${[...syntaxes].map(([name, forms]) => `${name}\t${forms.join(" | ")}\n`).join("")}`.replaceAll("∞", "Infinity");
}
