// A card is often made one link by an empty one that is stretched over it. Its heading then stands for that, as if the link were round it.
import { authoredName } from "../controls/accessible-name.ts";
import { pixelsOf } from "../page/pixels.ts";
import { type Branch, findBranch, lineageOf } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { isOutOfFlow } from "../visibility/values.ts";

const MAX_CARD_LENGTH = 600;
/** In pixels, and of the card's width. */
const [LEAST_WIDTH, LEAST_SHARE] = [100, 0.9];

/** `controls` may include some that have since been taken out of the outline. */
export function moveStretchedLinks(controls: readonly Control[]): void {
  for (const link of controls) {
    const card = link.branch.parent;
    if (link.branch.control !== link || !card || card.textLength > MAX_CARD_LENGTH || !isStretched(link)) continue;
    const title = findBranch(card, isTitle);
    if (!title || !covers(link, card)) continue;
    const face = title.wrap(0, title.children.length);
    [face.control, link.branch.control] = [{ ...link, branch: face }, null];
    link.branch.addUp();
    for (let each: Branch | null = face; each && each !== card.parent; each = each.parent) each.addUp();
    for (const each of lineageOf(card.parent)) each.linkLength += face.textLength;
  }
}

const isTitle = ({ headingLevel, textLength, controlCount }: Branch): boolean => headingLevel > 0 && textLength > 0 && controlCount === 0;

const isStretched = ({ kind, node, branch }: Control): boolean =>
  kind === "link" &&
  branch.node === node &&
  branch.textLength === 0 &&
  branch.branches.length === 0 &&
  isOutOfFlow(node) &&
  !authoredName(node);

/** Its values mostly tell, which takes no layout. */
function covers({ node }: Control, card: Branch): boolean {
  if (node.style("width") === "100%" || (node.style("left") === "0px" && node.style("right") === "0px")) return true;
  return pixelsOf(node, "width") >= LEAST_WIDTH && node.rectangle.width >= card.node.rectangle.width * LEAST_SHARE;
}
