// What authors call their elements. Class names and ids are the best evidence there is of what a box is for.
import type { Box } from "../outline/box.ts";

const VOCABULARY = {
  navigation:
    "nav navbar navigation navi menu menubar megamenu mainmenu submenu mainnav topnav subnav sidenav topbar breadcrumb breadcrumbs crumbs skip skiplink skiplinks",
  masthead: "header masthead",
  footer: "footer foot colophon copyright",
  consent: "cookie cookies consent gdpr cmp onetrust cookiebanner cookiebar cookienotice",
  pagination: "pagination pager paging paginator pagenav",
  sidebar: "sidebar aside rail widget widgets secondary",
  sharing: "share sharing sharer social socials sharedaddy addthis follow",
  related:
    "related relatedposts recommended recommendations recommendation recirc trending popular upsell upsells crosssell similar recent latest",
  promotion:
    "ad ads advert adverts advertisement advertising sponsor sponsored promo newsletter subscribe subscription signup cta popup modal",
  comments: "comments comment commentlist respond disqus replies",
  metadata: "meta metadata byline tags tag author bio breadcrumb toc toolbar actions signature caption credit print rating",
  filters: "filter filters facet facets refinement refinements sort sorting",
  search: "search searchbox searchform",
  content: "article post entry story content body main text prose markdown",
} as const;

export type Hint = keyof typeof VOCABULARY;

const HINTS_BY_WORD = new Map<string, Hint[]>();
for (const [hint, words] of Object.entries(VOCABULARY) as [Hint, string][]) {
  for (const word of words.split(" ")) HINTS_BY_WORD.set(word, [...(HINTS_BY_WORD.get(word) ?? []), hint]);
}

/** Names that tell of a state, a neighbour or a taxonomy, and utility classes, say nothing of the element itself. */
const MISLEADING = /^(has|with|no|is|not|without|tag|category|topic|author|format|type|status)[-_](?!bio|box|info|list|cloud)|[:[(]/;
const NONE: ReadonlySet<Hint> = new Set();
const known = new WeakMap<Box, ReadonlySet<Hint>>();

export function hintsOf(box: Box): ReadonlySet<Hint> {
  const { element } = box;
  if (!box.tag || (element.attributeList.length === 0 && !element.localName.includes("-"))) return NONE;
  let hints = known.get(box);
  if (!hints) known.set(box, (hints = readHints(box)));
  return hints;
}

function readHints({ element, headingLevel }: Box): ReadonlySet<Hint> {
  const id = element.attr("id") ?? "";
  // A heading's or a section's id is made from its words.
  const isSlug = headingLevel > 0 || id.split(/[-_]/).length > 4 || element.localName === "section";
  const names = [
    ...element.classNames,
    isSlug ? "" : id,
    element.attr("data-testid") ?? "",
    element.localName.includes("-") ? element.localName : "",
  ];
  const words = names
    .filter((name) => !MISLEADING.test(name))
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
  const hints = words.flatMap((word) => HINTS_BY_WORD.get(word) ?? []);
  return hints.length > 0 ? new Set(hints) : NONE;
}

export const linkShareOf = (box: Box): number => (box.textLength === 0 ? Number(box.linkCount > 0) : box.linkLength / box.textLength);
export const proseLengthOf = (box: Box): number => box.textLength - box.linkLength;
