import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { withoutNoise } from "../text/words.ts";

const MAX_DEPTH = 200;
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const SPACING = new RegExp(String.raw`${STRING}|\}\s*(,?)\s*(?=\{)|\s+`, "g");
const TOKEN = new RegExp(String.raw`${STRING}|[[\]{}]|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?`, "g");

const QUOTED_NUMBERS: Note = { text: "Numbers that a program would round, such as long ids, are given as strings." };

/**
 * Indentation only costs tokens, so each record gets one line. The text is not parsed and written again, which would round long numbers.
 * What is only nearly JSON stays as it is, since its spaces may mean something.
 */
export function compactJson(text: string): string {
  if (!isJson(text)) return text;
  return text.replace(SPACING, (found, comma?: string) => {
    if (found[0] === '"') return found.replace(/\\\\|(?:\\u(?!00\d)[\da-fA-F]{4})+/g, unescapeLetters);
    return comma === undefined ? "" : `}${comma}\n`;
  });
}

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function unescapeLetters(escapes: string): string {
  const letters = escapes === "\\\\" ? escapes : (JSON.parse(`"${escapes}"`) as string);
  return letters.isWellFormed() && withoutNoise(letters) === letters ? letters : escapes;
}

/** As `JSON.parse`, but a number that would be rounded becomes a string, with a note. Throws a LecternError. */
export function parseJson(text: string): { data: unknown; notes: Note[] } {
  let depth = 0;
  const exact = text.replace(TOKEN, (token) => {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth--;
    else if (token[0] !== '"' && isRounded(token)) return `"${token}"`;
    if (depth > MAX_DEPTH)
      throw new LecternError("too_large", `The JSON is over ${MAX_DEPTH} levels deep. Read it as text with web.fetch.`);
    return token;
  });
  try {
    return { data: JSON.parse(exact), notes: exact.length === text.length ? [] : [QUOTED_NUMBERS] };
  } catch (error) {
    throw new LecternError("unsupported_type", "The file is not valid JSON. Read it as text with web.fetch.", (error as Error).message);
  }
}

/** Up to 17 digits of a fraction are how programs print a double, and come back as that double. */
function isRounded(number: string): boolean {
  const value = Number(number);
  if (/^-?\d+$/.test(number)) return !Number.isSafeInteger(value);
  const digits = number.replace(/[eE].*|\D/g, "").replace(/^0+/, "");
  return !Number.isFinite(value) || /[1-9]/.test(digits.slice(value === 0 ? 0 : 17));
}
