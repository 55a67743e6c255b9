// What can be told of a small drawing that has no words: a verdict, a shape, a width and a colour.
import type { PageNode } from "../page/page-node.ts";
import { findDescendant } from "../page/tree.ts";

const VERDICTS: [RegExp, string][] = [
  [/\b(x|xmark|times|close|cross|no|cancel|ban)\b(?<!twitter x)(?! twitter)/, "✗"],
  [/\b(check|checkmark|tick|yes|done)\b/, "✓"],
  [/\b(minus|dash)\b/, "–"],
];

/** By an icon's name, in words. */
export const verdictOf = (words: string): string | undefined => VERDICTS.find(([pattern]) => pattern.test(words))?.[1];

/** The same for two drawings of one thing, and empty for what is no drawing. */
export function shapeOf(icon: PageNode): string {
  const line = findDescendant(icon, (each) => each.hasAttr("d") || each.hasAttr("points"));
  return line?.attr("d") ?? line?.attr("points") ?? "";
}

/** The percentage, as written, that a page has given a bar or a row of stars for its width. */
export const widthShareOf = (node: PageNode): string | undefined => /(?:^|[;\s])width: ?([\d.]+%)/.exec(node.attr("style") ?? "")?.[1];

/** The colour that an icon or a letter is drawn in. */
export function paintOf(icon: PageNode): string {
  const fill = icon.name === "svg" ? icon.style("fill") : "";
  return fill.startsWith("rgb") && fill !== "rgb(0, 0, 0)" ? fill : icon.style("-webkit-text-fill-color");
}
