// What a sheet writes before or after an element. Much of it is ornament, or a letter that an icon font draws as a picture.
import type { Generated, PageNode } from "../page/page-node.ts";
import { hasWords, isPlainNumber, withoutNoise } from "../text/words.ts";
import type { Branch } from "../tree/branch.ts";
import { backgroundOf } from "../visibility/grounds.ts";
import { showsGenerated, type Sight } from "../visibility/sight.ts";
import { shownOfStrip } from "./drums.ts";
import { isEcho } from "./echoes.ts";
import { isFigure } from "./figures.ts";

export const ICON_FONT = /icon|awesome|symbols|glyph|icomoon|fontello/i;
const PUNCTUATION = /^[\s,:;()*%\p{Sc}]+$/u;
const SEPARATOR = /^[\s/|·•–—−+×°-]+$/;
const SIGN = /^[−+-] ?$/;
const VERDICT = /^([\s✓✔✗✘★☆]\ufe0f?)+$/;
const CROSS = /^\s*[✗✘✕✖❌]\ufe0f?\s*$/;

/** With a space on either side, if it is set apart. */
export function generatedWords(generated: Generated, owner: Branch, sight: Sight): string {
  const text = shownOfStrip(withoutNoise(generated.text), generated, owner.node);
  if (SEPARATOR.test(text)) return separatorFor(text, generated, owner, sight);
  if (owner.tag === "li" && owner.parent?.tag === "ol" && owner.children.length === 0 && isPlainNumber(text)) owner.marker ??= text;
  if (!saysSomething(text, generated, owner) || !showsGenerated(generated, owner.node, sight) || isEcho(generated, owner.node)) return "";
  const isApart =
    generated.style("display") !== "inline" ||
    ["margin-left", "margin-right", "padding-left", "padding-right"].some((side) => parseFloat(generated.style(side)) > 1);
  return (isApart && hasWords(text)) || CROSS.test(text) ? ` ${text} ` : text;
}

/** Beside a figure it may be a sign, a range or a ratio, and in code it marks a changed line. Elsewhere it only keeps two words apart. */
function separatorFor(text: string, generated: Generated, { node, tag, flow, keepsLines }: Branch, sight: Sight): string {
  const isSign =
    SIGN.test(text) && tag !== "a" && tag !== "li" && (keepsLines || (isFigure(node) && generated.style("display") === "inline"));
  if (isSign) return showsGenerated(generated, node, sight) ? text : "";
  if (flow === "block" || keepsLines || generated.style("display") !== "inline" || !showsGenerated(generated, node, sight)) return "";
  return tag !== "a" && tag !== "li" && isFigure(node) ? text : " ";
}

function saysSomething(text: string, generated: Generated, { node, tag, parent, keepsLines }: Branch): boolean {
  if (!text) return false;
  if (!hasWords(text))
    return (
      tag === "q" ||
      (PUNCTUATION.test(text) && generated.style("display") === "inline") ||
      (VERDICT.test(text) && isEmpty(node)) ||
      (CROSS.test(text) && tag === "li")
    );
  // The number of a line of code, or of an item that Markdown numbers.
  if (isPlainNumber(text) && (keepsLines || (tag === "li" && parent?.tag === "ol"))) return false;
  // A count on a badge.
  if (isPlainNumber(text) && generated.style("position") === "absolute" && backgroundOf(generated)[3] > 0) return true;
  const family = generated.style("font-family");
  return !ICON_FONT.test(family) && !(/^"."$/u.test(generated.style("content")) && family !== node.style("font-family"));
}

/** A tick beside words is a bullet. Alone in a cell, it is the answer, and so is a cross before an item. */
const isEmpty = (node: PageNode): boolean => node.children().every((child) => typeof child === "string" && !/\S/.test(child));
