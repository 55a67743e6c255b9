// Puts values in place of {{ inputs.name }} and {{ steps.key.field }}. It works on the parsed file, and in one pass,
// so a value is never read as YAML or as a template.
import { LecternError } from "../../base/errors.ts";
import { isRecord } from "../options/validation.ts";

const REFERENCE = /\{\{\s*([^{}\s]+)\s*\}\}/g;

/** How a value is written inside longer text. */
type Write = (value: unknown, path: string[]) => string;

export function referencesIn(template: unknown): string[][] {
  if (typeof template === "string") return Array.from(template.matchAll(REFERENCE), ([, reference]) => pathOf(reference));
  return typeof template === "object" && template !== null ? Object.entries(template).flat().flatMap(referencesIn) : [];
}

/** A string that is one reference and nothing else becomes the value itself, of whatever type. */
export function substitute(template: unknown, scope: object): unknown {
  if (Array.isArray(template)) return template.map((item) => substitute(item, scope));
  if (isRecord(template))
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [substituteText(key, scope), substitute(item, scope)]));
  if (typeof template !== "string") return template;
  const [first] = template.matchAll(REFERENCE);
  return first?.[0] === template ? valueAt(scope, pathOf(first[1])) : substituteText(template, scope);
}

export function substituteText(template: string, scope: object, write: Write = asText): string {
  return template.replace(REFERENCE, (_, reference: string) => write(valueAt(scope, pathOf(reference)), pathOf(reference)));
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function pathOf(reference: string): string[] {
  return reference.split(/[.[\]]+/).filter(Boolean);
}

function valueAt(scope: object, path: string[]): unknown {
  return path.reduce((value: unknown, name) => {
    if (typeof value === "object" && value !== null && Object.hasOwn(value, name)) return (value as Record<string, unknown>)[name];
    throw new LecternError("bad_argument", `There is nothing at ${path.join(".")}. Run the earlier steps with --json to see their fields.`);
  }, scope);
}
