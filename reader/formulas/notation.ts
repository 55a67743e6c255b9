// The pieces of TeX that MathML and Office's formulas are both written with. Symbols stay in Unicode, which is shorter than their names.

const FUNCTION = /^(arc(sin|cos|tan)|(sin|cos|tan|cot)h?|sec|csc|log|ln|lg|exp|lim|max|min|sup|inf|det|dim|gcd|deg|arg|ker)$/;
const ACCENTS = Object.entries({
  hat: "^ˆ\u0302",
  tilde: "~˜\u0303",
  overline: "¯‾―_\u0304\u0305",
  vec: "→\u20d7",
  dot: "˙.\u0307",
  ddot: "¨\u0308",
  overbrace: "⏞",
});

export const literal = (text: string): string => text.replace(/[{}$%&#_\\]/g, (char) => (char === "\\" ? "\\backslash " : `\\${char}`));

/** An identifier or an operator. */
export const symbol = (text: string): string => (FUNCTION.test(text) ? `\\${text} ` : literal(text));

/** `base` with what stands below and above it, either of which may be empty. */
export function scripted(base: string, below: string, above: string): string {
  const isOnePiece = /^(.|[\d.]+|\\[a-z]+ ?|\([^()]*\))$/u.test(base);
  return `${isOnePiece ? base.trim() : `{${base}}`}${below && `_{${below}}`}${above && `^{${above}}`}`;
}

/** Null if the mark is no accent. */
export function accented(base: string, mark: string): string | null {
  const sign = mark.replace(/^\\/, "");
  const name = sign.length === 1 && ACCENTS.find(([, signs]) => signs.includes(sign))?.[0];
  return name ? `\\${name}{${base}}` : null;
}

export const fraction = (above: string, below: string, hasBar: boolean): string =>
  hasBar ? `\\frac{${above}}{${below}}` : `{${above} \\atop ${below}}`;

export const root = (base: string, degree: string): string => `\\sqrt${degree && `[${degree}]`}{${base}}`;

export const matrix = (rows: string[][]): string => `\\begin{matrix}${rows.map((row) => row.join(" & ")).join(" \\\\ ")}\\end{matrix}`;
