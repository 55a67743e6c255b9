import { LecternError } from "../../engine/errors.ts";
import { withoutNoise } from "../text.ts";

/** Indentation only costs tokens, so each record gets one line. The text is not parsed and written again, which would round long numbers. */
export function compactJson(text: string): string {
  if (/^\s*\/[/*]/m.test(text) || !/^[[{]/.test(text)) return text;
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\}\s*(,?)\s*(?=\{)|\s+/g, (found, comma?: string) => {
    if (found[0] === '"') return found.replace(/\\\\|(?:\\u(?!00\d)[\da-fA-F]{4})+/g, unescapeLetters);
    return comma === undefined ? "" : `}${comma}\n`;
  });
}

function unescapeLetters(escapes: string): string {
  const letters = escapes === "\\\\" ? escapes : (JSON.parse(`"${escapes}"`) as string);
  return letters.isWellFormed() && withoutNoise(letters) === letters ? letters : escapes;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new LecternError("unsupported_type", "The file is not valid JSON. Read it as text with web.fetch.", (error as Error).message);
  }
}
