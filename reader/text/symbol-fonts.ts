// These fonts draw signs in the places of letters, and office programs still use them. Read as its letters, "10 μg" would be "10 mg".

export type Signs = ReadonlyMap<string, string>;

const fromCode = (first: number, signs: string): [string, string][] =>
  [...signs].map((sign, at) => [String.fromCharCode(first + at), sign]);
const paired = (pairs: string): Signs => new Map(pairs.split(" ").map((pair) => [pair[0], pair.slice(1)]));

const SYMBOL: Signs = new Map([
  ...fromCode(0x21, "!∀#∃%&∍()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"),
  ...fromCode(0xa1, "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫"),
]);
/** Of the fonts of pictures, only what carries a meaning. The rest are ornaments. */
const WINGDINGS = paired("ü✓ û✗ þ☑ ý☒ x☒ o☐ p☐ q☐ r☐ ¨☐ J☺ K😐 L☹ «★ §• Ø• v• l• n• ß← à→ á↑ â↓ ç← è→ é↑ ê↓ ï← ð→ ñ↑ ò↓");
const WEBDINGS = paired("a✓ r✗");
const WINGDINGS_2 = paired("P✓ O✗ R☑ Q☒ S☒ T☒ £☐");

/** The first of a list of families, or a PDF's name for its part of a font. */
const NAME = /^(?:["']|[a-z]{6}\+)?(?:(symbol) ?(?:mt)?|(webdings|marlett)|wingdings ?(2)?(?:-regular)?)(?:["',]|$)/i;

/** Null for a font of letters. */
export function signsOf(font: string): Signs | null {
  const match = NAME.exec(font);
  return match && (match[1] ? SYMBOL : match[2] ? WEBDINGS : match[3] ? WINGDINGS_2 : WINGDINGS);
}

/** A sign may also be given by its place among the characters for private use. */
export function asSigns(text: string, signs: Signs): string {
  return text.replace(/[!-~\xa1-\xff\uf020-\uf0ff]/g, (letter) =>
    letter === "\uf020" ? " " : (signs.get(String.fromCharCode(letter.charCodeAt(0) & 0xff)) ?? ""),
  );
}
