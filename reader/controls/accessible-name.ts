// https://w3c.github.io/accname/ and https://w3c.github.io/html-aam/#accessible-name-computations-by-html-element
import { formulaFor, isFormula } from "../formulas/typeset.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant, isNode, referencedBy } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";
import { isIconLigature } from "./icons.ts";

const MAX_NODES = 300;
const MAX_REFERENCES = 10;
const FILLER = /^(icon|img|image|picture|photo|alt)\W*\d*$/i;
const HAS_NO_NAME_TO_GIVE = new Set(["input", "select", "textarea", "script", "style"]);

export const labelledBy = (node: PageNode): PageNode[] => referencedBy(node, "aria-labelledby", MAX_REFERENCES);

/** A field may be given one name twice: by its group, or by the label of a twin with its id. */
export const joinedNames = (names: string[]): string => oneLine([...new Set(names)].join(" "));

/** The name that ARIA attributes give, or a picture's `alt`, or a shape's `title`. */
export function authoredName(node: PageNode): string {
  const referenced = labelledBy(node).map((each) => each.attr("aria-label") ?? nameFromContent(each));
  const alt = node.name === "img" || node.name === "area" ? node.attr("alt") : titleOfShape(node);
  return joinedNames(referenced) || withoutBlunder(oneLine(node.attr("aria-label") ?? alt ?? ""));
}

/** A script has written a value that it did not have. */
export const withoutBlunder = (name: string): string => (name === "null" || name === "undefined" ? "" : name);

// https://w3c.github.io/svg-aam/#mapping_additional_nd
function titleOfShape(node: PageNode): string | null {
  const title = node.isInSvg
    ? node
        .children()
        .filter(isNode)
        .find(({ name }) => name === "title")
    : undefined;
  return title ? descendantText(title) : null;
}

/** Text for screen readers counts here, though it is out of sight. What is within `except` does not. */
export function nameFromContent(node: PageNode, except?: PageNode): string {
  let text = "";
  const pictures: string[] = [];
  const pending: (PageNode | string)[] = node.children().reverse();
  for (let item, count = 0; count < MAX_NODES && (item = pending.pop()) !== undefined; count++) {
    if (typeof item === "string") text += item;
    else if (item !== except && givesName(item)) {
      const own = ownName(item);
      if (own && item.name === "img") pictures.push(oneLine(own));
      const gap = own !== null || item.name === "br" || item.style("display") !== "inline" ? [" "] : [];
      pending.push(...gap, ...(own === null ? item.children().slice(0, MAX_NODES).reverse() : [own || " "]), ...gap);
    }
  }
  return pictures.reduce(withoutEcho, oneLine(text));
}

/** A tile's picture often has the start of its caption for `alt`, and stands before it or after it. */
function withoutEcho(name: string, alt: string): string {
  const [whole, twice] = [name.toLowerCase(), `${alt} ${alt}`.toLowerCase()];
  if (whole === twice && name.endsWith(alt)) return name.slice(0, alt.length);
  return `${whole} `.startsWith(`${twice} `) ? name.slice(alt.length + 1) : name;
}

function givesName(node: PageNode): boolean {
  if (HAS_NO_NAME_TO_GIVE.has(node.name) || node.attr("aria-hidden") === "true" || isIconLigature(node)) return false;
  if (node.name === "noscript" || isClosedList(node)) return false;
  return node.style("display") !== "none" && node.style("visibility") === "visible";
}

/** One that is closed by its opacity is no text for screen readers. */
function isClosedList(node: PageNode): boolean {
  const isClear = node.mayConceal && node.style("opacity") === "0";
  return isClear && [node, ...node.children()].some((each) => isNode(each) && each.name === "ul");
}

function ownName(node: PageNode): string | null {
  const label = node.attr("aria-label");
  if (label?.trim()) return label;
  if (isFormula(node)) return formulaFor(node);
  if (node.name === "img") return (node.attr("alt") ?? node.attr("title") ?? "").replace(FILLER, "");
  if (node.name !== "svg") return node.name === "slot" || node.children().length > 0 ? null : node.attr("title");
  const title = findDescendant(node, ({ name }) => name === "title");
  return title ? descendantText(title) : "";
}
