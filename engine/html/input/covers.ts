// What stands between a pointer and an element.
import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { clamp } from "../../layout/geometry.ts";
import { boxOf, elementsAt, frameOwnerOf, rectOf, viewportOf } from "../../layout/queries.ts";
import { paintOrderOf } from "../../layout/view/paint-order.ts";
import { isInert, modalDialogsOf } from "../focus/focusable.ts";
import { centreOf } from "./aim.ts";

/**
 * The modal dialog or the `inert` element that shuts it off, or else what takes the pointer in front of it, the frontmost first.
 * An element that is off the screen is taken to be at the nearest point on it. The same follows for each frame round it.
 */
export function coversOf(element: Element): Element[] {
  const owner = frameOwnerOf(element.nodeDocument);
  return [...(owner ? coversOf(owner) : []), ...coversInDocument(element)];
}

function coversInDocument(element: Element): Element[] {
  const document = element.nodeDocument;
  const ancestry = flatAncestry(element);
  const modal = modalDialogsOf(document).at(-1);
  if (isInert(element)) return [modal && !ancestry.includes(modal) ? modal : ancestry.find((each) => each.hasAttr("inert"))!];
  const box = document.scriptingEnabled ? boxOf(element) : null;
  if (!box) return [];
  const [{ x, y }, { width, height }] = [centreOf(rectOf(element)), viewportOf(document)];
  const stack = elementsAt(document, { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) }, { skipsText: true });
  const others = stack.filter((each) => !ancestry.includes(each) && !flatAncestry(each).includes(element));
  if (others.length === 0) return [];
  const order = paintOrderOf(box.tree.root!);
  const own = order.indexOf(box);
  return own < 0 ? [] : others.filter((each) => order.indexOf(boxOf(each)!, own) > own);
}
