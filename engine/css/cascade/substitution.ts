// https://drafts.csswg.org/css-values-5/#arbitrary-substitution
import type { Size } from "../../layout/geometry.ts";
import { evaluateCondition } from "../conditions/logic.ts";
import { matchesMedia } from "../conditions/media.ts";
import { styleQueryHolds } from "../conditions/style-queries.ts";
import { supportsCondition } from "../conditions/supports.ts";
import { findDelimiter } from "../syntax/scan.ts";

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 64;
const REFERENCE = /(?<![\w-])(?:var|env|if)\(|"(?:[^"\\]|\\[^])*"?|'(?:[^'\\]|\\[^])*'?/gi;

interface Context {
  readonly viewport: Size;
  variable(name: string): string | null;
}

let depth = 0;

/** Null if a variable has neither a value nor a fallback. */
export function substitute(value: string, context: Context): string | null {
  if (depth > MAX_DEPTH) return null;
  depth++;
  try {
    let [result, from] = ["", 0];
    for (const { 0: found, index: start } of value.matchAll(REFERENCE)) {
      if (start < from || found[0] === '"' || found[0] === "'") continue;
      const end = findDelimiter(value, start + found.length, ")");
      const replacement = (/^if/i.test(found) ? branchOf : replacementOf)(value.slice(start + found.length, end), context);
      if (replacement === null || result.length + replacement.length > MAX_LENGTH) return null;
      // A number and the unit after it stay two tokens.
      result += value.slice(from, start) + replacement + (/[\w%]/.test(value[end + 1] ?? "") ? " " : "");
      from = end + 1;
    }
    return (result + value.slice(from)).trim();
  } finally {
    depth--;
  }
}

function replacementOf(reference: string, context: Context): string | null {
  const comma = reference.indexOf(",");
  const name = (comma < 0 ? reference : reference.slice(0, comma)).trim();
  // The screen has no notch.
  const value = name.startsWith("--") ? context.variable(name) : name.startsWith("safe-area-") ? "0px" : null;
  return value ?? (comma < 0 ? null : substitute(reference.slice(comma + 1), context));
}

export function matchesStyle(query: string, context: Context): boolean {
  return styleQueryHolds(
    query,
    (variable) => context.variable(variable),
    (value) => substitute(value, context),
  );
}

// https://drafts.csswg.org/css-values-5/#if-notation
function branchOf(branches: string, context: Context): string | null {
  const holds = (test: string): boolean => {
    const [, name = "", query] = /^(\w+)\(([^]*)\)$/.exec(test) ?? [];
    if (name === "style") return matchesStyle(query, context);
    return name === "media"
      ? matchesMedia(`(${query})`, context.viewport)
      : name === "supports"
        ? supportsCondition(`(${query})`)
        : test === "else";
  };
  for (let from = 0, end; from < branches.length; from = end + 1) {
    end = findDelimiter(branches, from, ";");
    const [, condition, value] = /^([^]*?(?:\)|else))\s*:([^]*)$/.exec(branches.slice(from, Math.min(end, from + MAX_LENGTH))) ?? [];
    if (condition && evaluateCondition(condition, holds)) return substitute(value, context);
  }
  return "";
}
