// A tick or a cross often has no element of its own: a sheet draws it, as a letter of an icon font, a picture or two borders.
import { hasClassLike } from "../../base/class-lists.ts";
import { fileNameOf, inWords } from "../controls/icons.ts";
import type { PageNode, Styled } from "../page/page-node.ts";
import { verdictOf } from "../text/verdicts.ts";
import { PRIVATE_LETTER } from "../text/words.ts";
import { isBranch } from "../tree/branch.ts";
import type { Peers } from "./peers.ts";

export interface Mark {
  /** The same for two that are drawn alike. */
  key: string;
  verdict: string | undefined;
}

/** What the letters of the commonest fonts draw. */
const LETTERS: [font: RegExp, ticks: string, crosses: string][] = [
  [/awesome/i, "\uf00c\uf058\uf05d\uf14a", "\uf00d\uf057\uf05c\uf05e"],
  [/material/i, "\ue5ca\ue876\ue86c", "\ue5cd\ue14c\ue5c9"],
  [/glyphicons/i, "\ue013\ue084\ue089", "\ue014\ue083\ue088"],
  [/dashicons/i, "\uf147\uf12a", "\uf158\uf335\uf153"],
];

const namesCross = hasClassLike(/(^|[-_])(no|cross|excluded|not[-_]included|unavailable|false)$/i);
const namesTick = hasClassLike(/(^|[-_])(yes|check|checkmark|tick|included|true)$/i);
const verdictInClasses = ({ classes }: PageNode): string | undefined => (namesCross(classes) ? "✗" : namesTick(classes) ? "✓" : undefined);

export function markOn(node: PageNode): Mark | null {
  const mark = generatedMarkOn(node) ?? (node.name === "li" ? bulletOf(node) : letterIn(ownTextOf(node), node)) ?? pictureOn(node);
  return mark && { key: mark.key, verdict: mark.verdict ?? verdictInClasses(node) };
}

function generatedMarkOn(node: PageNode): Mark | null {
  const generated = node.generated("before") ?? (node.name === "li" ? null : node.generated("after"));
  return generated && (letterIn(generated.text, generated) ?? pictureIn(generated, "content") ?? drawingOn(generated));
}

function ownTextOf(node: PageNode): string {
  const texts = node.children().filter((child) => typeof child === "string");
  return texts.join("");
}

function pictureOn(node: PageNode): Mark | null {
  if (node.name === "img") return pictureAt(node.attr("src"));
  return node.mayPaint || node.mayConceal ? drawingOn(node) : null;
}

function letterIn(text: string, styled: Styled): Mark | null {
  const letter = text.trim();
  if (letter.length !== 1 || !PRIVATE_LETTER.test(letter)) return null;
  const [, ticks, crosses] = LETTERS.find(([font]) => font.test(styled.style("font-family"))) ?? [];
  return { key: letter, verdict: ticks?.includes(letter) ? "✓" : crosses?.includes(letter) ? "✗" : undefined };
}

function bulletOf(item: PageNode): Mark | null {
  const marker = item.marker?.trim() ?? "";
  const verdict = /^[✓✔✅]/.test(marker) ? "✓" : /^[✗✘✕✖❌]/.test(marker) ? "✗" : undefined;
  return verdict ? { key: verdict, verdict } : pictureIn(item, "list-style-image");
}

function drawingOn(box: Styled): Mark | null {
  if (box.style("visibility") !== "visible") return null;
  return pictureIn(box, "background-image") ?? pictureIn(box, "mask-image") ?? (isBorderTick(box) ? { key: "✓", verdict: "✓" } : null);
}

const pictureIn = (box: Styled, property: string): Mark | null => pictureAt(/^url\("(.*)"\)/.exec(box.style(property))?.[1]);

const pictureAt = (address: string | null | undefined): Mark | null =>
  address ? { key: address, verdict: verdictOf(inWords(fileNameOf(address))) } : null;

/** A corner with one long side, turned by an eighth. With equal sides it is an arrow. */
function isBorderTick(box: Styled): boolean {
  if (box.style("border-bottom-width") === "0px" || box.style("border-top-width") !== "0px") return false;
  const [width, height] = ["width", "height"].map((side) => parseFloat(box.style(side)));
  return /rotate\(-?45deg\)|^matrix\(0\.707/.test(box.style("transform")) && Math.max(width / height, height / width) >= 1.4;
}

/** For a list of plain text. Tells whether its items have bullets of two kinds. */
export function markBullets({ members, parts }: Peers): boolean {
  const marks = members.map(({ node, children: [first] }) => {
    const isEmptyBox = isBranch(first) && first.textLength === 0 && first.tag !== "img" && !first.standIn;
    return markOn(node) ?? (isEmptyBox ? markOn(first.node) : null);
  });
  const kinds = [...new Set(marks.map((mark) => mark?.key))];
  if (kinds.length !== 2 || kinds.includes(undefined) || (members.length === 2 && !marks.every((mark) => mark!.verdict))) return false;
  marks.forEach((mark, at) => (parts[at][0]!.lead = mark!.verdict ?? `(icon ${kinds.indexOf(mark!.key) + 1})`));
  return true;
}
