// https://drafts.csswg.org/css-variables/#substitute-a-var
import { findDelimiter } from "../syntax/scan.ts";

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 64;
const REFERENCE = /(?<![\w-])(?:var|env)\(|"(?:[^"\\]|\\[^])*"?|'(?:[^'\\]|\\[^])*'?/gi;

let depth = 0;

/** Null if a variable has neither a value nor a fallback. */
export function substitute(value: string, variable: (name: string) => string | null): string | null {
  if (depth > MAX_DEPTH) return null;
  depth++;
  try {
    let [result, from] = ["", 0];
    for (const { 0: found, index: start } of value.matchAll(REFERENCE)) {
      if (start < from || found[0] === '"' || found[0] === "'") continue;
      const end = findDelimiter(value, start + found.length, ")");
      const replacement = replacementOf(value.slice(start + found.length, end), variable);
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

function replacementOf(reference: string, variable: (name: string) => string | null): string | null {
  const comma = reference.indexOf(",");
  const name = (comma < 0 ? reference : reference.slice(0, comma)).trim();
  // The screen has no notch.
  const value = name.startsWith("--") ? variable(name) : name.startsWith("safe-area-") ? "0px" : null;
  return value ?? (comma < 0 ? null : substitute(reference.slice(comma + 1), variable));
}
