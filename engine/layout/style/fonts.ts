// No font is loaded. A glyph has the average width of its class, near to those of Arial, Times and Courier.

export interface Font {
  /** All in ems. */
  readonly ascent: number;
  readonly descent: number;
  readonly lineGap: number;
  readonly xHeight: number;
  /** Of a letter outside ASCII. */
  readonly average: number;
  readonly ascii: readonly number[];
}

const CLASSES = [/[ijl'|]/, /[ ftI!,./:;[\\\]]/, /[r"()*`{}-]/, /[mMW%@]/, /[wA-Z&]/];

function font(ascent: number, descent: number, lineGap: number, xHeight: number, average: number, byClass: number[] = []): Font {
  const widthOf = (character: string): number => byClass[CLASSES.findIndex((members) => members.test(character))] ?? average;
  const ascii = Array.from({ length: 128 }, (_, code) => (code < 32 ? 0 : widthOf(String.fromCharCode(code))));
  return { ascent, descent, lineGap, xHeight, average, ascii };
}

const MAKERS = {
  sans: () => font(0.905, 0.212, 0.033, 0.52, 0.545, [0.22, 0.278, 0.333, 0.85, 0.69]),
  serif: () => font(0.891, 0.216, 0.042, 0.45, 0.475, [0.27, 0.265, 0.333, 0.82, 0.67]),
  monospace: () => font(0.833, 0.3, 0, 0.53, 0.6),
  // The font that tests of layout use: every glyph is a square.
  ahem: () => font(0.8, 0.2, 0, 0.8, 1),
};

const made: Partial<Record<keyof typeof MAKERS, Font>> = {};

function kindOf(families: string): keyof typeof MAKERS {
  if (/^["']?ahem\b/i.test(families)) return "ahem";
  if (/mono|courier|consolas|menlo/i.test(families)) return "monospace";
  return /(?<!sans-)serif|times|georgia/i.test(families) ? "serif" : "sans";
}

export function fontOf(families: string): Font {
  const kind = kindOf(families);
  return (made[kind] ??= MAKERS[kind]());
}

/** Ideographs, kana, Hangul and emoji, which are an em wide and may begin or end a line. */
export function isWide(code: number): boolean {
  return code >= 0x2e80 && (code < 0xdc00 || (code >= 0xf900 && code < 0xfb00) || (code >= 0xff00 && code <= 0xff60));
}

function isInvisible(code: number): boolean {
  if (code < 0x2000) return code === 0xad || (code >= 0x300 && code < 0x370);
  const isFormat = (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x206f);
  return isFormat || (code >= 0xdc00 && code < 0xe000) || (code >= 0xfe00 && code <= 0xfe0f) || code === 0xfeff;
}

/** Of a UTF-16 code unit. The first of a pair has the whole width. */
export function emsOf({ ascii, average }: Font, code: number): number {
  if (code < 128) return ascii[code];
  return code === 0xa0 ? ascii[32] : isInvisible(code) ? 0 : isWide(code) ? 1 : average;
}
