// Masks one session's pages. Beyond what `Mask` finds, it finds a secret in pieces, and parts of one where a page may know it.
import { bindingOf, type BoundSecret } from "./binding.ts";
import { MASK, type Mask, withStrings } from "./mask.ts";
import { PieceFinder, replaceSpans, type Sighting, wordsIn } from "./pieces.ts";

interface Watched {
  secret: BoundSecret;
  finder: PieceFinder;
  /** It was typed, and the agent has not gone elsewhere by address since. */
  isTyped: boolean;
  isOnItsHost: boolean;
  /** Parts of it that the agent itself has written. */
  guesses: Set<string>;
}

const MAX_WATCHED = 200;

function watched(secret: BoundSecret): Watched {
  return { secret, finder: new PieceFinder(secret.value), isTyped: false, isOnItsHost: false, guesses: new Set() };
}

/**
 * Whoever can make a page show a guess, and see whether it is masked, could learn a secret letter by letter. So parts are masked
 * only on pages that may know the secret already, and never where they repeat the agent's own words.
 */
export class PageMask {
  readonly #exact: Mask;
  readonly #watched: Watched[];

  constructor(exact: Mask, secrets: readonly BoundSecret[]) {
    this.#exact = exact;
    this.#watched = secrets.map(watched);
  }

  get isEmpty(): boolean {
    return this.#exact.isEmpty;
  }

  /** Whether the page may know one of the secrets. */
  get isAtStake(): boolean {
    return this.#watched.some(({ isTyped, isOnItsHost }) => isTyped || isOnItsHost);
  }

  /** What a field has `kept` of a secret is one too, since a server may write it back. */
  typed(value: string, kept = value): void {
    const original = this.#watched.find(({ secret }) => secret.value === value);
    if (original && kept && this.#watched.length < MAX_WATCHED && !this.#watched.some(({ secret }) => secret.value === kept)) {
      this.#watched.push(watched({ ...original.secret, value: kept }));
    }
    for (const each of this.#watched) each.isTyped ||= each.secret.value === value || each.secret.value === kept;
  }

  agentLeft(): void {
    for (const each of this.#watched) each.isTyped = false;
  }

  agentWrote(texts: readonly string[]): void {
    const words = this.#watched.length > 0 ? wordsIn(texts) : [];
    for (const { finder, guesses } of this.#watched) for (const { letters } of finder.parts(words)) guesses.add(letters);
  }

  /** The addresses of the page and its frames. */
  showing(urls: readonly string[]): void {
    for (const each of this.#watched) each.isOnItsHost = urls.some((url) => bindingOf(each.secret, URL.parse(url)) !== "foreign");
  }

  /** For texts that follow one another, so that a secret may run from one into the next. */
  texts(given: readonly string[]): string[] {
    const texts = given.map((text) => this.#exact.text(text));
    if (this.#watched.length === 0) return texts;
    const words = wordsIn(texts).filter(({ text, start }) => texts[text][start - 1] !== MASK[0]);
    const sightings = this.#watched.flatMap(({ finder, isTyped, isOnItsHost, guesses }) => {
      const isGuess = ({ letters }: Sighting): boolean => [...guesses].some((guess) => guess.includes(letters));
      return [...finder.wholes(words), ...(isTyped || isOnItsHost ? finder.parts(words).filter((part) => !isGuess(part)) : [])];
    });
    return replaceSpans(
      texts,
      sightings.flatMap(({ spans }) => spans),
      MASK,
    );
  }

  text(text: string): string {
    return this.texts([text])[0];
  }

  /** A copy of plain data, with its strings masked as one run of text. */
  within<T>(value: T): T {
    if (this.isEmpty) return value;
    const strings: string[] = [];
    withStrings(value, (text) => (strings.push(text), text));
    const masked = this.texts(strings).reverse();
    return withStrings(value, () => masked.pop()!);
  }
}
