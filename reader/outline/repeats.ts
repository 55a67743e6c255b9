// What a page says twice, and a person would write once.
import { isHeard } from "../controls/clickables.ts";
import { likenessOf } from "../page/tree.ts";
import { comparable, hasWords } from "../text/words.ts";
import { closestBranch, findBranch, lineageOf, textOf, visit, type Branch } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { isTicker } from "../visibility/sight.ts";
import { statesRating } from "./ratings.ts";
import { usefulAlt } from "./stand-ins.ts";

/** How many controls may stand between a picture's link and its title's. */
const NEARBY = 8;
const MAX_CARD_LENGTH = 600;
const REPEATED_SHARE = 0.7;
const MIN_VARIANT_WORDS = 10;
const VARIANT_SHARE = 0.8;
const MIN_COPY_LENGTH = 12;
const ORNAMENT = /^[a-z-]+$|\b(icon|avatar|placeholder|background|thumbnail|divider|separator)\b|\barrow$/;

/** A card's picture mostly links to where its title does, and a heading's "¶" to the heading. */
export function dropRepeatedLinks(controls: readonly Control[]): void {
  controls.forEach((link, at) => {
    if (link.kind !== "link" || (link.branch.textLength > 2 && !link.isInPage)) return;
    const hasTwin = (): boolean =>
      controls
        .slice(Math.max(0, at - NEARBY), at + NEARBY + 1)
        .some(
          (other, offset) =>
            isTwin(link, other) && (other.branch.textLength > 0 || (offset < Math.min(at, NEARBY) && !mayActOnItsCard(link, other))),
        );
    if (link.isInPage ? !hasWords(textOf(link.branch, 20)) && isBareAnchor(link) : link.branch.textLength === 0 && hasTwin())
      erase(link.branch);
  });
}

const isTwin = (link: Control, other: Control): boolean =>
  other !== link &&
  other.branch.control === other &&
  link.target !== null &&
  other.target === link.target &&
  !/^javascript:|#$/.test(link.target) &&
  link.node.attr("href") !== "";

/** Each card of a list may have an icon with the one address, and a script that knows which was pressed. */
function mayActOnItsCard({ node, branch }: Control, other: Control): boolean {
  if (!node.document.runsScripts || !isHeard(node) || findBranch(branch, ({ tag }) => tag === "img")) return false;
  const [own, others] = [branch, other.branch].map((each) => lineageOf(each).reverse());
  const apart = own.findIndex((each, at) => each !== others[at]);
  return own.length === others.length && own[apart].textLength > 0 && likenessOf(own[apart].node) === likenessOf(others[apart].node);
}

function isBareAnchor({ branch }: Control): boolean {
  return closestBranch(branch, (each) => each.headingLevel > 0 || each.tag === "dt") !== null || /^[#¶§↩↑^🔗]/u.test(textOf(branch, 20));
}

export function erase(branch: Branch, standIn = ""): void {
  const { linkCount, fieldCount } = branch;
  Object.assign(branch, { control: null, children: [], standIn });
  for (const each of lineageOf(branch)) [each.linkCount, each.fieldCount] = [each.linkCount - linkCount, each.fieldCount - fieldCount];
}

/** An image adds nothing if most of its words stand beside it, or if one word or earlier images have said as much. */
export function dropRepeatedAlts(root: Branch): void {
  const seen = new Set<string>();
  const seenWords = new Set<string>();
  visit(root, (branch) => {
    if (!branch.standIn?.startsWith("![")) return;
    const alt = comparable(usefulAlt(branch.node));
    const words = alt.match(/[\p{L}\p{N}]+/gu) ?? [];
    // A gallery shows one thing from many sides.
    const isVariant =
      words.length >= MIN_VARIANT_WORDS && words.filter((word) => seenWords.has(word)).length >= words.length * VARIANT_SHARE;
    for (const word of words) seenWords.add(word);
    const isSlight = (seen.has(alt) && !statesRating(alt)) || isVariant || (root.textLength > MAX_CARD_LENGTH && ORNAMENT.test(alt));
    // In a table the same small picture, a tick for one, is each cell's content.
    if (isSlight ? !closestBranch(branch, ({ tag }) => tag === "td") : isCaptioned(branch, alt)) branch.standIn = "";
    seen.add(alt);
  });
}

function isCaptioned(image: Branch, alt: string): boolean {
  const around = closestBranch(image, (each) => each.textLength >= alt.length);
  if (!around || around.children.length > MAX_CARD_LENGTH) return false;
  const text = comparable(textOf(around, MAX_CARD_LENGTH));
  const words = alt.match(/[\p{L}\p{N}]{3,}/gu) ?? [alt];
  return around.textLength > MAX_CARD_LENGTH
    ? text.includes(alt)
    : words.filter((word) => text.includes(word)).length >= words.length * REPEATED_SHARE;
}

/** A ticker has copies of its text, to fill the screen as it moves, and may hide them from screen readers. */
export function dropCopies(root: Branch): void {
  visit(root, ({ children, textLength }) => {
    let original: Branch | null = null;
    for (const child of children) {
      if (typeof child === "string" || child.textLength === 0) continue;
      if (original && isCopy(child, original)) erase(child);
      else original = child;
    }
    return textLength > MIN_COPY_LENGTH;
  });
}

const isCopy = (branch: Branch, original: Branch): boolean =>
  branch.textLength === original.textLength &&
  branch.textLength > MIN_COPY_LENGTH &&
  branch.controlCount === 0 &&
  (branch.node.attr("aria-hidden") === "true" || isTicker(branch.node) || isTicker(branch.parent!.node)) &&
  textOf(branch) === textOf(original);
