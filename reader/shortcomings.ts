// Tells when a page shows less than a person would see, and why.
import { hasClassLike } from "../base/class-lists.ts";
import type { Note } from "../base/notes.ts";
import type { Outline } from "./outline/outline.ts";
import type { PageDocument, PageNode } from "./page/page-node.ts";
import { descendantText, findDescendant } from "./page/tree.ts";
import { pictureNotes } from "./pictures.ts";
import { closestBranch, filterBranches, textOf, type Branch } from "./tree/branch.ts";
import { undrawnNotes } from "./undrawn.ts";
import { unfinishedNotes } from "./unfinished.ts";
import { isSpeck } from "./visibility/pictures.ts";

/** A page with less text than this may be an empty shell. */
export const LITTLE_TEXT = 400;
const NEXT_TO_NO_TEXT = 100;
const SOME_TEXT = 2000;
const CHALLENGE_WORDS =
  /just a moment|checking (your browser|if the site)|(verify|verifying|confirm|prove) (that )?you('re| are) (a )?(human|not a (ro)?bot)|are you a (ro)?bot|unusual traffic|press (&|and) hold|complete the (security check|captcha)/i;
const CHALLENGE_MARK = /captcha|turnstile|challenge-(form|platform|running)|cf-chl/i;
const MAP_CLASS = /^(leaflet-container|mapboxgl-map|maplibregl-map|gm-style|ol-viewport)$/;

const isMap = hasClassLike(MAP_CLASS);

/** For a page that was read with its scripts: whether they showed next to nothing, where the site sent a version that needs none. */
export function isBetterWithoutScripts({ document, root }: Outline): boolean {
  if (root.textLength >= NEXT_TO_NO_TEXT) return false;
  const fallbacks = document.elementsNamed("noscript").map(descendantText);
  return fallbacks.some((markup) => markup.replace(/<[^<>]*>|\s+/g, "").length > LITTLE_TEXT);
}

/** For a page whose scripts failed: whether they wrecked a text that the server had sent whole, as a failed hydration does. */
export function isWrecked({ root }: Outline, asSent: () => Outline): boolean {
  return root.textLength < LITTLE_TEXT && asSent().root.textLength > Math.max(LITTLE_TEXT, root.textLength * 4);
}

export function shortcomingsOf({ document, root, leftOut, awaitsScripts, awaitsHover, hasUnreadViewer, bars }: Outline): Note[] {
  if (isBotCheck(document, root)) {
    return [{ text: "This looks like a check for bots, which Lectern does not try to pass. Use another source, or the site's API." }];
  }
  const notes = [...undrawnNotes(root), ...unfinishedNotes(root)];
  const drawn = filterBranches(root, ({ tag, node }) => tag === "canvas" || tag === "svg" || tag === "img" || isMap(node.classes));
  const drawings = drawn.filter(
    (branch) => (branch.tag === "canvas" && !isBesideEditor(branch) && !isSpeck(branch.node)) || isMap(branch.node.classes),
  );
  if (drawings.some(({ node }) => isMap(node.classes))) {
    notes.push({ text: "The page has a map, which Lectern cannot draw. Look for a list of the same places." });
  } else if (drawings.some(({ node }) => root.textLength < SOME_TEXT || Number(node.attr("width")) >= 300)) {
    notes.push({ text: "The page draws on a canvas, which Lectern cannot read. What is drawn there is missing." });
  } else notes.push(...pictureNotes(root, drawn, bars));
  if (leftOut.clipped >= NEXT_TO_NO_TEXT) {
    notes.push({
      text: "Text that lies outside its frame or underneath, as a carousel's other slides do, is left out. The page's controls may bring it in.",
    });
  }
  if (leftOut.blurred > 0) notes.push({ text: "Text that the page blurs past reading is left out." });
  if (leftOut.turned > 0) notes.push({ text: "The back of a card is left out. Hovering over the card, or pressing it, may turn it." });
  if (hasUnreadViewer)
    notes.push({ text: "The page shows a document in a viewer, where it cannot be read. Look for a way to download it." });
  if (awaitsHover)
    notes.push({ text: "Some rows or cards seem to show controls only under the pointer. Hover over their words with web.act." });
  if (awaitsScripts) notes.push({ text: "The page keeps this text out of sight until its scripts have run, and they were not run." });
  const isBlank = root.textLength === 0 && root.controlCount === 0 && notes.length === 0;
  return isBlank ? [{ text: "The page shows no text." }] : notes;
}

/** A code editor draws a miniature of its text, and marks along its scroll bar. */
const isBesideEditor = (canvas: Branch): boolean => closestBranch(canvas, ({ role }) => role === "code") !== null;

function isBotCheck(document: PageDocument, root: Branch): boolean {
  if (root.textLength > SOME_TEXT / 2) return false;
  if (CHALLENGE_WORDS.test(`${document.title} ${textOf(root)}`)) return true;
  const isMarked = (node: PageNode): boolean => ["id", "class", "src"].some((name) => CHALLENGE_MARK.test(node.attr(name) ?? ""));
  return root.textLength < LITTLE_TEXT && root.fieldCount <= 2 && findDescendant(document.root, isMarked) !== null;
}
