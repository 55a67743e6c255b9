// Pictures that tell what the page's words do not.
import type { Note } from "../base/notes.ts";
import { hasBarsWithoutValues, isChartOfBoxes, isChartWithoutValues } from "./charts.ts";
import { sideOf } from "./page/pixels.ts";
import { type Branch, findBranch } from "./tree/branch.ts";

/** In pixels. */
const LEAST_POSTER_SIDE = 400;
/** With more words, a large picture only illustrates them. */
const MAX_TEXT_BESIDE_POSTER = 200;

/** `pictures` are the outermost `svg` and `img` branches, and `boxes` the empty ones that state their size. */
export function pictureNotes(root: Branch, pictures: readonly Branch[], boxes: readonly Branch[]): Note[] {
  if (pictures.some(isChartWithoutValues) || hasBarsWithoutValues(boxes) || findBranch(root, isChartOfBoxes))
    return [{ text: "The page has a chart or a diagram, of which only the words are read. What its shapes show is missing." }];
  if (root.textLength - root.linkLength <= MAX_TEXT_BESIDE_POSTER && root.fieldCount === 0 && pictures.some(isPoster))
    return [{ text: "The page is mostly a picture, and gives no words for it. What the picture shows is missing." }];
  return [];
}

const isPoster = ({ tag, standIn, node }: Branch): boolean =>
  tag === "img" && !standIn && Math.min(sideOf(node, "width"), sideOf(node, "height")) >= LEAST_POSTER_SIDE;
