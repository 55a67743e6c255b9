// Describes each passage in numbers, for the model. After any change here, train it again: see docs/testing.md.
import { metaOf } from "../extract/structured-data.ts";
import { closestBranch, findBranch, lineageOf, type Branch } from "../tree/branch.ts";
import { linkShareOf, mayBeTopic, proseLengthOf } from "../views/hints.ts";
import { Boxes, hasMark, HINTS, makeOf, MARKS, type Box } from "./boxes.ts";
import type { Draft } from "./draft.ts";
import type { Passage } from "./passages.ts";

/** It holds nothing of the page, so that training can keep many. */
export interface Description {
  facts: number[];
  length: number;
  isDrafted: boolean;
  isTitle: boolean;
  isHeading: boolean;
  isCode: boolean;
  /** It is prose under a heading such as "Cookies", which a vocabulary takes for a banner's. */
  isOnTopic: boolean;
  /** The words that a vocabulary may know: those of its boxes' names, its own first ones, and those of its heading. */
  words: readonly (readonly string[])[];
  /** The same for passages in one box. */
  box: number;
  /** The same for passages that are made alike. */
  make: number;
}

const WIDER_BOXES = 3;
const MAX_WORDS = 6;
const MIN_PROSE_LENGTH = 100;
const KINDS = ["p", "ul", "ol", "li", "table", "pre", "div", "dt", "dd"];
const PRICE = /\p{Sc} ?\d|\d ?\p{Sc}/u;
const DATE = /\b(19|20)\d\d\b|\d:\d\d/;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}|\d+/gu) ?? [];
const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
const isProse = ({ length, linkLength }: Passage): boolean => length - linkLength >= MIN_PROSE_LENGTH;
const isDrafted = (box: Box): boolean => hasMark(box, "drafted") && !hasMark(box, "dropped");

class Totals {
  count = 0;
  length = 0;
  linkLength = 0;
  prose = 0;
  drafted = 0;
  headings = 0;
  prices = 0;

  add(passage: Passage, box: Box, hasPrice: boolean): void {
    this.count++;
    this.length += passage.length;
    this.linkLength += passage.linkLength;
    if (isProse(passage)) this.prose += passage.length;
    if (isDrafted(box)) this.drafted += passage.length;
    if (passage.branch.headingLevel) this.headings++;
    if (hasPrice) this.prices++;
  }

  factsIn(page: Totals): number[] {
    const { count, length } = this;
    return [
      count,
      length / count,
      share(this.linkLength, length),
      share(this.prose, length),
      share(this.drafted, length),
      share(length, page.length),
      share(this.prose, page.prose),
      this.headings / count,
      this.prices / count,
    ];
  }
}

export function describe(root: Branch, passages: Passage[], draft: Draft): Description[] {
  const allBoxes = new Boxes(root, draft);
  const boxes = passages.map(({ branch }) => allBoxes.of(branch));
  const words = passages.map(({ text }) => wordsOf(text));
  const headings = headingsOver(passages, boxes);
  const groups = groupsOf(boxes, headings);
  const [page, totals] = [new Totals(), groups[0]?.map(() => new Map<number, Totals>())];
  const [copies, met] = [new Map<string, number>(), new Set<string>()];
  const hasPrice = passages.map(({ text }) => PRICE.test(text));
  passages.forEach((passage, at) => {
    page.add(passage, boxes[at], hasPrice[at]);
    copies.set(passage.text, (copies.get(passage.text) ?? 0) + 1);
    groups[at].forEach((group, way) => {
      if (!totals[way].has(group)) totals[way].set(group, new Totals());
      totals[way].get(group)!.add(passage, boxes[at], hasPrice[at]);
    });
  });

  const meta = metaOf(root.node.document);
  const [titleWords, summaryWords] = [root.node.document.title, meta.get("description") ?? meta.get("og:description") ?? ""].map(
    (text) => new Set(wordsOf(text.slice(0, 400))),
  );
  const holdsTitle = new Set(lineageOf(draft.title));
  const titleAt = passages.findIndex(({ branch, isWhole }) => isWhole && holdsTitle.has(branch));
  const type = meta.get("og:type") ?? "";
  const pageFacts = [page.length, page.prose, page.drafted, page.prices, page.headings, share(page.linkLength, page.length)];
  pageFacts.push(
    share(page.prose, page.length),
    share(page.drafted, page.length),
    Number(type === "article"),
    Number(/product/.test(type)),
  );
  const before = { length: 0, prose: 0, drafted: 0 };

  return passages.map((passage, at) => {
    const [box, heading] = [boxes[at], headings[at]];
    const shareIn = (known: Set<string>): number => share(words[at].filter((word) => known.has(word)).length, words[at].length);
    const facts = pageFacts.concat(
      textFacts(passage, words[at].length),
      boxFacts(box, root),
      [Number(hasPrice[at]), copies.get(passage.text)!, Number(met.has(passage.text)), shareIn(titleWords), shareIn(summaryWords)],
      [titleAt < 0 ? -1000 : at - titleAt, share(before.length, page.length), share(before.prose, page.prose), before.prose],
      [share(before.drafted, page.drafted), heading < 0 ? 0 : passages[heading].branch.headingLevel, heading < 0 ? -1 : at - heading],
      ...[passages[at - 1], passages[at + 1]].map((near) => (near ? [near.length, near.linkLength / near.length] : [0, 0])),
      ...groups[at].map((group, way) => totals[way].get(group)!.factsIn(page)),
    );
    met.add(passage.text);
    before.length += passage.length;
    if (isProse(passage)) before.prose += passage.length;
    if (isDrafted(box)) before.drafted += passage.length;
    const [own, ofHeading] = [words[at], words[heading] ?? []].map((all) => all.slice(0, MAX_WORDS));
    return {
      facts,
      length: passage.length,
      isDrafted: isDrafted(box),
      isTitle: at === titleAt,
      isHeading: passage.branch.headingLevel > 0,
      isCode: passage.branch.tag === "pre",
      isOnTopic: ofHeading.some(mayBeTopic) && passage.linkLength < passage.length / 3 && (isProse(passage) || passage.text.endsWith(".")),
      words: [box.names, own, ofHeading],
      box: groups[at][0],
      make: groups[at][WIDER_BOXES],
    };
  });
}

