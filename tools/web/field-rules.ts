// Reads the `fields` of `web.extract`, in all their short forms. docs/extract.md lists them.
import { LecternError } from "../../base/errors.ts";
import type { FieldRule } from "../../reader/extract/fields.ts";
import { isRecord } from "../options/validation.ts";

const MAX_DEPTH = 6;
const MAX_FIELDS = 100;
const KEYS = ["name", "selector", "attribute", "list", "fields"];

function refuse(problem: string, name?: string): never {
  throw new LecternError(
    "bad_argument",
    `${problem} A field is "selector", "selector@attribute", {selector, attribute, fields}, or a list of one of those.`,
    name,
  );
}

export function fieldRules(given: unknown, depth = 0): FieldRule[] {
  const entries = Array.isArray(given) ? given.map((each) => [String(each?.name), each]) : isRecord(given) ? Object.entries(given) : [];
  if (entries.length === 0 || entries.length > MAX_FIELDS) refuse(`Give from 1 to ${MAX_FIELDS} fields by name.`);
  if (depth > MAX_DEPTH) refuse(`Records may be nested ${MAX_DEPTH} deep at most.`);
  return entries.map(([name, rule]) => fieldRule(name, rule, depth));
}

function fieldRule(name: string, given: unknown, depth: number): FieldRule {
  if (Array.isArray(given) && given.length === 1 && !Array.isArray(given[0])) return { ...fieldRule(name, given[0], depth), list: true };
  const rule = typeof given === "string" ? { selector: given } : given;
  if (!isRecord(rule) || Object.keys(rule).some((key) => !KEYS.includes(key))) refuse("A field has a form that is not known.", name);
  const { selector = "", attribute, list, fields } = rule;
  if (typeof selector !== "string" || typeof (attribute ?? "") !== "string")
    refuse("A field's selector and attribute must be texts.", name);
  const [suffix = "", suffixAttribute] = selector.match(/(?<!\\)@([\w:.-]+)$/) ?? [];
  return {
    name,
    selector: selector.slice(0, selector.length - suffix.length).trim(),
    attribute: (attribute as string | null | undefined) ?? suffixAttribute,
    list: list === true,
    fields: fields ? fieldRules(fields, depth + 1) : undefined,
  };
}
