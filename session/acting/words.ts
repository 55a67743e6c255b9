// Finds where words stand on a page, in what the agent may be shown of it.
import { countWhile } from "../../base/bisection.ts";
import { valueOf } from "../../reader/controls/state.ts";
import { collapseSpaces, oneLine, TYPED_MARKS } from "../../reader/text/words.ts";
import { type Branch, lineageOf, textOf } from "../../reader/tree/branch.ts";
import { takesText } from "../../reader/tree/control.ts";

/** Where the words begin, or their marked part. */
export interface Place {
  branch: Branch;
  /** As much of them as is the branch's own text. */
  words: string;
  /** They are all that it holds. */
  isWhole: boolean;
}

/** A stretch of the page's text, and the branch that holds it. */
interface Run {
  start: number;
  end: number;
  branch: Branch;
}

interface Flattened {
  text: string;
  runs: Run[];
}

/** Enough to tell one place from several, after those that a view leaves out are set aside. */
const MAX_PLACES = 500;
const LETTER = /[\p{L}\p{N}]/u;

/**
 * The places that fit best: those where the words stand alone, or else among others, or else within a longer word.
 * At each step the same case comes before another. Brackets mark a part, as in "Bolt [140]". `mask` is for what fields hold.
 */
export function placesOf(root: Branch, given: string, mask: (text: string) => string): Place[] {
  const page = flatten(root, mask);
  const words = plain(oneLine(given));
  const places = search(page, words, 0, words.length);
  const [, before, part, after] = (places.length === 0 && /^([^[]*)\[([^\s\]][^\]]*)\](.*)$/.exec(words)) || [];
  return part ? search(page, before + part + after, before.length, part.length) : places;
}

function search({ text, runs }: Flattened, words: string, partAt: number, partLength: number): Place[] {
  const escaped = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const pattern = new RegExp(
    escaped.replace(/['"-]/g, (mark) => `[${TYPED_MARKS[mark]}${mark}]`),
    "giu",
  );
  const tiers: Place[][] = [[], [], [], [], [], []];
  for (const { 0: found, index: start } of words ? text.matchAll(pattern) : []) {
    const end = start + found.length;
    const [first, last] = [runAt(runs, start), runAt(runs, end - 1)];
    const isAlone = start - first.start <= 1 && last.end - end <= 1 && text.slice(first.start, last.end).trim() === found;
    const joins = (at: number): boolean => LETTER.test(text[at - 1] ?? "") && LETTER.test(text[at] ?? "");
    const tier = tiers[(joins(start) || joins(end) ? 4 : isAlone ? 0 : 2) + (found === words ? 0 : 1)];
    if (tier.length === MAX_PLACES) continue;
    const run = runAt(runs, start + partAt);
    const own = text.slice(start + partAt, Math.min(start + partAt + partLength, run.end)).trim();
    const isWhole = run.branch.textLength <= own.length && !isTextField(run.branch);
    tier.push({ branch: run.branch, words: own, isWhole });
  }
  // Digits within a longer number are another number.
  return tiers.slice(0, /^[\d\s]+$/.test(words) ? 4 : 6).find((tier) => tier.length > 0) ?? [];
}

/** What a person would read on the thing that the words are part of, less the controls in it. */
export function captionAround(branch: Branch, limit: number): string {
  const line = lineageOf(branch).find(({ flow }) => flow !== "inline") ?? branch;
  const captions = [line, branch].map((each) => textOf(each, limit + 1, ({ control, flow }) => control !== null || flow === "block"));
  return captions.find((caption) => caption.length <= limit) ?? "";
}

const isTextField = ({ control }: Branch): boolean => control !== null && takesText(control.kind);

const plain = (text: string): string => collapseSpaces(text.normalize("NFKC").replace(/\s/g, " "));

function flatten(root: Branch, mask: (text: string) => string): Flattened {
  const runs: Run[] = [];
  const pieces: string[] = [];
  let length = 0;
  function write(given: string, branch: Branch | null): void {
    const piece = given.startsWith(" ") && pieces.at(-1)?.endsWith(" ") ? given.slice(1) : given;
    if (!piece) return;
    if (branch) runs.push({ start: length, end: length + piece.length, branch });
    pieces.push(piece);
    length += piece.length;
  }
  function add(branch: Branch): void {
    const isApart = branch.flow !== "inline" || branch.tag === "br" || branch.tag === "img";
    if (isApart) write(" ", null);
    if (isTextField(branch)) write(plain(mask(valueOf(branch.control!))), branch);
    else if (branch.tag === "img" && branch.standIn) write(plain(mask(branch.node.attr("alt") ?? "")), branch);
    for (const child of branch.children) {
      if (typeof child === "string") write(plain(child), branch);
      else add(child);
    }
    if (isApart) write(" ", null);
  }
  add(root);
  return { text: pieces.join(""), runs };
}

const runAt = (runs: Run[], offset: number): Run => runs[Math.max(0, countWhile(runs, ({ start }) => start <= offset) - 1)];
