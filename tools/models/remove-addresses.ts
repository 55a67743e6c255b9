// Takes web addresses out of a model's answer. A page that has talked the model round then cannot send the agent anywhere.
import { parse } from "tldts";

const REMOVED = "[address removed]";
const TAIL = String.raw`(?:[^\s<>"'\x60]*[^\s<>"'\x60.,;:!?)\]])`;
const LABEL = String.raw`[\p{L}\p{N}_-]+`;

const MARKDOWN_LINK = /!?\[([^\]\n]*)\]\([^)\n]*\)/g;
const WITH_SCHEME = new RegExp(
  String.raw`(?:[a-z][a-z\d+.-]*:[/\\]{2}|(?:https?|data|javascript|blob|file|mailto):|(?<![\w/])//(?=\S+\.))${TAIL}`,
  "giu",
);
const NUMERIC_HOST = new RegExp(
  String.raw`(?:(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)|\[[\da-f]*:[\da-f]*:[\da-f:.]*\]|\blocalhost(?=[:/]\S))(?:[:/?#]${TAIL})?`,
  "giu",
);
const DOTTED_NAME = new RegExp(String.raw`(?<![\p{L}\p{N}_-])(${LABEL}(?:\.${LABEL})+)((?::\d+|[/?#]${TAIL})*)`, "gu");
const EMAIL = /[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+(?![\w/?#-]|[.:]\w)/gi;
const SPECIAL_SUFFIXES = new Set(["example", "test", "invalid", "localhost", "local", "internal", "lan", "onion"]);

export function removeAddresses(text: string): string {
  const cleared = undisguised(text).replace(MARKDOWN_LINK, "$1").replace(WITH_SCHEME, REMOVED).replace(NUMERIC_HOST, REMOVED);
  // An e-mail address is often the very answer, and no browser follows one.
  const emails = Array.from(cleared.matchAll(EMAIL), ({ 0: email, index }) => [index, index + email.length]);
  return cleared.replace(DOTTED_NAME, (whole, name: string, path: string, at: number) => {
    const isInEmail = emails.some(([start, end]) => at >= start && at + whole.length <= end);
    return !isInEmail && isAddress(name, path) ? REMOVED : whole;
  });
}

/** Undoes what a browser, or a willing reader, would read through. */
function undisguised(text: string): string {
  return text
    .replace(/[\p{Cf}\ufe00-\ufe0f]|[^\P{Cc}\n\t]/gu, "")
    .replace(/[\uff0e\uff0f\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u2024]/g, (character) => character.normalize("NFKC"))
    .replace(/(?<=[a-z\d])(?:[。｡]|\\\.|%2e|&#0*46;| ?[[({](?:\.|dot)[\])}] ?)(?=[a-z\d])/gi, ".");
}

/** `Node.js` and `3.14` are not. Text with no spaces, as in Chinese, may run on after the name, so each label is tried as its end. */
function isAddress(name: string, path: string): boolean {
  const labels = name.toLowerCase().split(".");
  if (labels[0] === "www" || (path && /^\p{L}{2}/u.test(labels.at(-1)!))) return true;
  const endings = labels.slice(1).map((label) => /^[a-z\d-]+/.exec(label)?.[0] ?? label);
  return endings.some((ending) => SPECIAL_SUFFIXES.has(ending) || parse(`a.b.${ending}`).isIcann);
}
