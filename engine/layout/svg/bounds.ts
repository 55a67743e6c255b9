// An element's bounding box and its transform, in user units. https://svgwg.org/svg2-draft/coords.html#BoundingBoxes
// These go by elements and not by boxes, since a `use` may show what has no box.
import { bounded, ORIGIN } from "../../../base/geometry/points.ts";
import { styleOf } from "../../css/cascade/element-style.ts";
import { affinePart, parseTransform } from "../../css/geometry/matrix.ts";
import type { Document } from "../../dom/document.ts";
import { elementById } from "../../dom/element-names.ts";
import type { Element } from "../../dom/element.ts";
import { HTML_NS, MATHML_NS, SVG_NS, XLINK_NS } from "../../dom/namespaces.ts";
import { isElement } from "../../dom/node-types.ts";
import { flatChildren } from "../../dom/slots.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { IDENTITY, isSameSize, mapRect, multiplied, NO_RECT, translated, union, type Affine, type Rect, type Size } from "../geometry.ts";
import { transformOriginOf } from "../position/transforms.ts";
import { lengthIn, svgStyleOf, transformAttributeOf } from "./attributes.ts";
import { boundsOfShape, SHAPES } from "./shapes.ts";
import { TextLayout } from "./text.ts";
import { nestedViewportOf } from "./viewport.ts";

const MAX_DEPTH = 100;
const MAX_VIEWPORTS = 4;

export const GROUPS = new Set(["g", "a", "svg", "switch"]);

export const boundedRect = ({ x, y, width, height }: Rect): Rect => ({
  x: bounded(x),
  y: bounded(y),
  width: bounded(width),
  height: bounded(height),
});

/** Whether it is drawn where it stands, unlike `defs` or a gradient. */
function isDrawn(element: Element): boolean {
  const { localName: name, namespaceURI } = element;
  if (namespaceURI !== SVG_NS || !(SHAPES.has(name) || GROUPS.has(name) || name === "text" || name === "use")) return false;
  return svgStyleOf(element).display !== "none" && applies(element);
}

// https://svgwg.org/svg2-draft/struct.html#ConditionalProcessing
function applies(element: Element): boolean {
  const extensions = element.attr("requiredExtensions")?.trim().split(/\s+/) ?? [];
  return /(^|,)\s*en\b/.test(element.attr("systemLanguage") ?? "en") && extensions.every((each) => each === HTML_NS || each === MATHML_NS);
}

export function drawnChildrenOf(parent: Element): Element[] {
  const children = [...flatChildren(parent)].filter(isElement).filter(isDrawn);
  return parent.localName === "switch" ? children.slice(0, 1) : children;
}

/** A shape with no size at all is not drawn, and adds nothing to its group. */
export function joinedBounds(all: Rect | null, bounds: Rect | null, transform: Affine): Rect | null {
  if (!bounds || (bounds.width === 0 && bounds.height === 0)) return all;
  const mapped = boundedRect(mapRect(transform, bounds));
  return all ? union(all, mapped) : mapped;
}

/** From its own user units to its parent's. The property `transform` wins over the attribute. */
export function svgTransformOf(element: Element, viewport: Size, bounds: () => Rect | null): Affine {
  const style = svgStyleOf(element);
  const [hasOrigin, isOfBounds] = [styleOf(element).cascaded("transform-origin"), style.get("transform-box") !== "view-box"];
  if (!style.has("transform") && !hasOrigin && !isOfBounds) return transformAttributeOf(element);
  const reference = isOfBounds ? (bounds() ?? NO_RECT) : { ...viewport, ...ORIGIN };
  const styled = style.has("transform") ? parseTransform(style.get("transform"), reference) : null;
  const [a, b, c, d, e, f] = styled ? affinePart(styled) : transformAttributeOf(element);
  // Within an `svg`, the initial origin is the corner and not the centre.
  const [left, top] = hasOrigin ? transformOriginOf(style, reference) : [0, 0];
  const [x, y] = [reference.x + left, reference.y + top];
  return translated(multiplied(translated(IDENTITY, x, y), [a, b, c, d, e, f]), -x, -y);
}

const latestOf = perDocument(() => ({ version: -1, bounds: new Bounds() }));

/** It serves until the document changes. */
export function boundsIn(document: Document): Bounds {
  const latest = latestOf(document);
  if (latest.version !== document.contentVersion) [latest.version, latest.bounds] = [document.contentVersion, new Bounds()];
  return latest.bounds;
}

/** It measures each element in a few viewports at most, so that `use` elements cannot multiply the work. */
export class Bounds {
  private readonly known = new WeakMap<Element, { viewport: Size; bounds: Rect | null }[]>();
  private readonly open = new Set<Element>();

  /** Without its own transform. For an `svg`, `viewport` is the one within it. */
  of(element: Element, viewport: Size): Rect | null {
    const answers = this.known.get(element) ?? [];
    const answer = answers.find((each) => isSameSize(each.viewport, viewport)) ?? answers[MAX_VIEWPORTS - 1];
    if (answer || this.open.has(element) || this.open.size >= MAX_DEPTH) return answer?.bounds ?? null;
    this.open.add(element);
    const bounds = this.measure(element, viewport);
    this.open.delete(element);
    this.known.set(element, [...answers, { viewport, bounds }]);
    return bounds;
  }

  private measure(element: Element, viewport: Size): Rect | null {
    const { localName } = element;
    if (SHAPES.has(localName)) return boundsOfShape(element, viewport);
    if (localName === "text") return new TextLayout(element, viewport).boundsOf(element);
    if (localName === "use") return this.measureUse(element, viewport);
    return drawnChildrenOf(element).reduce<Rect | null>((all, child) => this.join(all, child, viewport), null);
  }

  private join(all: Rect | null, element: Element, viewport: Size, use?: Element): Rect | null {
    const inner = element.localName === "svg" || element.localName === "symbol" ? nestedViewportOf(element, viewport, use) : null;
    const bounds = this.of(element, inner?.size ?? viewport);
    return joinedBounds(
      all,
      bounds,
      multiplied(
        svgTransformOf(element, viewport, () => bounds),
        inner?.transform ?? IDENTITY,
      ),
    );
  }

  // https://svgwg.org/svg2-draft/struct.html#UseLayout
  private measureUse(use: Element, viewport: Size): Rect | null {
    const address = use.attr("href") ?? use.getAttributeNS(XLINK_NS, "href");
    const target = address?.startsWith("#") ? elementById(use.treeRoot, address.slice(1)) : null;
    const bounds = target && (target.localName === "symbol" || isDrawn(target)) ? this.join(null, target, viewport, use) : null;
    const [x, y] = ["x", "y"].map((name) => lengthIn(use, name, viewport) ?? 0);
    return joinedBounds(null, bounds, translated(IDENTITY, x, y));
  }
}
