// Tells an icon, and what its page calls it.
import { hasClassLike, perClassList } from "../../base/class-lists.ts";
import { drawnNameOf } from "../drawings/drawn-name.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDrawnDescendant, isNode } from "../page/tree.ts";

/** In pixels. */
export const MAX_ICON_SIZE = 64;

const MAX_STEPS_TO_DRAWING = 3;
const LIGATURE_FONTS = /^material-(icons|symbols)/;
/** The prefixes of icon sets, and "icon" in any name. */
const ICON_CLASS =
  /^(?:(?:fa|bi|mdi|lucide|ti|pi|ph|ri|bx[sl]?|la|feather|lnr|zmdi|uil|typcn|pe-7s|ion-(?:ios|md|android|logo))-|.*icons?(?:--?|__?))(x|[a-z][\w-]+)$/i;
const OF_ANY_SET =
  /^(?!(?:text|bg|font|color|is|has|js|pull|float|align|flex|inline|self|hover|cursor|opacity|rounded|transition|duration|rotate|shrink|ng|no)-)[a-z]{2,8}-(?:(?:7s|md|ios|android|rr|sr)-)?([a-z]{3}[a-z-]*)$/;
/** What is said of an icon's looks, and not of its meaning. */
const STYLE_WORD =
  /^(solid|regular|brands|light|thin|duotone|fw|xs|sm|md|lg|xl|\dx|spin|small|medium|large|only|left|right|root|base|wrapper|container|button|btn|svg|inner|outlined?|rounded|filled?|line|(font-?)?size.*|color.*|ic|icons?|\d+(px|dp)?)$/i;

/** A button's own parts, which a kit names after the icon that it holds. */
const NO_ICON = /ripple|^no-color$/i;
const NAMING_ATTRIBUTES = ["data-icon", "data-lucide", "svgicon", "fonticon", "data-mat-icon-name"];

const hasLigatureClass = hasClassLike(LIGATURE_FONTS);

/** Such a font draws the word "search" as a lens. */
export function isIconLigature(node: PageNode): boolean {
  if (hasLigatureClass(node.classes)) return true;
  const children = (node.name === "span" || node.name === "i") && node.mayPaint ? node.children() : [];
  const isOneName = children.length === 1 && typeof children[0] === "string" && /^\s*[a-z][a-z\d_]+\s*$/.test(children[0]);
  return isOneName && /^"?(material (icons|symbols)|google symbols)/i.test(node.style("font-family"));
}

const namesInClasses = perClassList((names) =>
  names.map((name) => ICON_CLASS.exec(name)?.[1] ?? "").filter((name) => name && !STYLE_WORD.test(name) && !NO_ICON.test(name)),
);

/** An empty `i` is an icon whatever its set, which is named by the start of a class. */
const nameInAnySet = perClassList((names) => names.map((name) => OF_ANY_SET.exec(name)?.[1] ?? "").find((name) => inWords(name)) ?? "");

const hasIconClass = perClassList((names) => names.some((name) => ICON_CLASS.test(name) || /icon$/i.test(name)));

function isNamedIcon(node: PageNode): boolean {
  const { name, classes } = node;
  return name === "svg" || name === "i" || name.endsWith("-icon") || isIconLigature(node) || hasIconClass(classes);
}

export const isIcon = (node: PageNode): boolean =>
  isNamedIcon(node) || ["background-image", "content"].some((property) => node.style(property).startsWith("url("));

/** It asks for no style. */
export const mayBeIcon = (node: PageNode): boolean => node.name === "img" || isNamedIcon(node);

/** The name of the first icon in an element, in words. */
export function iconNameIn(node: PageNode): string {
  return inWords(ownName(findDrawnDescendant(node, (each) => ownName(each) !== "") ?? node));
}

/** Of the icon itself, or of the symbol that it shows. */
export function ownIconNameOf(icon: PageNode): string {
  const symbol = icon.name === "svg" && icon.children().find((child) => isNode(child) && child.name === "use");
  return inWords(ownName((symbol || icon) as PageNode));
}

/** For an element whose icon has no name. Of two drawings, we cannot tell which is in front. */
export function signNameIn(node: PageNode): string {
  const [svg, other] = drawingsIn(node, MAX_STEPS_TO_DRAWING);
  return svg && !other ? drawnNameOf(svg) : "";
}

/** By the icon's name, or else by the sign that it draws. */
export const iconOrSignIn = (node: PageNode): string => iconNameIn(node) || signNameIn(node);

function drawingsIn(node: PageNode, steps: number): PageNode[] {
  if (node.name === "svg" || steps === 0) return node.name === "svg" ? [node] : [];
  const inner = node.children().filter(isNode).slice(0, MAX_STEPS_TO_DRAWING);
  return inner.flatMap((each) => (each.style("display") === "none" ? [] : drawingsIn(each, steps - 1)));
}

export function inWords(name: string): string {
  if (!name) return "";
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").split(/[^\p{L}\p{N}]+/u);
  const meant = words.filter((word) => /^(left|right)$/i.test(word) || (word && !STYLE_WORD.test(word)));
  return meant.join(" ").toLowerCase();
}

function ownName(node: PageNode): string {
  const { name, classes } = node;
  const ligature = isIconLigature(node) ? descendantText(node).trim() : "";
  if (ligature) return ligature;
  if (name === "use") return /#(.+)/.exec(node.attr("href") ?? "")?.[1] ?? "";
  const naming = NAMING_ATTRIBUTES.find((each) => node.attr(each));
  const given = naming ? node.attr(naming) : node.attr("icon")?.replace(/^.*:/, "");
  const byElement = name.endsWith("-icon") ? node.attr("name") || descendantText(node).trim() : "";
  const byTest = name === "svg" ? node.attr("data-testid") : "";
  const byKind =
    name === "img" ? fileNameOf(node.attr("src") ?? "") : name === "i" && node.children().length === 0 && nameInAnySet(classes);
  return given || byElement || namesInClasses(classes)[0] || byTest || byKind || "";
}

/** Unless a build tool has made it up. */
export function fileNameOf(address: string): string {
  return /^(data|blob):/.test(address) ? "" : (/(?:^|\/)([a-z][a-z_-]+)[^/]*$/i.exec(address.slice(-200).split(/[?#]/)[0])?.[1] ?? "");
}
