// Where on the screen a person puts the pointer, to reach an element or some of its words.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { computedValue, isRendered } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isElement, isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { Range } from "../../dom/ranges/range.ts";
import { flatChildren, flatParent } from "../../dom/slots.ts";
import type { Text } from "../../dom/text.ts";
import { childrenOf } from "../../dom/tree.ts";
import { moved, type Rect } from "../../layout/geometry.ts";
import { rectOf, rectsOf, textRectsOf } from "../../layout/queries.ts";
import { isEditable } from "../editing/editable.ts";
import { mayScriptListen } from "./listening.ts";
import { pointerOf } from "./pointer-state.ts";

export interface Aim {
  /** What gets the events, whatever layout says is at the point. */
  readonly element: Element;
  /** Whose middle the pointer goes to, if not the element's. */
  readonly box?: Element;
  /** From that middle. */
  readonly offset?: Point;
  /** As much of the words as one text node holds. */
  readonly words?: Range;
}

export function aimAt(element: Element, words?: string, offset?: Point): Aim {
  if (offset) return { element, offset };
  const range = words === undefined ? undefined : rangeOfWords(element, words);
  if (range) return { element: flatParent(range.startContainer) ?? element, words: range };
  if (words !== undefined) return { element };
  const face = innermostFace(element);
  return element.hasActivationBehavior() || !showsText(element) ? { element: face, box: element } : { element: face };
}

/** Pages reckon where a thing would land from its middle. */
export function aimAtMiddle(element: Element, words?: string, offset?: Point): Aim {
  return { ...aimAt(element, words, offset), box: element };
}

/** In the viewport. Measuring takes time, and only a script, a slider or an image button's server could tell. */
export function pointOf({ element, box = element, offset, words }: Aim): Point {
  if (!mayScriptListen(element) && !takesPlace(element) && !pointerOf(element.nodeDocument).grip) return ORIGIN;
  if (offset) return centreOf(moved(rectOf(box), offset.x, offset.y));
  const lines = words ? textRectsOf(words.startContainer as Text, words.startOffset, words.endOffset) : [];
  const rects = [...lines, ...rectsOf(box), ...rectsOf(element)];
  const rect = rects.find(({ width, height }) => width > 0 && height > 0) ?? rects[0];
  return rect ? centreOf(rect) : ORIGIN;
}

const takesPlace = (element: Element): boolean => isHtml(element, "input") && (element.type === "image" || element.type === "range");

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) });

const showsText = (node: Node): boolean => (isText(node) || (isElement(node) && isRendered(node))) && /\S/.test(node.textContent!);

/** A person aims at the words, or at the one icon. The listener may be on those, or may ask whether they are the event's target. */
function innermostFace(element: Element): Element {
  const mayEnterControl = !element.hasActivationBehavior() && showsText(element);
  for (let at = element; ;) {
    const children = at.localName === "svg" || at.localName === "select" ? [] : childrenOf(at);
    const [only, other] = children.filter(children.some(showsText) ? showsText : (child) => liesInMiddle(child, element));
    if (other || !isElement(only) || !takesPointer(only) || (only.hasActivationBehavior() && !mayEnterControl)) return at;
    at = only;
  }
}

/** Measuring takes time, and only a script could tell. */
function liesInMiddle(node: Node, box: Element): boolean {
  if (!isElement(node) || !mayScriptListen(node)) return false;
  const { x, y } = centreOf(rectOf(box));
  return rectsOf(node).some((rect) => x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height);
}

/** Not a ripple that lets it through, a tooltip or a text for screen readers. */
const takesPointer = (element: Element): boolean =>
  computedValue(element, "pointer-events") !== "none" &&
  computedValue(element, "visibility") === "visible" &&
  computedValue(element, "clip") === "auto";

/** Case and spaces do not count. Whole words come before part of one. */
function rangeOfWords(element: Element, words: string): Range | undefined {
  const texts = isEditable(element) ? drawnTexts(element) : flatChildren(element).filter(isText);
  const letters = [...words.replace(/\s/g, "")].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&")).join(String.raw`\s*`);
  const all = texts.map(({ data }) => data).join("");
  const whole = String.raw`(?<![\p{L}\p{N}])${letters}(?![\p{L}\p{N}])`;
  const found = new RegExp(whole, "u").exec(all) ?? new RegExp(whole, "iu").exec(all) ?? new RegExp(letters, "iu").exec(all);
  if (!found) return undefined;
  let offset = found.index;
  const node = texts.find(({ data }) => offset < data.length || ((offset -= data.length), false));
  return node && new Range({ node, offset }, { node, offset: Math.min(offset + found[0].length, node.data.length) });
}

function drawnTexts(element: Element): Text[] {
  const texts: Text[] = [];
  const pending: Node[] = [element];
  for (let node; (node = pending.pop());) {
    if (isText(node)) texts.push(node);
    else if (isElement(node) && isRendered(node)) for (const child of flatChildren(node).toReversed()) pending.push(child);
  }
  return texts;
}
