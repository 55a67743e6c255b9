// A box in a line of text may hold blocks, as a badge or a fraction does. The sentence goes on after it all the same.
import { hasWords, isOneTerm } from "../text/words.ts";
import { type Branch, hasOwnText, isBranch, textOf, hasContent } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";

const MAX_LENGTH = 60;

const isSmallBox = (box: Branch): boolean => box.flow === "spaced" && box.holdsBlocks && box.textLength <= MAX_LENGTH && !isCell(box);
const filledIn = ({ branches }: Branch): Branch[] => branches.filter((each) => hasContent(each) || each.standIn);

/** Two short terms, one over the other, with a rule between them. Call once a branch's content is known. */
export function writeFraction(box: Branch): void {
  if (!isSmallBox(box) || box.controlCount > 0 || hasOwnText(box)) return;
  const parts = filledIn(box);
  if (parts.length !== 2 || !parts.every((part) => part.flow === "block" && !part.holdsBlocks && part.textLength > 0)) return;
  const terms = parts.map((part) => textOf(part));
  const hasRule = parts[0].node.style("border-bottom-width") !== "0px" || parts[1].node.style("border-top-width") !== "0px";
  if (!hasRule || terms.some((term) => /\p{L}{3}/u.test(term))) return;
  box.children = parts.flatMap((part, at) => {
    part.flow = "inline";
    const isSignedBelow = at > 0 && /^[-+−±]/.test(terms[at]);
    const term = isOneTerm(terms[at]) && !isSignedBelow ? [part] : ["(", part, ")"];
    return at > 0 ? ["/", ...term] : term;
  });
  box.recount();
}

/** Keeps the boxes that hold one line within the words round them. Call once a branch's content is known. */
export function keepInSentence(branch: Branch): void {
  if (!branch.children.some((child) => !isBranch(child) && hasWords(child))) return;
  const boxes = branch.branches.filter((box) => isSmallBox(box) && holdsOneLine(box));
  boxes.forEach(flatten);
  if (boxes.length > 0) branch.recount();
}

function holdsOneLine(box: Branch): boolean {
  if (box.headingLevel || /^(ul|ol|dl|table|pre|blockquote)$/.test(box.tag)) return false;
  if (!box.holdsBlocks) return true;
  const filled = filledIn(box);
  return filled.length + Number(hasOwnText(box)) <= 1 && filled.every(holdsOneLine);
}

function flatten(box: Branch): void {
  if (box.flow === "block") box.flow = "spaced";
  if (box.holdsBlocks) box.branches.forEach(flatten);
  box.holdsBlocks = false;
}
