// https://drafts.csswg.org/cssom-view/#dom-document-caretpositionfrompoint
import type { Point } from "../../../base/geometry/points.ts";
import { Document } from "../../dom/document.ts";
import { isElement, isShadowRoot, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { pointBefore, type Point as Boundary } from "../../dom/ranges/boundary.ts";
import { Range } from "../../dom/ranges/range.ts";
import type { Text } from "../../dom/text.ts";
import { following, isShadowIncludingInclusiveAncestor } from "../../dom/tree.ts";
import { bottomOf, rightOf, type Rect } from "../../layout/geometry.ts";
import { elementsAt, rectOf, textRectsOf } from "../../layout/queries.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { DOMRect } from "./dom-rect.ts";

/** A step to another line counts for more than any along one. */
const LINE_WEIGHT = 1e6;

export class CaretPosition extends PlatformObject {
  readonly offsetNode: Node;
  readonly offset: number;

  constructor({ node, offset }: Boundary) {
    super();
    this.offsetNode = node;
    this.offset = offset;
  }

  getClientRect(): DOMRect | null {
    const { offsetNode: node, offset } = this;
    const rect = isText(node) ? textRectsOf(node, offset, offset)[0] : isElement(node) ? rectOf(node) : null;
    return rect ? new DOMRect(rect.x, rect.y, 0, rect.height) : null;
  }
}

export class CaretFromPointPartial extends Document {
  caretPositionFromPoint(x: number, y: number, { shadowRoots = [] }: { shadowRoots?: Node[] }): CaretPosition | null {
    const caret = caretAt(this, { x, y }, shadowRoots);
    return caret && new CaretPosition(caret);
  }

  caretRangeFromPoint(x: number, y: number): Range | null {
    const caret = caretAt(this, { x, y }, []);
    return caret && new Range(caret);
  }
}

function caretAt(document: Document, point: Point, openRoots: Node[]): Boundary | null {
  const [element] = elementsAt(document, point);
  if (!element) return null;
  let [nearest, least]: [Text | null, number] = [null, Infinity];
  for (let node: Node | null = element; node && least > 0; node = following(node, element)) {
    for (const rect of isText(node) ? textRectsOf(node) : []) {
      if (distanceTo(rect, point) < least) [nearest, least] = [node as Text, distanceTo(rect, point)];
    }
  }
  let caret: Boundary = nearest ? { node: nearest, offset: offsetAt(nearest, point) } : { node: element, offset: 0 };
  for (let root = caret.node.treeRoot; isShadowRoot(root); root = root.host.treeRoot) {
    if (openRoots.some((each) => isShadowIncludingInclusiveAncestor(root, each))) break;
    caret = pointBefore(root.host);
  }
  return caret;
}

function distanceTo(rect: Rect, { x, y }: Point): number {
  return Math.max(rect.y - y, y - bottomOf(rect) + 1, 0) * LINE_WEIGHT + Math.max(rect.x - x, x - rightOf(rect), 0);
}

/** Before the first character whose middle is past the point. */
function offsetAt(text: Text, point: Point): number {
  const line = textRectsOf(text).reduce((best, each) => (distanceTo(each, point) < distanceTo(best, point) ? each : best));
  let [low, high] = [0, text.data.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    // A space that has collapsed goes with what follows it.
    const rect = textRectsOf(text, middle, middle + 1)[0] ?? textRectsOf(text, middle, high)[0];
    const isBefore = rect && (rect.y < line.y || (rect.y === line.y && rect.x + rect.width / 2 <= point.x));
    if (isBefore) low = middle + 1;
    else high = middle;
  }
  return text.data.codePointAt(low - 1)! > 0xffff ? low - 1 : low;
}
