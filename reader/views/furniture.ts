// Finds what a site puts around every page: navigation, headers, footers, banners, and links to elsewhere.
import { closestBranch, filterBranches, findBranch, lineageOf, textOf, type Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { isOpenWidget } from "./dialogs.ts";
import { hasHint, linkShareOf, proseLengthOf } from "./hints.ts";

/** A branch with more of the page's prose than this is content, whatever it is called. */
const MAX_FURNITURE_SHARE = 0.4;
/** On a page with less prose than this, such shares say nothing, and what looks like an extra may be its whole job. */
const MIN_TELLING_LENGTH = 600;
/** The same for all of its text, links included, where it holds the title too. */
const MAX_TITLED_SHARE = 0.3;
const LEAST_WRAPPER_SHARE = 0.6;
const LANDMARK = /^(nav|header|footer|aside)$/;
const MAX_BANNER_LENGTH = 3000;
const MAX_WIDGET_LENGTH = 500;
const MAX_WIDGET_FIELDS = 8;
const PAGE_ENDS = /#((page[-_]?)?top([-_]?of[-_]?page)?|footer|main[-_]?content)$/i;
const CONSENT_WORDS = /cookie|consent|privacy|datenschutz|gdpr/i;

export class Furniture {
  /** The outermost ones. */
  readonly branches: Branch[];
  readonly title: Branch | null;
  private readonly prose: number;
  private readonly length: number;
  private readonly holdsTitle: Set<Branch>;
  private readonly main: Branch | null;
  private readonly holdsMain: Set<Branch>;

  constructor(root: Branch) {
    const isTitle = (branch: Branch): boolean =>
      branch.tag === "h1" &&
      branch.textLength > branch.linkLength &&
      !closestBranch(branch, (each) => each.tag === "dialog" || each.tag === "nav");
    this.prose = proseLengthOf(root);
    this.length = root.textLength;
    this.main = findBranch(root, (branch) => branch.tag === "main" && branch.textLength > 0);
    this.holdsMain = new Set(lineageOf(this.main));
    this.title = (this.main && findBranch(this.main, isTitle)) ?? findBranch(root, isTitle);
    this.holdsTitle = new Set(lineageOf(this.title));
    this.branches = filterBranches(root, (branch) => this.includes(branch));
  }

  private includes(branch: Branch): boolean {
    if (this.holdsMain.has(branch) || branch.tag === "html" || branch.tag === "body") return false;
    if (branch.control) return isSkipLink(branch.control);
    if (branch.flow === "inline" && !branch.holdsBlocks && branch.tag === "span") return false;
    if (isConsentBanner(branch)) return !findBranch(branch, ({ node }) => node.is("modal")) && !this.isBulk(branch);
    if (branch.tag === "dialog") return branch.node.attr("aria-hidden") === "true" && !this.isBulk(branch);
    const isFurniture = isNavigation(branch) || isSiteHeader(branch) || isSiteFooter(branch) || this.isExtra(branch);
    return isFurniture && !this.isBulk(branch) && !this.isWrapper(branch) && !closestBranch(branch, isOpenWidget);
  }

  /** Links to elsewhere, share buttons and advertisements, beside a text that is the reason for the page. */
  private isExtra(branch: Branch): boolean {
    if (this.prose < MIN_TELLING_LENGTH || /^t[dhr]$/.test(branch.tag)) return false;
    const isSmall = branch.textLength < MAX_WIDGET_LENGTH;
    if (hasHint(branch, "advertising") && isSmall && branch.tag !== "p" && !closestBranch(branch.parent, ({ tag }) => tag === "form"))
      return true;
    if (hasHint(branch, "sharing") && isSmall && branch.controlCount > 0 && proseLengthOf(branch) < 100) return true;
    if (branch.linkCount < 2 || branch.fieldCount > 2 || branch.linkLength > this.prose / 2 || linkShareOf(branch) < 0.5) return false;
    if (this.main && linkShareOf(this.main) > 0.4 && isInContent(branch)) return false;
    const isBeside = branch.tag === "aside" || hasHint(branch, "sidebar") || hasHint(branch, "related");
    return (isBeside && !hasHint(branch, "filters")) || this.isOutsideMain(branch);
  }

  private isOutsideMain(branch: Branch): boolean {
    return (
      this.main !== null && proseLengthOf(this.main) > this.prose / 2 && this.holdsMain.has(branch.parent!) && branch.parent !== this.main
    );
  }

  /** It is named after something in it, as "layout-with-navbar" is. Furniture has no data table, no long form, and not most of a page. */
  private isWrapper(branch: Branch): boolean {
    if (isLandmark(branch)) return false;
    const hasMost = proseLengthOf(branch) > this.prose * LEAST_WRAPPER_SHARE && branch.textLength > this.length * LEAST_WRAPPER_SHARE;
    return findBranch(branch, (each) => isWork(each) || (hasMost && each !== branch && LANDMARK.test(each.tag))) !== null;
  }

  private isBulk(branch: Branch): boolean {
    const isBesideMain = /^(nav|footer)$/.test(branch.tag) && this.main !== null && this.main.textLength > MIN_TELLING_LENGTH;
    if (
      this.holdsTitle.has(branch) &&
      branch.textLength > Math.max(this.length * MAX_TITLED_SHARE, MIN_TELLING_LENGTH) &&
      branch.tag !== "header"
    )
      return true;
    return !isBesideMain && proseLengthOf(branch) > Math.max(this.prose * MAX_FURNITURE_SHARE, MIN_TELLING_LENGTH);
  }
}

/** It only scrolls, past the menus or to an end of the page. Its address tells so in any language. */
function isSkipLink({ isInPage, label, node }: Control): boolean {
  if (!isInPage) return false;
  if (/^((skip|jump) (to|nav)|(back|go|scroll) to top)/i.test(label)) return true;
  return PAGE_ENDS.test(node.attr("href") ?? "") && !node.takesClicks && !node.hasAttr("role");
}

const isLandmark = ({ tag, role }: Branch): boolean => LANDMARK.test(tag) || role !== "";

const isWork = ({ tag, fieldCount, linkCount }: Branch): boolean =>
  tag === "thead" || (tag === "form" && fieldCount > MAX_WIDGET_FIELDS && linkCount < fieldCount);

const isInContent = (branch: Branch): boolean =>
  closestBranch(branch.parent, ({ tag }) => /^(main|article|section|blockquote|figure|li)$/.test(tag)) !== null;

const isToolbar = (menu: Branch): boolean => isInContent(menu) || menu.parent?.tag === "table";

function isNavigation(branch: Branch): boolean {
  if (branch.tag === "nav" || branch.role === "menubar") return !(branch.fieldCount > branch.linkCount && isToolbar(branch));
  if (hasHint(branch, "trail")) return branch.linkCount > 0 && branch.textLength < MAX_WIDGET_LENGTH && branch.fieldCount === 0;
  return hasHint(branch, "navigation") && branch.linkCount > branch.fieldCount && linkShareOf(branch) > 0.4;
}

function isSiteHeader(branch: Branch): boolean {
  if (branch.role === "banner") return branch.linkCount > 0;
  const isNamed = branch.tag === "header" || (hasHint(branch, "masthead") && !hasHint(branch, "content"));
  return isNamed && branch.linkCount >= (branch.tag === "header" ? 1 : 4) && linkShareOf(branch) > 0.4 && !isInContent(branch);
}

export function isSiteFooter(branch: Branch): boolean {
  if (branch.role === "contentinfo") return true;
  if (branch.tag !== "footer" && !hasHint(branch, "footer")) return false;
  const isPartOfWidget = /card|modal|dialog|panel|post|entry|comment|message|item|table|form/i.test(branch.node.attr("class") ?? "");
  const isToolbar = branch.fieldCount > 0 && branch.linkCount <= 3 && branch.textLength < 200;
  return !isPartOfWidget && !isToolbar && !isInContent(branch);
}

export function isConsentBanner(branch: Branch): boolean {
  if (branch.tag === "dialog" && branch.textLength < MAX_BANNER_LENGTH && /\bcookies\b/i.test(textOf(branch, 400).slice(0, 400)))
    return true;
  if (!hasHint(branch, "consent") || branch.control || branch.tag === "label") return false;
  const isContent =
    closestBranch(branch, ({ tag }) => /^(form|article|main)$/.test(tag)) !== null ||
    findBranch(branch, ({ tag }) => tag === "h1") !== null;
  return !isContent && CONSENT_WORDS.test(textOf(branch, MAX_BANNER_LENGTH));
}
