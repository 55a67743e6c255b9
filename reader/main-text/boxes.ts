// What the boxes round a passage say of it. Each is worked out once, from its parent's.
import { perClassList } from "../../base/class-lists.ts";
import { lineageOf, type Branch, wordedIn } from "../tree/branch.ts";
import { HINT_BY_WORD, hintWordsOf } from "../views/hints.ts";
import type { Draft } from "./draft.ts";

export interface Box {
  id: number;
  branch: Branch;
  /** The nearest box above that has much more text. */
  wider: Box | null;
  depth: number;
  /** A bit for each of `MARKS` that it or a box above it has. */
  marks: number;
  /** A bit for each of `HINTS`, likewise. Wrappers of the whole page give none. */
  hints: number;
  /** The words in its names and in those above it, the nearest first. */
  names: readonly string[];
  /** How many of its siblings are made as it is, or as its wrappers are. */
  kinCount: number;
  /** The most kin that it or any box above it has. */
  mostKin: number;
  /** The smallest box round it that also holds the title, and the same for the draft's body. */
  withTitle: Branch | null;
  withBody: Branch | null;
}

const TAGS = "main article aside nav header footer form section figure figcaption blockquote li table dl details dialog noscript a".split(
  " ",
);
export const MARKS = [...TAGS, "furniture", "beside", "dropped", "drafted", "aria-hidden"];
export const HINTS = [...new Set(HINT_BY_WORD.values())];

const BIT_BY_MARK = new Map(MARKS.map((mark, at) => [mark, 1 << at]));
const BIT_BY_HINT = new Map(HINTS.map((hint, at) => [hint, 1 << at]));
const WIDER_BY = 1.5;
/** A box with more of the page's text is a wrapper, and its names tell of the page. */
const MAX_NAMED_SHARE = 0.8;
const MAX_NAMES = 32;
const NAMING_ATTRIBUTES = ["id", "itemprop", "data-testid"];

export const hasMark = (box: Box, mark: string): boolean => (box.marks & BIT_BY_MARK.get(mark)!) !== 0;

const wordsIn = (name: string): string[] =>
  name
    .slice(0, 200)
    .match(/[A-Z]?[a-z]{3,}/g)
    ?.map((word) => word.toLowerCase()) ?? [];
const wordsInClasses = perClassList((names) => wordsIn(names.join(" ")));

/** Elements that are made alike have the same. */
export const makeOf = ({ tag, node }: Branch): string => `${tag} ${node.classes.names[0]?.replace(/\d+/g, "") ?? ""}`;

export class Boxes {
  private readonly boxes = new Map<Branch, Box>();
  private readonly makeCounts = new Map<Branch, Map<string, number>>();
  private readonly root: Branch;
  private readonly marked: [ReadonlySet<Branch>, number][];
  private readonly holdsTitle: Set<Branch>;
  private readonly holdsBody: Set<Branch>;

  constructor(root: Branch, { title, roots, furniture, beside, dropped }: Draft) {
    this.root = root;
    this.marked = Object.entries({ furniture, beside, dropped, drafted: new Set(roots) }).map(([mark, set]) => [
      set,
      BIT_BY_MARK.get(mark)!,
    ]);
    this.holdsTitle = new Set(lineageOf(title));
    this.holdsBody = new Set(lineageOf(roots.at(-1)!));
  }

  of(branch: Branch): Box {
    const known = this.boxes.get(branch);
    if (known) return known;
    const above = branch.parent && this.of(branch.parent);
    const isNamed = branch.textLength <= this.root.textLength * MAX_NAMED_SHARE;
    const isWrapped = above !== null && above.branch.textLength < branch.textLength * WIDER_BY;
    const kinCount = Math.max(this.kinCountOf(branch), isWrapped ? above.kinCount : 0);
    const box: Box = {
      id: this.boxes.size,
      branch,
      wider: isWrapped ? above.wider : above,
      depth: (above?.depth ?? 0) + Number(above?.branch.textLength !== branch.textLength),
      marks: (above?.marks ?? 0) | this.marksOf(branch),
      hints: isNamed ? hintWordsOf(branch).reduce((bits, word) => bits | BIT_BY_HINT.get(HINT_BY_WORD.get(word)!)!, above?.hints ?? 0) : 0,
      names: isNamed ? withNamesOf(branch, above?.names ?? []) : [],
      kinCount,
      mostKin: Math.max(branch.holdsBlocks ? kinCount : 0, above?.mostKin ?? 0),
      withTitle: this.holdsTitle.has(branch) ? branch : (above?.withTitle ?? null),
      withBody: this.holdsBody.has(branch) ? branch : (above?.withBody ?? null),
    };
    this.boxes.set(branch, box);
    return box;
  }

  private marksOf(branch: Branch): number {
    let marks = BIT_BY_MARK.get(branch.tag) ?? 0;
    for (const [branches, bit] of this.marked) if (branches.has(branch)) marks |= bit;
    if (branch.node.attr("aria-hidden") === "true") marks |= BIT_BY_MARK.get("aria-hidden")!;
    return marks;
  }

  private kinCountOf(branch: Branch): number {
    const { parent } = branch;
    if (!parent || parent.textLength === branch.textLength) return 1;
    let counts = this.makeCounts.get(parent);
    if (!counts) {
      this.makeCounts.set(parent, (counts = new Map()));
      for (const make of wordedIn(parent).map(makeOf)) counts.set(make, (counts.get(make) ?? 0) + 1);
    }
    return counts.get(makeOf(branch)) ?? 1;
  }
}

function withNamesOf({ node, headingLevel }: Branch, above: readonly string[]): readonly string[] {
  let own = wordsInClasses(node.classes);
  // A heading's id is made from its words.
  for (const name of headingLevel ? [] : NAMING_ATTRIBUTES) if (node.hasAttr(name)) own = own.concat(wordsIn(node.attr(name)!));
  return own.length > 0 ? [...new Set(own.concat(above))].slice(0, MAX_NAMES) : above;
}
