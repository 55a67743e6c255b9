// Hides secrets in text, also in the spellings that a page, an address or Markdown gives them.

export const MASK = "‹secret›";
const HTML_NAMES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
/** Shorter pieces of base64 or hex would turn up by chance. */
const MIN_ENCODED_CHARS = 8;
/** A long value may be shown cut short. This much of its start counts as the secret. */
const START_CHARS = 24;

export class Mask {
  readonly #pattern: RegExp | undefined;

  constructor(secrets: readonly string[]) {
    // The longest first, so that one secret inside another leaves no tail.
    const trimmed = secrets.map((secret) => secret.trim()).filter(Boolean);
    const sources = trimmed.sort((a, b) => b.length - a.length).flatMap((secret) => [secret, ...encodedSpellings(secret)].map(spellings));
    for (const secret of trimmed)
      if (secret.length > START_CHARS) sources.push(String.raw`${spellings(secret.slice(0, START_CHARS))}[^\s\]"]*`);
    this.#pattern = sources.length ? new RegExp(sources.join("|"), "giu") : undefined;
  }

  get isEmpty(): boolean {
    return this.#pattern === undefined;
  }

  text(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, MASK) : text;
  }

  /** A copy of plain data with every string masked. Give `isFromPage` where a page chose the keys and the numbers too. */
  within<T>(value: T, isFromPage = false): T {
    return this.#pattern ? withStrings(value, (text) => this.text(text), isFromPage) : value;
  }
}

/** A copy of plain data, with each string changed in order. With `all`, so are keys, and numbers that `change` would alter. */
export function withStrings<T>(value: T, change: (text: string) => string, all = false): T {
  if (typeof value === "string") return change(value) as T;
  if (typeof value === "number" && all) return (change(String(value)) === String(value) ? value : change(String(value))) as T;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withStrings(item, change, all)) as T;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [all ? change(key) : key, withStrings(item, change, all)])) as T;
}

function spellings(secret: string): string {
  return Array.from(secret.replace(/\s+/g, " ").toWellFormed(), spellingsOfCharacter).join("");
}

function spellingsOfCharacter(character: string): string {
  if (character === " ") return String.raw`(?:\s|\+|%(?:25)?(?:20|0a|0d|09)|\\[nrt]){1,8}`;
  if (/[a-z\d]/i.test(character)) return character;
  const point = character.codePointAt(0)!;
  const hex = point.toString(16);
  const percent = Buffer.from(character).toString("hex").replace(/../g, "%(?:25)?$&");
  const reference = `\\\\?&(?:#0*${point}|#x0*${hex}|${HTML_NAMES[character] ?? "#"});`;
  return String.raw`(?:${percent}|${reference}|\\{1,2}u0*${hex}|\\{0,3}\u{${hex}})`;
}

/** Inside longer base64, such as a Basic credential, a secret has one of three spellings, by where it starts. */
function encodedSpellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const pieces = [0, 1, 2].map((skipped) => bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)));
  const encoded = [bytes, ...pieces].flatMap((piece) => [piece.toString("base64").replace(/=+$/, ""), piece.toString("base64url")]);
  return [...new Set([...encoded, bytes.toString("hex")])].filter((text) => text.length >= MIN_ENCODED_CHARS);
}