/** For each passage, the place of the heading that it stands under, or -1. A heading has no say outside the box that it opens. */
function headingsOver(passages: Passage[], boxes: Box[]): number[] {
  const open: number[] = [];
  const reaches = (heading: number, { branch }: Box): boolean => {
    const scope = boxes[heading].wider?.branch;
    return !scope || closestBranch(branch, (each) => each === scope) !== null;
  };
  return passages.map(({ branch }, at) => {
    while (open.length > 0 && !reaches(open.at(-1)!, boxes[at])) open.pop();
    if (branch.headingLevel) open.push(at);
    return open.at(-1) ?? -1;
  });
}

/** For each passage, the numbers of the groups that it is in: by ever wider boxes, by make, and by section. */
function groupsOf(boxes: Box[], headings: number[]): number[][] {
  const makes = new Map<string, number>();
  return boxes.map((box, at) => {
    const groups: number[] = [];
    for (let wider = box; groups.length < WIDER_BOXES;) groups.push((wider = wider.wider ?? wider).id);
    const make = `${makeOf(box.branch)} ${box.branch.parent ? makeOf(box.branch.parent) : ""}`;
    if (!makes.has(make)) makes.set(make, makes.size);
    return [...groups, makes.get(make)!, headings[at]];
  });
}

function textFacts({ branch, isWhole, text, length, linkLength }: Passage, wordCount: number): number[] {
  const shareOf = (pattern: RegExp): number => 1 - share(text.replace(pattern, "").length, text.length);
  const link = linkLength > 0 && isWhole ? findBranch(branch, ({ control }) => control?.kind === "link") : null;
  return [
    length,
    linkLength / length,
    isWhole ? branch.linkCount : -1,
    isWhole ? branch.fieldCount : -1,
    link ? Number(link.control!.isInPage) : -1,
    branch.headingLevel,
    ...KINDS.map((kind) => Number(branch.tag === kind)),
    share(wordCount, text.length),
    shareOf(/\d+/g),
    shareOf(/\p{Lu}+/gu),
    shareOf(/[.,;。，、]/g),
    Number(/[.!。]["”']?$/.test(text)),
    Number(/[?:？：]$/.test(text)),
    Number(/(\.\.\.|…)\]?$/.test(text)),
    Number(DATE.test(text)),
  ];
}

function boxFacts(box: Box, root: Branch): number[] {
  const facts = [box.depth, box.kinCount, box.wider?.kinCount ?? 0, box.wider?.wider?.kinCount ?? 0, box.mostKin];
  for (const common of [box.withTitle, box.withBody]) facts.push(common ? proseLengthOf(common) / (proseLengthOf(root) + 1) : -1);
  for (const wider of [box.wider, box.wider?.wider]) facts.push(wider?.branch.fieldCount ?? 0, wider ? linkShareOf(wider.branch) : 0);
  for (let bit = 0; bit < MARKS.length; bit++) facts.push((box.marks >> bit) & 1);
  for (let bit = 0; bit < HINTS.length; bit++) facts.push((box.hints >> bit) & 1);
  facts.push(Number(isDrafted(box)));
  return facts;
}
