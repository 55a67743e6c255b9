/** It can match in one way only, or a long run of escapes would backtrack without end. */
const ESCAPE = String.raw`\\(?:(?:[\da-fA-F]{6}|[\da-fA-F]{1,5}(?![\da-fA-F]))(?:\r\n|[ \t\n\f\r])?|[^\da-fA-F\n\f\r]|$)`;

/** The source of a pattern for https://drafts.csswg.org/css-syntax/#ident-token-diagram */
export const IDENTIFIER = String.raw`(?:--|-?(?:[a-zA-Z_\0\u0080-\uffff]|${ESCAPE}))(?:[\w\0\u0080-\uffff-]|${ESCAPE})*`;

// https://drafts.csswg.org/css-syntax/#consume-escaped-code-point
export function unescapeCss(text: string): string {
  if (!/[\\\0]/.test(text)) return text;
  return text.replace(/\\(?:([\da-f]{1,6})(?:\r\n|[ \t\n\f\r])?|([^\0])|\0|$)|\0/gi, (_, hex?: string, char?: string) => {
    if (char) return char === "\n" ? "" : char;
    const code = hex ? parseInt(hex, 16) : 0;
    return code === 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? "\ufffd" : String.fromCodePoint(code);
  });
}

/** The value of a string, or of a bare word. */
export function unquote(text: string): string {
  if (text[0] !== '"' && text[0] !== "'") return unescapeCss(text);
  return unescapeCss(text.slice(1, text.length > 1 && text.endsWith(text[0]) ? -1 : undefined));
}

// https://drafts.csswg.org/cssom/#serialize-an-identifier
export function escapeIdentifier(name: string): string {
  if (name === "-") return "\\-";
  return name.replace(/(?<=^-?)\d|[^\w\u0080-\uffff-]/g, (char) => {
    if (char === "\0") return "\ufffd";
    return /[\d\x01-\x1f\x7f]/.test(char) ? `\\${char.charCodeAt(0).toString(16)} ` : `\\${char}`;
  });
}
