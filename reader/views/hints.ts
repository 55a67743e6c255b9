// What authors call their elements. Class names and ids are the best evidence there is of what a branch is for.
import { perClassList } from "../../base/class-lists.ts";
import { rememberingByText } from "../../base/strings.ts";
import { isBranch, textOf, type Branch } from "../tree/branch.ts";

const VOCABULARY = {
  navigation: "nav navbar navigation navi menu menubar megamenu mainmenu submenu mainnav topnav subnav sidenav topbar",
  trail: "breadcrumb breadcrumbs crumbs skip skiplink skiplinks",
  masthead: "header masthead",
  footer: "footer globalfooter sitefooter pagefooter colophon copyright",
  consent: "cookie cookies consent gdpr cmp onetrust cookiebanner cookiebar cookienotice",
  pagination: "pagination pager paging paginator pagenav",
  sidebar: "sidebar aside rail widget widgets",
  sharing: "share sharing sharer social socials sharedaddy addthis",
  related: "related relatedposts recommended recommendations recommendation recirc trending popular upsell upsells crosssell similar",
  advertising: "ad ads advert adverts advertisement advertising sponsor sponsored newsletter",
  promotion: "promo subscribe signup cta popup modal drawer tooltip testimonial testimonials",
  comments: "comments comment commentlist respond disqus",
  metadata: "meta byline tags author bio toc toolbar actions signature caption credit print reactions dropdown",
  filters: "filter filters facet facets refinement refinements sort sorting",
  unseen: "sronly visuallyhidden offscreen screenreader assistive",
  search: "searchbox searchform",
  content: "article post entry story content body main text prose markdown",
} as const;

export type Hint = keyof typeof VOCABULARY;

export const HINT_BY_WORD = new Map<string, Hint>();
for (const [hint, words] of Object.entries(VOCABULARY)) for (const word of words.split(" ")) HINT_BY_WORD.set(word, hint as Hint);

/** Names that tell of a state, a neighbour or a taxonomy, and utility classes, say nothing of the element itself. */
const MISLEADING =
  /^(has|with|no|is|not|without|tag|category|topic|format|type|status)[-_](?!list|cloud)|-(has|with|no|empty|without|below|above)-|[:[(]|^elementor-widget/;
/** Build tools add these to names, and one in a while spells "ad". */
const HASH = /\d[a-zA-Z]|[A-Z](?![a-z]{2})[a-z]?[A-Z\d][a-z]|^[a-z]{2}[A-Z]+[\da-z]?[A-Z]?$/;
const NONE: readonly string[] = [];

const WORD = /[A-Z]*[a-z]+|[A-Z]+/g;
const UNSEEN_STARTS = /(sr|visually|screen)[^a-z]*(?=only|hidden|reader)/i;

/** A name comes in many lists of classes. */
const wordsIn = rememberingByText(5000, findWordsIn);

/** Most names have no such word, which the first steps show. */
function findWordsIn(name: string): readonly string[] {
  if (!name.match(WORD)?.some(isKnownWord) && !UNSEEN_STARTS.test(name)) return NONE;
  const pieces = MISLEADING.test(name) ? [] : name.split(/[^a-z\d]+/i).filter((piece) => !HASH.test(piece));
  const spaced = pieces
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/(sr|visually|screen) (?=only|hidden|reader)/, "$1");
  return spaced.split(/[^a-z]+/).filter(isKnownWord);
}

const isKnownWord = (word: string): boolean => HINT_BY_WORD.has(word.toLowerCase());

/** The words of the vocabulary that are in the branch's names. */
export function hintWordsOf(branch: Branch): readonly string[] {
  return (branch.hintWords ??= branch.tag ? withoutTopics(readWords(branch), branch) : NONE);
}

const MAY_BE_TOPIC = new Set<Hint | undefined>(["consent", "advertising", "sharing"]);

/** A word for furniture that a text may also be about. */
export const mayBeTopic = (word: string): boolean => MAY_BE_TOPIC.has(HINT_BY_WORD.get(word));

/** One of a text's sections may be named after what it is about, as "Cookies" is in a privacy notice. */
function withoutTopics(words: readonly string[], branch: Branch): readonly string[] {
  const heading = words.length > 0 && branch.fieldCount === 0 ? openingHeadingOf(branch) : null;
  if (!heading || proseLengthOf(branch) < heading.textLength + 20 || linkShareOf(branch) > 0.3) return words;
  const title = textOf(heading, 100).toLowerCase();
  const kept = words.filter((word) => !(mayBeTopic(word) && title.includes(word)));
  if (kept.length === words.length || branch.node.style("position") === "fixed") return words;
  return branch.parent?.children.some((other) => other !== branch && isBranch(other) && openingHeadingOf(other)) ? kept : words;
}

function openingHeadingOf(branch: Branch): Branch | null {
  if (branch.headingLevel) return branch;
  const first = branch.children.find((child) => (isBranch(child) ? child.textLength > 0 : child.trim()));
  return first && isBranch(first) ? openingHeadingOf(first) : null;
}

function readWords({ node, headingLevel }: Branch): readonly string[] {
  const id = node.attr("id");
  // A heading's or a section's id is made from its words.
  const isSlug = headingLevel > 0 || (id !== null && id.split(/[-_]/).length > (node.name === "section" ? 1 : 4));
  let words = wordsInClasses(node.classes);
  if (!isSlug) words = withWordsIn(words, id);
  words = withWordsIn(words, node.attr("data-testid"));
  return node.name.includes("-") ? withWordsIn(words, node.name) : words;
}

const wordsInClasses = perClassList((names) => names.reduce(withWordsIn, NONE));

function withWordsIn(words: readonly string[], name: string | null): readonly string[] {
  const found = name ? wordsIn(name) : NONE;
  return found.length > 0 ? [...new Set([...words, ...found])] : words;
}

export function hasHint(branch: Branch, hint: Hint): boolean {
  const words = hintWordsOf(branch);
  for (let at = 0; at < words.length; at++) if (HINT_BY_WORD.get(words[at]) === hint) return true;
  return false;
}

export const linkShareOf = (branch: Branch): number =>
  branch.textLength === 0 ? Number(branch.linkCount > 0) : branch.linkLength / branch.textLength;
export const proseLengthOf = (branch: Branch): number => branch.textLength - branch.linkLength;
