// https://drafts.csswg.org/css-counter-styles/#predefined-counters
import { romanNumeral } from "../../../base/numerals.ts";

export interface CounterStyle {
  /** Null for a value that it cannot write. */
  write(value: number): string | null;
  prefix?: string;
  suffix?: string;
  fallback?: string;
}

const MAX_ROMAN = 3999;
const MAX_HAN = 9999;

export function numeric(value: number, digits: readonly string[]): string {
  return (value < digits.length ? "" : numeric(Math.floor(value / digits.length), digits)) + digits[value % digits.length];
}

export function alphabetic(value: number, letters: readonly string[]): string {
  return value === 0 ? "" : alphabetic(Math.floor((value - 1) / letters.length), letters) + letters[(value - 1) % letters.length];
}

const run = (first: string, length: number): string[] => Array.from({ length }, (_, at) => String.fromCharCode(first.charCodeAt(0) + at));

const inDigits = (digits: string[], suffix?: string): CounterStyle => ({
  write: (value) => (value < 0 ? "-" : "") + numeric(Math.abs(value), digits),
  suffix,
});
const inLetters = (letters: string, suffix?: string): CounterStyle => ({
  write: (value) => (value < 1 ? null : alphabetic(value, [...letters])),
  suffix,
});
const inTurn = (symbols: string): CounterStyle => ({ write: (value) => symbols[value - 1] ?? null, suffix: "、", fallback: "cjk-decimal" });
const inCapitals = ({ write }: CounterStyle): CounterStyle => ({ write: (value) => write(value)?.toUpperCase() ?? null });

/** Nine letters for the ones, nine for the tens, and so on. */
const byPlaces = (letters: string, most: number): CounterStyle => ({
  write: (value) =>
    value < 1 || value > most
      ? null
      : [...String(value)].map((digit, at, all) => (digit === "0" ? "" : letters[(all.length - 1 - at) * 9 + Number(digit) - 1])).join(""),
});

const smallHebrew = byPlaces("אבגדהוזחטיכלמנסעפצקרש", 399);

/** The last letter is 400, and is repeated for more. 15 and 16 are written as 9 and the rest. */
function inHebrew(value: number): string {
  if (value >= 1000) return `${inHebrew(Math.floor(value / 1000))}׳${inHebrew(value % 1000)}`;
  return "ת".repeat(Math.floor(value / 400)) + (smallHebrew.write(value % 400) ?? "").replace(/יה$/, "טו").replace(/יו$/, "טז");
}

/** Chinese marks an empty place with a zero. `bareUnit` matches each one that is not written before its unit. */
function han(digits: string, units: string, options: { marksZeros?: boolean; bareUnit?: RegExp; suffix?: string }): CounterStyle {
  function write(value: number): string | null {
    if (value < 0 || value > MAX_HAN) return null;
    const places = [...String(value)].map(
      (digit, at, all) => digits[Number(digit)] + ((digit !== "0" && units[all.length - 2 - at]) || ""),
    );
    const text = places
      .join("")
      .replace(new RegExp(`${digits[0]}+(?=(.)?)`, "g"), (_, next) => (options.marksZeros && next ? digits[0] : ""));
    return (options.bareUnit ? text.replace(options.bareUnit, "") : text) || digits[0];
  }
  return { write, suffix: options.suffix ?? "、", fallback: "cjk-decimal" };
}

const ZEROS = {
  ...{ decimal: "0", "arabic-indic": "٠", persian: "۰", bengali: "০", cambodian: "០", khmer: "០", devanagari: "०", gujarati: "૦" },
  ...{ gurmukhi: "੦", kannada: "೦", lao: "໐", malayalam: "൦", mongolian: "᠐", myanmar: "၀", oriya: "୦", tamil: "௦", telugu: "౦" },
  ...{ thai: "๐", tibetan: "༠" },
};
const BULLETS = { disc: "•", circle: "◦", square: "▪", "disclosure-open": "▾", "disclosure-closed": "▸", none: "" };

const roman: CounterStyle = { write: (value) => (value < 1 || value > MAX_ROMAN ? null : romanNumeral(value)) };
const latin = inLetters(run("a", 26).join(""));
const armenian = byPlaces(run("ա", 36).join(""), 9999);
const chinese = han("零一二三四五六七八九", "十百千", { marksZeros: true, bareUnit: /^一(?=十)/ });

export const PREDEFINED_STYLES: ReadonlyMap<string, CounterStyle> = new Map([
  ...Object.entries(ZEROS).map(([name, zero]) => [name, inDigits(run(zero, 10))] as const),
  ...Object.entries(BULLETS).map(([name, bullet]) => [name, { write: () => bullet, suffix: " " }] as const),
  ...Object.entries<CounterStyle>({
    "decimal-leading-zero": { write: (value) => String(value).padStart(2, "0") },
    "lower-roman": roman,
    "upper-roman": inCapitals(roman),
    "lower-alpha": latin,
    "lower-latin": latin,
    "upper-alpha": inCapitals(latin),
    "upper-latin": inCapitals(latin),
    "lower-greek": inLetters("αβγδεζηθικλμνξοπρστυφχψω"),
    "lower-armenian": armenian,
    "upper-armenian": inCapitals(armenian),
    armenian: inCapitals(armenian),
    georgian: byPlaces("აბგდევზჱთიკლმნჲოპჟრსტჳფქღყშჩცძწჭხჴჯჰ", 9999),
    hebrew: { write: (value) => (value < 1 || value > 10_999 ? null : inHebrew(value)) },
    hiragana: inLetters("あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわゐゑをん", "、"),
    "hiragana-iroha": inLetters("いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆめみしゑひもせす", "、"),
    katakana: inLetters("アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヰヱヲン", "、"),
    "katakana-iroha": inLetters("イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス", "、"),
    hangul: inLetters("가나다라마바사아자차카타파하"),
    "hangul-consonant": inLetters("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
    "cjk-decimal": inDigits([..."〇一二三四五六七八九"], "、"),
    "cjk-earthly-branch": inTurn("子丑寅卯辰巳午未申酉戌亥"),
    "cjk-heavenly-stem": inTurn("甲乙丙丁戊己庚辛壬癸"),
    "cjk-ideographic": chinese,
    "simp-chinese-informal": chinese,
    "trad-chinese-informal": chinese,
    "simp-chinese-formal": han("零壹贰叁肆伍陆柒捌玖", "拾佰仟", { marksZeros: true }),
    "trad-chinese-formal": han("零壹貳參肆伍陸柒捌玖", "拾佰仟", { marksZeros: true }),
    "japanese-informal": han("〇一二三四五六七八九", "十百千", { bareUnit: /一(?=[十百千])/g }),
    "japanese-formal": han("零壱弐参四伍六七八九", "拾百阡", {}),
    "korean-hangul-formal": han("영일이삼사오육칠팔구", "십백천", { suffix: ", " }),
    "korean-hanja-informal": han("零一二三四五六七八九", "十百千", { bareUnit: /一(?=[十百千])/g, suffix: ", " }),
    "korean-hanja-formal": han("零壹貳參四五六七八九", "拾百仟", { suffix: ", " }),
  }),
]);

export const isBullet = (name: string): boolean => Object.hasOwn(BULLETS, name);
