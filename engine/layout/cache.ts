// Every call of a formatting context goes through here, and its answer is kept until something in the box changes.
import type { Content, FormattingContext, IntrinsicWidths, Space } from "./context.ts";
import { FLEX } from "./flex/flex.ts";
import { BLOCK } from "./flow/block.ts";
import { areSameFloats } from "./flow/floats.ts";
import { isVerticalText, VERTICAL_TEXT } from "./flow/vertical.ts";
import { GRID } from "./grid/grid.ts";
import { REPLACED } from "./replaced/replaced.ts";
import { SVG } from "./svg/svg.ts";
import { TABLE } from "./table/table.ts";
import type { Box } from "./tree/box.ts";

const KEPT_ANSWERS = 4;
/**
 * Nested containers that each try a child at two sizes would take exponential time. A box that has been worked out this often
 * since the page last changed gives its latest answer to every further question, so that the whole is linear.
 */
const MAX_PASSES = 48;

/** The answers are in order of use, the latest first. */
export class LayoutCache {
  readonly contents: { space: Space; content: Content }[] = [];
  readonly widths: { height: number | null; widths: IntrinsicWidths }[] = [];
  passes = 0;
  version = 0;
}

export function contextOf(box: Box): FormattingContext {
  const { kind } = box;
  if (kind === "block") return isVerticalText(box) ? VERTICAL_TEXT : BLOCK;
  return kind === "flex" ? FLEX : kind === "grid" ? GRID : kind === "table" ? TABLE : kind === "svg" ? SVG : REPLACED;
}

export function contentIn(box: Box, space: Space): Content {
  const { contents } = (box.cache ??= new LayoutCache());
  for (let at = 0; at < contents.length; at++) if (isSameSpace(contents[at].space, space)) return recall(contents, at).content;
  if (!startPass(box) && contents.length > 0) return contents[0].content;
  return remember(contents, { space, content: contextOf(box).layOut(box, space) }).content;
}

export function intrinsicWidthsOf(box: Box, height: number | null): IntrinsicWidths {
  const { widths } = (box.cache ??= new LayoutCache());
  for (let at = 0; at < widths.length; at++) if (widths[at].height === height) return recall(widths, at).widths;
  if (!startPass(box) && widths.length > 0) return widths[0].widths;
  return remember(widths, { height, widths: contextOf(box).intrinsicWidths(box, height) }).widths;
}

/** False once the box has had its share. */
function startPass({ cache, tree }: Box): boolean {
  if (cache!.version !== tree.version) [cache!.version, cache!.passes] = [tree.version, 0];
  if (++cache!.passes > MAX_PASSES) return false;
  tree.work.passes++;
  return true;
}

function recall<Answer>(answers: Answer[], at: number): Answer {
  const answer = answers[at];
  for (; at > 0; at--) answers[at] = answers[at - 1];
  return (answers[0] = answer);
}

function remember<Answer>(answers: Answer[], answer: Answer): Answer {
  if (answers.unshift(answer) > KEPT_ANSWERS) answers.pop();
  return answer;
}

function isSameSpace(a: Space, b: Space): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.percentHeight === b.percentHeight &&
    a.minHeight === b.minHeight &&
    a.maxHeight === b.maxHeight &&
    a.isOpenAbove === b.isOpenAbove &&
    a.isOpenBelow === b.isOpenBelow &&
    areSameFloats(a.floats, b.floats)
  );
}
