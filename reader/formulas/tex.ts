// TeX as Markdown has it: between dollar signs, and not escaped.
import { oneLine } from "../text/words.ts";

/** No branch reads past the next opening mark, so a text is scanned once. */
const DELIMITED = new RegExp(
  [
    String.raw`\$\$([^$]{1,5000})\$\$`,
    String.raw`\\\[((?:[^\\]|\\[^[\]]){1,5000})\\\]`,
    String.raw`(\\begin\{((?:equation|align|alignat|gather|multline|eqnarray)\*?)\}(?:(?!\\begin\{(?:eq|align(?!ed)|gather(?!ed)|mult))[^]){1,5000}?\\end\{\4\})`,
    String.raw`\\\(((?:[^\\]|\\[^()]){1,5000})\\\)`,
    String.raw`\$(?!\s)([^$]{1,500})(?<!\s)\$(?!\d)`,
  ].join("|"),
  "g",
);

/** A regular expression escapes its brackets too. It shows by a class of characters, or by what stands next to them. */
const IN_PATTERN = /\\[wdsWD](?![a-zA-Z])|\\[./]|\.[*+]|\][*+?]|\[\^|\w-\w\]/;
const [BEFORE_PATTERN, AFTER_PATTERN] = [/[/^|*+\\]/, /[/|*+${\\]/];

export const hasTexSyntax = (text: string): boolean => /\\[a-zA-Z]{2}|[_^][{\w\\]/.test(text);

export interface TexSpan {
  start: number;
  end: number;
  markdown: string;
}

/** The formulas that a text has as their source, left for a script to typeset. Two prices in a sentence are none, nor is a pattern. */
export function texSpansIn(text: string): TexSpan[] {
  if (!text.includes("$") && !text.includes("\\")) return [];
  return Array.from(text.matchAll(DELIMITED)).flatMap(
    ({ 0: whole, 1: dollars, 2: brackets, 3: environment, 5: round, 6: dollar, index }) => {
      const display = dollars ?? brackets ?? environment;
      const tex = display ?? round ?? dollar;
      const isTex = hasTexSyntax(tex) || (whole[0] === "\\" && /\w/.test(tex) && !/\p{L}{3}/u.test(tex));
      const end = index + whole.length;
      const isPattern =
        (brackets ?? round) !== undefined &&
        !/\\[a-zA-Z]{3}/.test(tex) &&
        (IN_PATTERN.test(tex) || BEFORE_PATTERN.test(text.charAt(index - 1)) || AFTER_PATTERN.test(text.charAt(end)));
      return isTex && !isPattern ? { start: index, end, markdown: formula(tex, display !== undefined) } : [];
    },
  );
}

/** Spaces mean nothing to TeX, so they keep its brackets from passing for a link or a field. */
export function formula(tex: string, isDisplay: boolean): string {
  const source = oneLine(tex).replace(/^\{\\(?:display|text)style (.*)\}$/, "$1");
  const safe = source.replace(/\](?=[[(])|\[(?=\w+:)|<(?=[a-z/!])/gi, "$& ").replaceAll("`", "'");
  return safe && (isDisplay ? `$$${safe}$$` : `$${safe}$`);
}
