// How either engine types into a field.

/** An editor that cancels a paste may put the text in a moment later. */
export const PASTE_MS = 100;
/** A person would paste a longer text. */
export const MOST_KEYS = 200;
/** A page that is slow over each key gets the rest at once. */
export const MOST_KEYING_MS = 2000;

export const withoutLastBreaks = (text: string): string => text.replace(/(?<![\r\n])[\r\n]+$/, "");

// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#valid-floating-point-number
export function parseNumber(text: string): number | null {
  return /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?$/.test(text) && Number.isFinite(+text) ? +text + 0 : null;
}

/** Chromium takes "+7", "7." and "1 000" from the keyboard, though no script could set them. */
export const numberAsTyped = (typed: string): string => typed.replace(/\s/g, "").replace(/^\+(?=[\d.])|(?<=\d)\.$/g, "");
