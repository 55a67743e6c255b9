// Finds what a site puts around every page: navigation, headers, footers, banners, and links to elsewhere.
import { closestBox, filterBoxes, findBox, lineageOf, textOf, type Box } from "../outline/box.ts";
import { isOpenWidget } from "./dialogs.ts";
import { hasHint, linkShareOf, proseLengthOf } from "./hints.ts";

/** A box with more of the page's prose than this is content, whatever it is called. */
const MAX_FURNITURE_SHARE = 0.4;
/** On a page with less prose than this, such shares say nothing, and what looks like an extra may be its whole job. */
const MIN_TELLING_LENGTH = 600;
/** The same for all of its text, links included, where it holds the title too. */
const MAX_TITLED_SHARE = 0.3;
const MAX_BANNER_LENGTH = 3000;
const MAX_WIDGET_LENGTH = 500;
const MAX_WIDGET_FIELDS = 8;
const CONSENT_WORDS = /cookie|consent|privacy|datenschutz|gdpr/i;

export class Furniture {
  /** The outermost ones. */
  readonly boxes: Box[];
  readonly title: Box | null;
  private readonly prose: number;
  private readonly length: number;
  private readonly holdsTitle: Set<Box>;
  private readonly main: Box | null;
  private readonly holdsMain: Set<Box>;

  constructor(root: Box) {
    const isTitle = (box: Box): boolean =>
      box.tag === "h1" && box.textLength > box.linkLength && !closestBox(box, (each) => each.tag === "dialog" || each.tag === "nav");
    this.prose = proseLengthOf(root);
    this.length = root.textLength;
    this.main = findBox(root, (box) => box.tag === "main" && box.textLength > 0);
    this.holdsMain = new Set(lineageOf(this.main));
    this.title = (this.main && findBox(this.main, isTitle)) ?? findBox(root, isTitle);
    this.holdsTitle = new Set(lineageOf(this.title));
    this.boxes = filterBoxes(root, (box) => this.includes(box));
  }

  private includes(box: Box): boolean {
    if (this.holdsMain.has(box) || box.tag === "html" || box.tag === "body") return false;
    if (box.control) return box.control.isInPage && /^((skip|jump) (to|nav)|(back|go|scroll) to top)/i.test(box.control.label);
    if (box.flow === "inline" && !box.holdsBlocks && box.tag === "span") return false;
    if (isConsentBanner(box)) return !findBox(box, ({ element }) => element.matchesState("modal")) && !this.isBulk(box);
    if (box.tag === "dialog") return box.view.attr("aria-hidden") === "true" && !this.isBulk(box);
    const isFurniture = isNavigation(box) || isSiteHeader(box) || isSiteFooter(box) || this.isExtra(box);
    return isFurniture && !this.isBulk(box) && !holdsWork(box) && !closestBox(box, isOpenWidget);
  }

  /** Links to elsewhere, share buttons and advertisements, beside a text that is the reason for the page. */
  private isExtra(box: Box): boolean {
    if (this.prose < MIN_TELLING_LENGTH || /^t[dhr]$/.test(box.tag)) return false;
    const isSmall = box.textLength < MAX_WIDGET_LENGTH;
    if (hasHint(box, "advertising") && isSmall && box.tag !== "p" && !closestBox(box.parent, ({ tag }) => tag === "form")) return true;
    if (hasHint(box, "sharing") && isSmall && box.controlCount > 0 && proseLengthOf(box) < 100) return true;
    if (box.linkCount < 2 || box.fieldCount > 2 || box.linkLength > this.prose / 2 || linkShareOf(box) < 0.5) return false;
    if (this.main && linkShareOf(this.main) > 0.4 && isInContent(box)) return false;
    const isBeside = box.tag === "aside" || hasHint(box, "sidebar") || hasHint(box, "related");
    return (isBeside && !hasHint(box, "filters")) || this.isOutsideMain(box);
  }

  private isOutsideMain(box: Box): boolean {
    return this.main !== null && proseLengthOf(this.main) > this.prose / 2 && this.holdsMain.has(box.parent!) && box.parent !== this.main;
  }

  private isBulk(box: Box): boolean {
    const isLandmark = /^(nav|footer)$/.test(box.tag) && this.main !== null && this.main.textLength > MIN_TELLING_LENGTH;
    if (this.holdsTitle.has(box) && box.textLength > Math.max(this.length * MAX_TITLED_SHARE, MIN_TELLING_LENGTH) && box.tag !== "header")
      return true;
    return !isLandmark && proseLengthOf(box) > Math.max(this.prose * MAX_FURNITURE_SHARE, MIN_TELLING_LENGTH);
  }
}

/** Furniture has no data table and no long form. A box that has is a wrapper, named after something in it. */
function holdsWork(box: Box): boolean {
  if (/^(nav|header|footer|aside)$/.test(box.tag) || box.role !== "") return false;
  return (
    findBox(
      box,
      (each) => each.tag === "thead" || (each.tag === "form" && each.fieldCount > MAX_WIDGET_FIELDS && each.linkCount < each.fieldCount),
    ) !== null
  );
}

const isInContent = (box: Box): boolean =>
  closestBox(box.parent, ({ tag }) => /^(main|article|section|blockquote|figure|li)$/.test(tag)) !== null;

function isNavigation(box: Box): boolean {
  if (box.tag === "nav" || box.role === "menubar") return !(box.fieldCount > box.linkCount && isInContent(box));
  if (hasHint(box, "trail")) return box.linkCount > 0 && box.textLength < MAX_WIDGET_LENGTH && box.fieldCount === 0;
  return hasHint(box, "navigation") && box.linkCount > box.fieldCount && linkShareOf(box) > 0.4;
}

function isSiteHeader(box: Box): boolean {
  if (box.role === "banner") return box.linkCount > 0;
  const isNamed = box.tag === "header" || (hasHint(box, "masthead") && !hasHint(box, "content"));
  return isNamed && box.linkCount >= (box.tag === "header" ? 1 : 4) && linkShareOf(box) > 0.4 && !isInContent(box);
}

function isSiteFooter(box: Box): boolean {
  if (box.role === "contentinfo") return true;
  if (box.tag !== "footer" && !hasHint(box, "footer")) return false;
  const isPartOfWidget = /card|modal|dialog|panel|post|entry|comment|message|item|table|form/i.test(box.view.attr("class") ?? "");
  const isToolbar = box.fieldCount > 0 && box.linkCount <= 3 && box.textLength < 200;
  return !isPartOfWidget && !isToolbar && !isInContent(box);
}

export function isConsentBanner(box: Box): boolean {
  if (box.tag === "dialog" && box.textLength < MAX_BANNER_LENGTH && /\bcookies\b/i.test(textOf(box, 400).slice(0, 400))) return true;
  if (!hasHint(box, "consent") || box.control || box.tag === "label") return false;
  const isContent =
    closestBox(box, ({ tag }) => /^(form|article|main)$/.test(tag)) !== null || findBox(box, ({ tag }) => tag === "h1") !== null;
  return !isContent && CONSENT_WORDS.test(textOf(box, MAX_BANNER_LENGTH));
}
