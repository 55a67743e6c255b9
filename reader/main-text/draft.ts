// A first guess at the main text, by rules. It drops the furniture, then what surrounds a text, and then narrows to where the rest is.
import { closestBranch, filterBranches, findBranch, lineageOf, visit, type Branch } from "../tree/branch.ts";
import { Furniture, isConsentBanner } from "../views/furniture.ts";
import { linkShareOf } from "../views/hints.ts";
import { dropSurroundings } from "./surroundings.ts";
import { weigh, type Weights } from "./weights.ts";

/** The share of the page's weight that a branch needs to be taken for the whole text. Its name lowers the bar. */
const BODY_SHARE = 0.75;
const NAMED_BODY_SHARE = 0.55;
const MIN_LEAD_WEIGHT = 60;
const MIN_POST_WEIGHT = 100;
const MIN_LIST_LINK_SHARE = 0.7;
/** Lists of titles that hold more of the weight than this are what the page has to offer. */
const MAX_LISTED_SHARE = 0.4;
const MIN_TITLE_LENGTH = 20;
const MIN_STORY_LENGTH = 400;

export interface Draft {
  title: Branch | null;
  /** The body comes last. */
  roots: Branch[];
  furniture: ReadonlySet<Branch>;
  /** What is never part of the text. */
  barred: ReadonlySet<Branch>;
  /** The furniture, what is barred, and the surroundings. */
  beside: ReadonlySet<Branch>;
  /** All of those, and lists of links. */
  dropped: ReadonlySet<Branch>;
}

export function draftOf(root: Branch): Draft {
  const { branches, title } = new Furniture(root);
  const barred = new Set([...branches.filter(isConsentBanner), ...nextStories(root, title)]);
  const beside = new Set([...branches, ...barred]);
  dropSurroundings(root, title, beside);
  const weights = weigh(root, beside);
  const body = narrow(root, weights);
  const opening = title && !lineageOf(title).includes(body) ? [title, ...leadsBetween(title, body, weights)] : [];
  const roots = [...opening, body];
  const dropped = new Set(beside);
  for (const branch of roots) dropLinkLists(branch, dropped, weights);
  return { title, roots, furniture: new Set(branches), barred, beside, dropped };
}

/** An endless page adds whole stories below its own, each with a title of the first rank. */
function nextStories(root: Branch, title: Branch | null): Branch[] {
  const own = closestBranch(title, ({ tag }) => tag === "article");
  if (!own || own.textLength - own.linkLength < MIN_STORY_LENGTH) return [];
  const holdsOwn = new Set(lineageOf(own.parent));
  const stories = filterBranches(root, (branch) => branch.tag === "article" && !holdsOwn.has(branch));
  return stories.slice(stories.indexOf(own) + 1).filter((story) => findBranch(story, ({ tag }) => tag === "h1"));
}

function narrow(root: Branch, weights: Weights): Branch {
  const needed = ({ tag }: Branch): number => weights.get(root)! * (tag === "main" || tag === "article" ? NAMED_BODY_SHARE : BODY_SHARE);
  for (let branch = root; ;) {
    const inner = branch.branches.find((child) => child.holdsBlocks && (weights.get(child) ?? 0) > needed(child));
    if (!inner || isPartOfText(inner, weights)) return branch;
    branch = inner;
  }
}

/** A long post is still one of its thread, and a long list, table or quotation belongs with the words before it. */
function isPartOfText(branch: Branch, weights: Weights): boolean {
  const isKin = (other: Branch): boolean =>
    other.tag === "p" ||
    (other.tag === branch.tag && other.node.attr("class") === branch.node.attr("class") && branch.node.hasAttr("class"));
  if (/^(ul|ol|dl|blockquote)$/.test(branch.tag) || (branch.tag === "table" && findBranch(branch, ({ tag }) => tag === "th"))) return true;
  return branch.parent!.branches.some((other) => other !== branch && isKin(other) && (weights.get(other) ?? 0) > MIN_POST_WEIGHT);
}

/** A summary, a price or the question of a thread often stands between the title and the body. */
function leadsBetween(title: Branch, body: Branch, weights: Weights): Branch[] {
  const holdsBody = new Set(lineageOf(body));
  const common = lineageOf(title).find((branch) => holdsBody.has(branch))!;
  const leads: Branch[] = [];
  let place: "before" | "between" | "after" = "before";
  visit(common, (branch) => {
    if (branch === body) place = "after";
    else if (branch === title && place === "before") place = "between";
    else if (place !== "between" || holdsBody.has(branch)) return place !== "after";
    else if ((weights.get(branch) ?? 0) > MIN_LEAD_WEIGHT) leads.push(branch);
    return false;
  });
  return leads;
}

function dropLinkLists(body: Branch, dropped: Set<Branch>, weights: Weights): void {
  const lists: Branch[] = [];
  visit(body, (branch) => {
    if (dropped.has(branch) || /^(pre|table|p|h\d)$/.test(branch.tag)) return false;
    const isList = branch !== body && branch.flow === "block" && branch.linkCount > 1 && linkShareOf(branch) > MIN_LIST_LINK_SHARE;
    return !(isList && lists.push(branch));
  });
  const isListing = lists.reduce((sum, branch) => sum + weights.get(branch)!, 0) > weights.get(body)! * MAX_LISTED_SHARE;
  for (const branch of lists) if (!isListing || branch.linkLength / branch.linkCount < MIN_TITLE_LENGTH) dropped.add(branch);
}
