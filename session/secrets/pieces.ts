// Finds a secret that a page has split, spaced out, reformatted or cut short. Only letters and digits are compared.

/** Characters `start` to `end` of the text at index `text`. */
export interface Span {
  text: number;
  start: number;
  end: number;
}

interface Word extends Span {
  letters: string;
  /** It touches dots or stars, as the shown end of a shortened value does. */
  isElided: boolean;
}

/** A recognisable part of the secret, and where the page has it. */
export interface Sighting {
  letters: string;
  spans: Span[];
}

/** Escapes part words. Scripts that have no spaces are taken letter by letter. */
const WORD = /%(?:25)?[\da-f]{2}|&#?\w{1,7};|([\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\p{Nd}]+|\p{L})/giu;
const ELLIPSIS = /…|\.\.\.|[*•●·]\\?[*•●·]/;
/** Fewer letters would spell a secret by chance. */
const MIN_WHOLE = 6;
/** So many letters in a row are the secret's, whatever word they stand in. */
const MIN_DISTINCT = 10;
const MIN_MIXED = 6;
const MIN_DIGITS = 8;
const MIN_ELIDED = 3;
/** Pieces of this length may have a few other words between them, such as their labels. */
const MIN_APART = 3;
const MAX_WORDS_BETWEEN = 8;

function lettersOf(text: string): string {
  return /^[\dA-Za-z]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, "");
}

export function wordsIn(texts: readonly string[]): Word[] {
  const words: Word[] = [];
  texts.forEach((source, text) => {
    const mayElide = ELLIPSIS.test(source);
    for (const { 1: word, index: start } of source.matchAll(WORD)) {
      if (word === undefined) continue;
      const end = start + word.length;
      const isElided = mayElide && ELLIPSIS.test(`${source.slice(Math.max(0, start - 5), start)} ${source.slice(end, end + 5)}`);
      words.push({ text, start, end, letters: lettersOf(word), isElided });
    }
  });
  return words.filter(({ letters }) => letters !== "");
}

export class PieceFinder {
  /** Forwards, and backwards, as a page writes it for right-to-left display. */
  readonly #spellings: string[];
  readonly #runs = new Set<string>();

  constructor(secret: string) {
    const letters = lettersOf(secret);
    this.#spellings = [...new Set([letters, [...letters].reverse().join("")])];
    for (let at = 0; at + MIN_DISTINCT <= letters.length; at++) this.#runs.add(letters.slice(at, at + MIN_DISTINCT));
  }

  /** All of the secret, with anything but letters between its pieces. */
  wholes(words: readonly Word[]): Sighting[] {
    return this.#spellings.flatMap((secret) => (secret.length < MIN_WHOLE ? [] : chains(words, secret, 0, (part) => part === secret)));
  }

  /** Any part that a reader would know again. */
  parts(words: readonly Word[]): Sighting[] {
    const [secret] = this.#spellings;
    const glued = words.filter(({ letters }) => this.#holdsRun(letters)).map((word) => ({ letters: word.letters, spans: [word] }));
    return [...chains(words, secret, MAX_WORDS_BETWEEN, (part, pieces) => isRecognisable(part, secret, pieces)), ...glued];
  }

  #holdsRun(letters: string): boolean {
    for (let at = 0; at + MIN_DISTINCT <= letters.length; at++) if (this.#runs.has(letters.slice(at, at + MIN_DISTINCT))) return true;
    return false;
  }
}

/** An ordinary word or a year is not, since masking it would spoil the page and give the word away. */
function isRecognisable(part: string, secret: string, pieces: Word[]): boolean {
  if (part === secret) return part.length > MIN_ELIDED;
  if (part.length >= (!/\d/.test(part) ? MIN_DISTINCT : /\D/.test(part) ? MIN_MIXED : MIN_DIGITS)) return true;
  return (
    part.length >= MIN_ELIDED && ((secret.startsWith(part) && pieces.at(-1)!.isElided) || (secret.endsWith(part) && pieces[0].isElided))
  );
}

/** Runs of words that spell a part of the secret which `counts`. */
function chains(words: readonly Word[], secret: string, maxBetween: number, counts: (part: string, pieces: Word[]) => boolean): Sighting[] {
  const found: Sighting[] = [];
  for (let first = 0; first < words.length; first++) {
    let best: { letters: string; spans: Word[] } | undefined;
    for (let at = secret.indexOf(words[first].letters); at >= 0; at = secret.indexOf(words[first].letters, at + 1)) {
      const spans = chainFrom(words, first, secret, at, maxBetween);
      const letters = spans.map((word) => word.letters).join("");
      if (letters.length > (best?.letters.length ?? 0) && counts(letters, spans)) best = { letters, spans };
    }
    if (!best) continue;
    found.push(best);
    first = words.indexOf(best.spans.at(-1)!, first);
  }
  return found;
}

function chainFrom(words: readonly Word[], first: number, secret: string, start: number, maxBetween: number): Word[] {
  const chain = [words[first]];
  for (let next = first + 1, last = first, at = start + words[first].letters.length; next < words.length && at < secret.length; next++) {
    const { letters } = words[next];
    if (secret.startsWith(letters, at) && (next === last + 1 || letters.length >= MIN_APART || at + letters.length === secret.length)) {
      chain.push(words[(last = next)]);
      at += letters.length;
    } else if (words[last].letters.length < MIN_APART || next - last > maxBetween) break;
  }
  return chain;
}

/** Puts `mark` in place of the spans. Those with only punctuation between them share one. */
export function replaceSpans(texts: readonly string[], spans: readonly Span[], mark: string): string[] {
  const result = [...texts];
  const ordered = spans.toSorted((a, b) => a.text - b.text || a.start - b.start);
  for (let at = 0; at < ordered.length;) {
    const { text } = ordered[at];
    let [written, from] = ["", 0];
    for (; ordered[at]?.text === text; at++) {
      const between = texts[text].slice(from, ordered[at].start);
      if (written === "" || /[\p{L}\p{N}[\]|\n]/u.test(between)) written += between + mark;
      from = Math.max(from, ordered[at].end);
    }
    result[text] = written + texts[text].slice(from);
  }
  return result;
}
