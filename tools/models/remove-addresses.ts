// Takes web addresses out of a model's answer. A page that has talked the model round then cannot send the agent anywhere.
import { parse } from "tldts";

const REMOVED = "[address removed]";
const TAIL = String.raw`(?:[^\s<>"'\x60]*[^\s<>"'\x60.,;:!?)\]])`;
const LABEL = String.raw`[\p{L}\p{N}_-]+`;

const MARKDOWN_LINK = /!?\[([^\]\n]*)\]\([^)\n]*\)/g;
const WITH_SCHEME = new RegExp(
  String.raw`(?:[a-z][a-z\d+.-]*:[/\\]{2}|(?:https?|javascript|mailto|(?<![a-z])(?:data|blob|file)):|(?<![\w/])//(?=\S+\.))${TAIL}`,
  "giu",
);
const NUMERIC_HOST = new RegExp(
  String.raw`(?:(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)|\[[\da-f]*:[\da-f]*:[\da-f:.]*\]|\blocalhost(?=[:/]\S))(?:[:/?#]${TAIL})?`,
  "giu",
);
const DOTTED_NAME = new RegExp(String.raw`(?<![\p{L}\p{N}_-])(${LABEL}(?:\.${LABEL})+)((?::\d+|[/?#]${TAIL})*)`, "gu");
const EMAIL = /[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+(?![\w/?#-]|[.:]\w)/gi;
const SPECIAL_SUFFIXES = new Set(["example", "test", "invalid", "localhost", "local", "internal", "lan", "onion"]);
/** The endings of source files that are top-level domains too. */
const FILE_NAME = /^(?!www\.).*\.(?:md|py|rs|sh|pl|pm|tf|mk|java)$/i;
/** Words that run on into a name, in a script that sets no spaces. */
const RUN_ON = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}]+(?=\w)|(?<=\w)[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}]+$/gu;

/**
 * `README.md` has the form of a host's name. Such a word stays if `source`, which the model was given, has it as a word too,
 * and is written as a path, `./README.md`, which nothing takes for an address.
 */
export function removeAddresses(text: string, source = ""): string {
  const words = source.replaceAll("\\", "");
  const cleared = undisguised(text).replace(MARKDOWN_LINK, "$1").replace(WITH_SCHEME, REMOVED).replace(NUMERIC_HOST, REMOVED);
  // An e-mail address is often the very answer, and no browser follows one.
  const emails = Array.from(cleared.matchAll(EMAIL), ({ 0: email, index }) => [index, index + email.length]);
  return cleared.replace(DOTTED_NAME, (whole, name: string, path: string, at: number) => {
    const isInEmail = emails.some(([start, end]) => at >= start && at + whole.length <= end);
    if (isInEmail || !isAddress(name, path)) return whole;
    if (!isWordOf(words, name, path)) return REMOVED;
    return hasKnownSuffix(name) && !/[\w.]\/$/.test(cleared.slice(Math.max(0, at - 2), at)) ? whole.replace(/[\w-]/, "./$&") : whole;
  });
}

/** Undoes what a browser, or a willing reader, would read through. */
function undisguised(text: string): string {
  return text
    .replace(/[\p{Cf}\ufe00-\ufe0f]|[^\P{Cc}\n\t]/gu, "")
    .replace(/[\uff0e\uff0f\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u2024]/g, (character) => character.normalize("NFKC"))
    .replace(/(?<=[a-z\d])(?:[。｡]|\\\.|%2e|&#0*46;| ?[[({](?:\.|dot)[\])}] ?)(?=[a-z\d])/gi, ".");
}

/** `Node.js` and `3.14` are not. */
function isAddress(name: string, path: string): boolean {
  return /^www\./i.test(name) || (path !== "" && /\.\p{L}{2}[^.]*$/u.test(name)) || hasKnownSuffix(name);
}

/** A line's number may follow a file's name, and a path only a word that is no host's, as in `Node.js/Deno`. */
function isWordOf(source: string, name: string, path: string): boolean {
  const word = name.replace(RUN_ON, "");
  if (hasKnownSuffix(name) && !(FILE_NAME.test(word) && /^(?::\d+)*$/.test(path))) return false;
  return new RegExp(String.raw`(?<![\w-]|[\w-]\.|//)${word.replaceAll(".", "\\.")}(?!\.?[\w-])`, "iu").test(source);
}

/** Text with no spaces, as in Chinese, may run on after the name, so each label is tried as its end. */
function hasKnownSuffix(name: string): boolean {
  const endings = name
    .toLowerCase()
    .split(".")
    .slice(1)
    .map((label) => /^[a-z\d-]+/.exec(label)?.[0] ?? label);
  return endings.some((ending) => SPECIAL_SUFFIXES.has(ending) || parse(`a.b.${ending}`).isIcann);
}
