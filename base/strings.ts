// https://infra.spec.whatwg.org/#strings

const NON_ASCII = /[^\0-\x7f]/;

export function asciiLowercase(text: string): string {
  return NON_ASCII.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text.toLowerCase();
}

export function asciiUppercase(text: string): string {
  return NON_ASCII.test(text) ? text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()) : text.toUpperCase();
}

export function splitOnWhitespace(text: string): string[] {
  return text.match(/[^\t\n\f\r ]+/g) ?? [];
}

export function stripAndCollapseWhitespace(text: string): string {
  return splitOnWhitespace(text).join(" ");
}

export function stripWhitespace(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && isWhitespace(text.charCodeAt(start))) start++;
  while (end > start && isWhitespace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

export function normalizeNewlines(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** V8's longer slices point into their source, so one in a cache that outlives its page would keep all of that page's text. */
export function detached(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}

const MAX_REMEMBERED_LENGTH = 500;

/** Gives what `derive` makes of a text, and remembers it for so many short ones. */
export function rememberingByText<T>(most: number, derive: (text: string) => T, longest = MAX_REMEMBERED_LENGTH): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > longest) return derive(text);
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size === most) known.clear();
    const own = detached(text);
    known.set(own, (value = derive(own)));
    return value;
  };
}

const MAX_INTERNED = 2000;
const MAX_INTERNED_LENGTH = 64;
const internedNames = new Map<string, string>();

/** For a name or a keyword. V8 keeps one copy of a string that has been a property's key, and compares such strings by address. */
export function interned(name: string): string {
  let known = name.length > MAX_INTERNED_LENGTH ? name : internedNames.get(name);
  if (known !== undefined) return known;
  if (internedNames.size === MAX_INTERNED) internedNames.clear();
  [known] = Object.keys({ __proto__: null, [name]: true });
  internedNames.set(known, known);
  return known;
}

function isWhitespace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13 || code === 12;
}

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-integers
export function parseInteger(text: string | null): number | null {
  const digits = text?.match(/^[\t\n\f\r ]*([-+]?\d+)/)?.[1];
  return digits === undefined ? null : Number(digits) + 0;
}

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#rules-for-parsing-floating-point-number-values
export function parseDouble(text: string | null): number | null {
  const value = Number(text?.match(/^[\t\n\f\r ]*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)/)?.[1]);
  return Number.isFinite(value) ? value + 0 : null;
}
