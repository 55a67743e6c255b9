// What is drawn at a point of a copied document.
import { addToGroup } from "../../../base/groups.ts";
import type { Layer, PageNode, Rectangle } from "../../../reader/page/page-node.ts";
import { closestNode } from "../../../reader/page/tree.ts";
import type { CopiedNode } from "./copied-node.ts";

const BAND_PX = 512;
/** A taller box is tried for every point. */
const MAX_BANDS = 8;

interface Boxes {
  rectangleOf(box: number): Rectangle;
  linesOf(box: number): Rectangle[];
}

const holds = ({ x, y, width, height }: Rectangle, left: number, top: number): boolean =>
  left >= x && left < x + width && top >= y && top < y + height;

export class Layers {
  readonly #boxes: Boxes;
  readonly #owners: readonly (CopiedNode | undefined)[];
  readonly #paintOrders: readonly number[];
  readonly #bands = new Map<number, number[]>();
  readonly #tall: number[] = [];
  readonly #ranks: number[] = [];

  constructor(boxes: Boxes, owners: readonly (CopiedNode | undefined)[], paintOrders: readonly number[]) {
    [this.#boxes, this.#owners, this.#paintOrders] = [boxes, owners, paintOrders];
    owners.forEach((owner, box) => {
      if (!owner) return;
      const { y, height } = boxes.rectangleOf(box);
      const [first, last] = [Math.floor(y / BAND_PX), Math.floor((y + height) / BAND_PX)];
      if (last - first >= MAX_BANDS) return void this.#tall.push(box);
      for (let band = first; band <= last; band++) addToGroup(this.#bands, band, box);
    });
  }

  /** The frontmost first. Within one of Chromium's layers, text is over backgrounds. */
  at(x: number, y: number): Layer[] {
    const isText = (box: number): boolean => this.#owners[box]!.box !== box;
    const isDrawn = (box: number): boolean => {
      const owner = this.#owners[box]!;
      if (!holds(this.#boxes.rectangleOf(box), x, y) || owner.style("visibility") !== "visible") return false;
      return (!isText(box) || this.#boxes.linesOf(box).some((line) => holds(line, x, y))) && !isCutOff(owner, x, y);
    };
    return [...(this.#bands.get(Math.floor(y / BAND_PX)) ?? []), ...this.#tall]
      .filter(isDrawn)
      .map((box) => ({ box, rank: (this.#ranks[box] ??= this.#rankOf(box)) }))
      .sort((a, b) => b.rank - a.rank || Number(isText(b.box)) - Number(isText(a.box)) || b.box - a.box)
      .map(({ box }) => {
        const owner = this.#owners[box]!;
        return {
          node: owner.name.startsWith("::") ? owner.parent! : owner,
          kind: isText(box) ? "text" : "box",
          rectangle: this.#boxes.rectangleOf(box),
          style: (property) => owner.style(property),
          animates: (property) => owner.animates(property),
        };
      });
  }

  /** Chromium lists a layer with a negative `z-index` after its stacking context, but paints it between that one's ground and its content. */
  #rankOf(box: number): number {
    const [owner, order] = [this.#owners[box]!, this.#paintOrders[box]];
    const orderOf = (node: PageNode): number => this.#paintOrders[(node as CopiedNode).box] ?? Infinity;
    const sunk = closestNode(owner, (each) => each.style("z-index")[0] === "-" && each.style("position") !== "static");
    const context = sunk && closestNode(sunk.parent, (each) => orderOf(each) < orderOf(sunk));
    if (context) return orderOf(context) - 0.5 + order / (4 * this.#paintOrders.length);
    // The body's background is the canvas's.
    const above = closestNode(owner.parent, (each) => (each as CopiedNode).box >= 0);
    const isGround = owner.box === box && (owner.name === "body" || !above || orderOf(above) !== order);
    return isGround ? order - 0.75 : order;
  }
}

function isCutOff(node: PageNode, x: number, y: number): boolean {
  for (let frame = node.container; frame && frame.name !== "body" && frame.name !== "html"; frame = frame.container) {
    if (frame.style("overflow-y") !== "visible" && !holds(frame.rectangle, x, y)) return true;
  }
  return false;
}
