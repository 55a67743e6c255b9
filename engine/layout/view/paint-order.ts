// https://drafts.csswg.org/css2/#painting-order
import { modalDialogsOf } from "../../html/focus/focusable.ts";
import type { Box } from "../tree/box.ts";
import { inOrder } from "../tree/items.ts";

/** Null for `auto`, and where the property does not apply. */
function zIndexOf(box: Box): number | null {
  const applies = box.isPositioned || (box.kind !== "text" && box.parent?.hasItems);
  return applies && box.style.get("z-index") !== "auto" ? box.style.number("z-index") : null;
}

function isStackingContext(box: Box): boolean {
  const { style, kind } = box;
  if (kind === "text" || kind === "svg-part" || style.isAnonymous) return false;
  if (zIndexOf(box) !== null || style.position === "fixed" || style.position === "sticky" || box.containsFixed) return true;
  return (
    style.number("opacity") < 1 ||
    style.has("clip-path") ||
    style.get("isolation") === "isolate" ||
    style.get("mix-blend-mode") !== "normal"
  );
}

/** An `svg` whose parts cannot show outside it. */
export const isClosedPicture = (box: Box): boolean => box.kind === "svg" && box.clipsX && box.clipsY;

/** Every box from this one down, the one at the back first. The parts of a closed picture are left out, unless it is the root. */
export function paintOrderOf(root: Box): Box[] {
  const painter = new Painter(root);
  painter.paintContext(root);
  const ranks = new Map(modalDialogsOf(root.tree.document).map((dialog, rank) => [dialog, rank]));
  const rankOf = ({ element }: Box): number => ranks.get(element!) ?? ranks.size;
  // One layer may hold another, which then comes after it.
  while (painter.topLayer.length > 0) {
    for (const box of painter.topLayer.splice(0).sort((a, b) => rankOf(a) - rankOf(b))) painter.paintContext(box);
  }
  return painter.painted;
}

/** A positioned box or a stacking context, which its enclosing context paints apart from the flow. */
interface Layer {
  readonly zIndex: number;
  boxes: Box[];
}

class Painter {
  painted: Box[] = [];
  readonly topLayer: Box[] = [];
  private readonly root: Box;

  constructor(root: Box) {
    this.root = root;
  }

  paintContext(box: Box): void {
    const layers: Layer[] = [];
    const flow = this.paintFlow(box, layers).slice(1);
    layers.sort((a, b) => a.zIndex - b.zIndex);
    const groups = [[box], ...layers.filter(({ zIndex }) => zIndex < 0).map(({ boxes }) => boxes), flow];
    for (const { zIndex, boxes } of layers) if (zIndex >= 0) groups.push(boxes);
    for (const group of groups) for (const each of group) this.painted.push(each);
  }

  /** The box and what is in its flow: blocks, then floats, then what is on lines. */
  private paintFlow(top: Box, layers: Layer[]): Box[] {
    const [blocks, floats, inlines]: Box[][] = [[top], [], []];
    const visit = (parent: Box): void => {
      if (isClosedPicture(parent) && parent !== this.root) return;
      for (const box of parent.hasItems ? inOrder(parent.children) : parent.children) {
        if (box.isInTopLayer) this.topLayer.push(box);
        else if (box.isPositioned || isStackingContext(box)) this.addLayer(box, layers);
        else if (box.float || parent.hasItems || (box.isInlineLevel && box.isContainer)) {
          for (const each of this.paintFlow(box, layers)) (box.float ? floats : inlines).push(each);
        } else {
          const isOnLines = box.kind === "inline" ? box.children.every((child) => child.isInlineLevel) : box.isInlineLevel;
          (isOnLines || box.natural ? inlines : blocks).push(box);
          visit(box);
        }
      }
    };
    visit(top);
    return blocks.concat(floats, inlines);
  }

  private addLayer(box: Box, layers: Layer[]): void {
    const layer: Layer = { zIndex: zIndexOf(box) ?? 0, boxes: [] };
    layers.push(layer);
    if (!isStackingContext(box)) return void (layer.boxes = this.paintFlow(box, layers));
    const outer = this.painted;
    this.painted = layer.boxes;
    this.paintContext(box);
    this.painted = outer;
  }
}
