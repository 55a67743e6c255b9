// The `main` view: the page without the furniture that is the same all over its site.
import type { Selection } from "../markdown/writer.ts";
import { closestBox, filterBoxes, findBox, lineageOf, textOf, visit, type Box } from "../outline/box.ts";
import { modalDialogs } from "./dialogs.ts";
import { hintsOf, linkShareOf, proseLengthOf } from "./hints.ts";

/** A box with more of the page's prose than this is content, whatever it is called. */
const MAX_FURNITURE_SHARE = 0.4;
/** On a page with less prose than this, such shares say nothing. */
const MIN_TELLING_LENGTH = 600;
const MAX_BANNER_LENGTH = 3000;
const CONSENT_WORDS = /cookie|consent|privacy|datenschutz|gdpr/i;

export function selectMain(root: Box): Selection {
  const dropped = new Set<Box>();
  const furniture = new Furniture(root);
  visit(root, (box) => {
    if (!furniture.includes(box)) return true;
    dropAllBut(box, isConsentBanner(box) ? [] : filterBoxes(box, (each) => furniture.isNeeded(each)), dropped);
    return false;
  });
  const keptLength = root.textLength - [...dropped].reduce((length, box) => length + box.textLength, 0);
  if (keptLength === 0 && root.fieldCount === 0) dropped.clear();
  const dialogs = modalDialogs(root).filter((dialog) => !closestBox(dialog, (box) => dropped.has(box)));
  return { roots: [...dialogs, root], dropped };
}

/** Drops `box`, or if something in it is `spared`, all that is around that. */
export function dropAllBut(box: Box, spared: Box[], dropped: Set<Box>): void {
  const leadsToSpared = new Set(spared.flatMap(lineageOf));
  const isSpared = new Set(spared);
  visit(box, (each) => {
    if (!leadsToSpared.has(each)) dropped.add(each);
    return leadsToSpared.has(each) && !isSpared.has(each);
  });
}

class Furniture {
  private readonly root: Box;
  private readonly main: Box | null;
  /** The page's title, and the boxes that hold it or the main landmark. */
  private readonly title: Box | null;
  private readonly holdsContent: Set<Box>;

  constructor(root: Box) {
    this.root = root;
    this.main = findBox(root, (box) => box.tag === "main" && box.textLength > 0);
    const isTitle = (box: Box): boolean => box.tag === "h1" && box.textLength > box.linkLength;
    this.title = (this.main && findBox(this.main, isTitle)) ?? findBox(root, isTitle);
    this.holdsContent = new Set(lineageOf(this.main));
  }

  includes(box: Box): boolean {
    if (
      this.holdsContent.has(box) ||
      box.tag === "html" ||
      box.tag === "body" ||
      (box.flow === "inline" && !box.holdsBlocks && !box.control)
    )
      return false;
    if (isConsentBanner(box)) return !findBox(box, ({ element }) => element.matchesState("modal")) && !this.isBulk(box);
    if (box.tag === "dialog") return box.element.attr("aria-hidden") === "true" && !this.isBulk(box);
    return (isNavigation(box) || isSiteHeader(box) || isSiteFooter(box)) && !this.isBulk(box) && !closestBox(box, isOpenWidget);
  }

  /** Whether a box stays although it stands in furniture. */
  isNeeded(box: Box): boolean {
    if (box === this.title || isPagination(box) || isOpenWidget(box) || box.role === "tablist") return true;
    if (box.role === "alert" || box.role === "status") return box.textLength > 0;
    if (box.tag === "form" || box.tag === "search" || box.role === "search") {
      return (
        box.fieldCount <= 8 &&
        box.linkCount <= 5 &&
        findBox(box, (each) => isSearchField(each) || each.control?.kind === "password") !== null
      );
    }
    return isSearchField(box);
  }

  private isBulk(box: Box): boolean {
    const total = proseLengthOf(this.root);
    return proseLengthOf(box) > Math.max(total * MAX_FURNITURE_SHARE, MIN_TELLING_LENGTH);
  }
}

/** A dialog or a menu that the agent has opened, wherever the page has put it. */
function isOpenWidget(box: Box): boolean {
  if (!box.element.nodeDocument.scriptingEnabled) return box.tag === "dialog" && box.element.hasAttr("open");
  if (box.element.attr("aria-hidden") === "true") return false;
  return box.tag === "dialog" || box.role === "listbox" || (box.role === "menu" && box.fieldCount > 0);
}

const isInContent = (box: Box): boolean =>
  closestBox(box.parent, ({ tag }) => /^(main|article|section|form|table|blockquote|figure|li)$/.test(tag)) !== null;

function isNavigation(box: Box): boolean {
  if (box.tag === "nav" || box.role === "menubar") return !(isInContent(box) && box.fieldCount > box.linkCount);
  if (box.control) return box.control.isInPage && /^(skip|jump) (to|nav)/i.test(box.control.label);
  return hintsOf(box).has("navigation") && box.linkCount > box.fieldCount && linkShareOf(box) > 0.4;
}

function isSiteHeader(box: Box): boolean {
  if (box.role === "banner") return true;
  const isNamed = box.tag === "header" || (hintsOf(box).has("masthead") && !hintsOf(box).has("content"));
  return isNamed && box.linkCount >= (box.tag === "header" ? 1 : 4) && linkShareOf(box) > 0.4 && !isInContent(box);
}

function isSiteFooter(box: Box): boolean {
  if (box.role === "contentinfo") return true;
  if (box.tag !== "footer" && !hintsOf(box).has("footer")) return false;
  const isPartOfWidget = /card|modal|dialog|panel|post|entry|comment|message|item|table|form/i.test(box.element.attr("class") ?? "");
  return !isPartOfWidget && !isInContent(box) && !(box.fieldCount > box.linkCount && box.textLength < 200);
}

function isConsentBanner(box: Box): boolean {
  if (box.tag === "dialog" && box.textLength < MAX_BANNER_LENGTH && /\bcookies\b/i.test(textOf(box, 400).slice(0, 400))) return true;
  if (!hintsOf(box).has("consent") || box.control || box.tag === "label" || closestBox(box.parent, ({ tag }) => tag === "form"))
    return false;
  return (
    CONSENT_WORDS.test(textOf(box, MAX_BANNER_LENGTH)) &&
    !findBox(box, ({ tag }) => tag === "h1") &&
    !closestBox(box, ({ tag }) => tag === "article")
  );
}

function isPagination(box: Box): boolean {
  if (box.control) return /\b(next|prev)\b/.test(box.element.attr("rel") ?? "");
  const isNamed = hintsOf(box).has("pagination") || /pagina|\bpages?\b(?! nav)/i.test(box.element.attr("aria-label") ?? "");
  return isNamed && box.controlCount <= 30 && box.textLength <= 200;
}

function isSearchField(box: Box): boolean {
  if (box.control?.kind !== "input") return false;
  const { element, label } = box.control;
  const names = ["type", "role", "name", "id", "placeholder"].map((name) => element.attr(name) ?? "");
  return (
    [label, ...names].some((name) => /search|such|^(q|s|query|keywords?)$/i.test(name)) ||
    closestBox(box, ({ role }) => role === "search") !== null
  );
}
