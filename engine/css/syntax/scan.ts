// https://drafts.csswg.org/css-syntax/#consume-component-value
// Most of a sheet is never needed, so text is cut at its delimiters and no tokens are made.

const DELIMITER = /[{}()[\];,"'\\]|\/\*/g;
const STRING_BODY = { '"': /["\\\n]/g, "'": /['\\\n]/g };
export const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "(": ")", "[": "]" };
const COMMENT_OR_LITERAL = /\/\*[^]*?(?:\*\/|$)|\\[^]|"[^"\n]*"|'[^'\n]*'|url\([^)"']*/gi;

/** The index of the first of the characters `stops` that is outside every bracket, string and comment, or the text's length. */
export function findDelimiter(text: string, from: number, stops: string): number {
  const awaited: string[] = [];
  for (DELIMITER.lastIndex = from; DELIMITER.test(text);) {
    const at = DELIMITER.lastIndex - 1;
    const char = text[at];
    if (awaited.length === 0 && stops.includes(char)) return at;
    if (char === awaited[awaited.length - 1]) awaited.pop();
    else if (char === "\\") DELIMITER.lastIndex++;
    else if (char === "*") DELIMITER.lastIndex = endOf(text, "*/", at + 1);
    else if (char === '"' || char === "'") DELIMITER.lastIndex = endOfString(text, at);
    else if (char === "(" && opensBareUrl(text, at)) DELIMITER.lastIndex = endOf(text, ")", at);
    else if (CLOSERS[char]) awaited.push(CLOSERS[char]);
  }
  return text.length;
}

function endOf(text: string, ending: string, from: number): number {
  const at = text.indexOf(ending, from);
  return at < 0 ? text.length : at + ending.length;
}

/** The index after the string that opens at `start`. A line's end closes a string too. */
function endOfString(text: string, start: number): number {
  const body = STRING_BODY[text[start] as '"' | "'"];
  for (body.lastIndex = start + 1; body.test(text); body.lastIndex++) if (text[body.lastIndex - 1] !== "\\") return body.lastIndex;
  return text.length;
}

function opensBareUrl(text: string, at: number): boolean {
  return (text.charCodeAt(at - 1) | 32) === 108 && /^url\(\s*[^\s"']/i.test(text.slice(at - 3, at + 20));
}

export function splitOnCommas(text: string): string[] {
  if (!text.includes(",")) return [text.trim()];
  const pieces: string[] = [];
  for (let from = 0; from <= text.length;) {
    const end = findDelimiter(text, from, ",");
    pieces.push(text.slice(from, end).trim());
    from = end + 1;
  }
  return pieces;
}

/** Words, strings and whole functions or brackets: `a b(c d) (e)` has three. */
export function splitComponents(text: string): string[] {
  const components: string[] = [];
  const word = /["']|[,/]|[^\s"'(,/]*\(|[^\s"'(,/]+/g;
  for (let match; (match = word.exec(text));) {
    if (match[0] === '"' || match[0] === "'") word.lastIndex = endOfString(text, match.index);
    else if (match[0].endsWith("(")) word.lastIndex = findDelimiter(text, word.lastIndex, ")") + 1;
    components.push(text.slice(match.index, word.lastIndex));
  }
  return components;
}

export function stripComments(text: string): string {
  return text.includes("/*") ? text.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith("/*") ? "" : found)) : text;
}
