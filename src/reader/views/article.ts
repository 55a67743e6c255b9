// The `article` view: the main text alone. It drops the furniture, then what surrounds a text, and then narrows to where the rest is.
import type { Block } from "../markdown/block.ts";
import { withoutSyntax } from "../markdown/escape.ts";
import type { Selection } from "../markdown/writer.ts";
import { findBox, lineageOf, visit, type Box } from "../outline/box.ts";
import { Furniture } from "./furniture.ts";
import { linkShareOf } from "./hints.ts";
import { dropSurroundings } from "./surroundings.ts";
import { weigh, type Weights } from "./weights.ts";

/** The share of the page's weight that a box needs to be taken for the whole text. Its name lowers the bar. */
const BODY_SHARE = 0.75;
const NAMED_BODY_SHARE = 0.55;
const MIN_LEAD_WEIGHT = 60;
const MIN_POST_WEIGHT = 100;
const MIN_LIST_LINK_SHARE = 0.7;
/** Lists of titles that hold more of the weight than this are what the page has to offer. */
const MAX_LISTED_SHARE = 0.4;
const MIN_TITLE_LENGTH = 20;

export function selectArticle(root: Box): Selection {
  const { boxes, title } = new Furniture(root);
  const dropped = new Set(boxes);
  dropSurroundings(root, title, dropped);
  const weights = weigh(root, dropped);
  const body = narrow(root, weights);
  const opening = title && !lineageOf(title).includes(body) ? [title, ...leadsBetween(title, body, weights)] : [];
  const roots = [...opening, body];
  for (const box of roots) dropLinkLists(box, dropped, weights);
  return { roots, dropped };
}

function narrow(root: Box, weights: Weights): Box {
  const needed = ({ tag }: Box): number => weights.get(root)! * (tag === "main" || tag === "article" ? NAMED_BODY_SHARE : BODY_SHARE);
  for (let box = root; ;) {
    const inner = box.boxes.find((child) => child.holdsBlocks && (weights.get(child) ?? 0) > needed(child));
    if (!inner || isPartOfText(inner, weights)) return box;
    box = inner;
  }
}

/** A long post is still one of its thread, and a long list, table or quotation belongs with the words before it. */
function isPartOfText(box: Box, weights: Weights): boolean {
  const isKin = (other: Box): boolean =>
    other.tag === "p" || (other.tag === box.tag && other.view.attr("class") === box.view.attr("class") && box.view.hasAttr("class"));
  if (/^(ul|ol|dl|blockquote)$/.test(box.tag) || (box.tag === "table" && findBox(box, ({ tag }) => tag === "th"))) return true;
  return box.parent!.boxes.some((other) => other !== box && isKin(other) && (weights.get(other) ?? 0) > MIN_POST_WEIGHT);
}

/** A summary, a price or the question of a thread often stands between the title and the body. */
function leadsBetween(title: Box, body: Box, weights: Weights): Box[] {
  const holdsBody = new Set(lineageOf(body));
  const common = lineageOf(title).find((box) => holdsBody.has(box))!;
  const leads: Box[] = [];
  let place: "before" | "between" | "after" = "before";
  visit(common, (box) => {
    if (box === body) place = "after";
    else if (box === title && place === "before") place = "between";
    else if (place !== "between" || holdsBody.has(box)) return place !== "after";
    else if ((weights.get(box) ?? 0) > MIN_LEAD_WEIGHT) leads.push(box);
    return false;
  });
  return leads;
}

function dropLinkLists(body: Box, dropped: Set<Box>, weights: Weights): void {
  const lists: Box[] = [];
  visit(body, (box) => {
    if (dropped.has(box) || /^(pre|table|p|h\d)$/.test(box.tag)) return false;
    const isList = box !== body && box.flow === "block" && box.linkCount > 1 && linkShareOf(box) > MIN_LIST_LINK_SHARE;
    return !(isList && lists.push(box));
  });
  const isListing = lists.reduce((sum, box) => sum + weights.get(box)!, 0) > weights.get(body)! * MAX_LISTED_SHARE;
  for (const box of lists) if (!isListing || box.linkLength / box.linkCount < MIN_TITLE_LENGTH) dropped.add(box);
}

/** Pages repeat a text for another size of screen, and a caption on every card. Figures and short headings may rightly come again. */
export function withoutRepeats(blocks: Block[]): Block[] {
  const seen = new Set<string>();
  return blocks.filter(({ text, fence, headingLevel }) => {
    const words = withoutSyntax(text).replace(/^[>\s-]+/, "");
    const mayRepeat = fence || text[0] === "|" || (words.length < MIN_TITLE_LENGTH && (headingLevel || /\d/.test(words)));
    return mayRepeat || (!seen.has(words) && seen.add(words));
  });
}
