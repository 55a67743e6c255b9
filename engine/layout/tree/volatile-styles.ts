// An element's style can change although nothing has happened to it or its ancestors: `li:last-child`, `:checked + label`, `:has()`.
// Each box lists the children that such a selector was tried on, so that a change checks those alone, and only where it can reach.
import { styleOf, type ElementStyle } from "../../css/cascade/element-style.ts";
import type { Element } from "../../dom/element.ts";
import type { Box } from "./box.ts";

/** What a selector's outcome may depend on. The first two reach no further than the subtree of the changed node's parent. */
export const [CHILD_CHANGE, ATTRIBUTE_CHANGE, STATE_CHANGE, ANY_CHANGE] = [1, 2, 4, 8];

/** To a `style` attribute, which bears on its element and that one's descendants alone. */
export const STYLE_CHANGE = 16;

export interface Watched {
  styles: Map<Element, ElementStyle>;
  /** The changes that matter to these, and to any style further down. */
  own: number;
  below: number;
}

function changesThatReach(style: ElementStyle): number {
  if (!style.probes) return 0;
  return CHILD_CHANGE | ATTRIBUTE_CHANGE | STATE_CHANGE | (style.probes.some(({ looksFar }) => looksFar) ? ANY_CHANGE : 0);
}

const watchedOf = (box: Box): Watched => (box.watched ??= { styles: new Map(), own: 0, below: 0 });

export function watchStyle(owner: Box, style: ElementStyle): void {
  const changes = changesThatReach(style);
  if (!changes) return void owner.watched?.styles.delete(style.element);
  watchedOf(owner).styles.set(style.element, style);
  watchedOf(owner).own |= changes;
  for (let box = owner.owner; box && (watchedOf(box).below & changes) !== changes; box = box.owner) watchedOf(box).below |= changes;
}

export function changedStylesUnder(top: Box, changes: number): Element[] {
  const changed: Element[] = [];
  const visit = (box: Box): void => {
    const { watched, hasCurrentChildren, element, tree } = box;
    if (element && !watched) return;
    if (watched && watched.own & changes && hasCurrentChildren) {
      tree.work.nodes += watched.styles.size;
      for (const [child, style] of watched.styles) if (styleOf(child) !== style) changed.push(child);
    }
    if (!element || watched!.below & changes) for (const child of box.lastChildren) visit(child);
  };
  visit(top);
  return changed;
}
