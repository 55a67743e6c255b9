// The `article` view: the main text alone. Rules draft it, and a trained model then judges each passage of the page.
import { readFileSync } from "node:fs";
import { choose } from "./choice.ts";
import { describe } from "./description.ts";
import { draftOf, type Draft } from "./draft.ts";
import { likelihoodOf, modelFrom, rowOf, type Model } from "./model.ts";
import { passagesOf, standsAlone, type Passage } from "./passages.ts";
import { isInterface } from "./surroundings.ts";
import type { Selection } from "../markdown/writer.ts";
import type { Block } from "../text/block.ts";
import { withoutSyntax } from "../text/escape.ts";
import { hasOwnText, visit, type Branch } from "../tree/branch.ts";

/** The draft serves for a page with more. */
const MAX_PASSAGES = 5000;
const MIN_UNREPEATED_LENGTH = 20;

let model: Model | undefined;

export function selectArticle(root: Branch): Selection {
  const draft = draftOf(root);
  const passages = passagesOf(root, draft.barred);
  if (passages.length === 0 || passages.length > MAX_PASSAGES) return draft;
  const { vocabularies, forest } = (model ??= modelFrom(JSON.parse(readFileSync(new URL("trained.json", import.meta.url), "utf8"))));
  const page = describe(root, passages, draft);
  const likelihoods = page.map((description) => likelihoodOf(rowOf(description, vocabularies), forest));
  const isKept = choose(page, likelihoods);
  const kept = passages.filter((_, at) => isKept[at]);
  return kept.length > 0 ? selectionOf(root, kept, draft) : draft;
}

/** What has no text, such as a picture or a formula, is left to the draft. */
function selectionOf(root: Branch, passages: Passage[], draft: Draft): Selection {
  const kept = new Map(passages.map((passage) => [passage.branch, passage]));
  const holdsKept = new Set<Branch>();
  for (const passage of passages) {
    for (let each: Branch | null = passage.branch; each && !holdsKept.has(each); each = each.parent) holdsKept.add(each);
  }
  const [dropped, muted] = [new Set<Branch>(), new Set<Branch>()];
  const dropExtras = (part: Branch): void =>
    visit(part, (each) => {
      if (!holdsKept.has(each) && (draft.beside.has(each) || isInterface(each))) dropped.add(each);
      return !dropped.has(each) && each.tag !== "code";
    });
  const sift = (branch: Branch, isDraftedAbove: boolean): void => {
    const isDrafted = (isDraftedAbove || draft.roots.includes(branch)) && !draft.dropped.has(branch);
    const passage = kept.get(branch);
    if (passage?.isWhole) return dropExtras(branch);
    if (!holdsKept.has(branch)) {
      if (!isDrafted || (branch.textLength > 0 && branch.tag !== "figure")) return void dropped.add(branch);
      if (branch.textLength === 0) return dropExtras(branch);
    }
    if (!passage && hasOwnText(branch)) muted.add(branch);
    for (const child of branch.branches) {
      if (passage && !standsAlone(child)) dropExtras(child);
      else sift(child, isDrafted);
    }
  };
  sift(root, false);
  return { roots: [root], dropped, muted };
}

/** Pages repeat a text for another size of screen, and a caption on every card. Figures and short headings may rightly come again. */
export function withoutRepeats(blocks: Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter(({ text, fence, headingLevel }) => {
    const words = withoutSyntax(text).replace(/^[>\s-]+/, "");
    const mayRepeat = fence || text[0] === "|" || (words.length < MIN_UNREPEATED_LENGTH && (headingLevel || /\d/.test(words)));
    return mayRepeat || (!seen.has(words) && seen.add(words));
  });
}
