// Pictures are not fetched. One whose size the page does not state puts the boxes around it in doubt, and text in doubt is read.
import type { PageDocument, PageNode } from "../page/page-node.ts";

const PICTURES = ["img", "video", "canvas", "svg", "iframe", "object", "embed"];

interface Holders {
  version: number;
  ofAny: Set<PageNode>;
  ofUnsized: Set<PageNode>;
}

const known = new WeakMap<PageDocument, Holders>();

export const isPicture = ({ name }: PageNode): boolean => PICTURES.includes(name);
export const holdsPicture = (node: PageNode): boolean => holdersIn(node.document).ofAny.has(node);
export const holdsUnsizedPicture = (node: PageNode): boolean => holdersIn(node.document).ofUnsized.has(node);

function holdersIn(document: PageDocument): Holders {
  let holders = known.get(document);
  if (holders?.version === document.version) return holders;
  known.set(document, (holders = { version: document.version, ofAny: new Set(), ofUnsized: new Set() }));
  for (const picture of ["img", "video", "canvas"].flatMap((name) => document.elementsNamed(name))) {
    addLineage(holders.ofAny, picture);
    if (isUnsized(picture)) addLineage(holders.ofUnsized, picture);
  }
  return holders;
}

function addLineage(holders: Set<PageNode>, picture: PageNode): void {
  for (let above = picture.parent; above && !holders.has(above); above = above.parent) holders.add(above);
}

function isUnsized(picture: PageNode): boolean {
  if (picture.name === "canvas" || (picture.hasAttr("width") && picture.hasAttr("height"))) return false;
  return picture.isRendered && (picture.style("width") === "auto" || !picture.style("height").endsWith("px"));
}

export const isSpeck = (node: PageNode): boolean =>
  ["width", "height"].some((side) => /^[01](px)?$/.test(node.attr(side) ?? "") || /^[01]px$/.test(node.style(side)));
