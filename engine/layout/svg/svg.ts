// An `svg` element is sized as an image is, and each part within it has the upright rectangle around it as its box.
// https://svgwg.org/svg2-draft/coords.html#SizingSVGInCSS
import type { Element } from "../../dom/element.ts";
import { SVG_NS } from "../../dom/namespaces.ts";
import { Placement, type Content, type FormattingContext, type Space } from "../context.ts";
import { clamp, IDENTITY, mapPoint, mapRect, multiplied, NO_RECT, type Affine, type Rect, type Size } from "../geometry.ts";
import { untilChanged } from "../memo.ts";
import { DEFAULT_OBJECT_SIZE, type NaturalSize } from "../replaced/natural-size.ts";
import { REPLACED } from "../replaced/replaced.ts";
import { sizingOf } from "../sizing.ts";
import { ratioOf } from "../style/aspect-ratio.ts";
import type { Box, BoxKind } from "../tree/box.ts";
import { lengthIn } from "./attributes.ts";
import { boundedRect, boundsIn, type Bounds, drawnChildrenOf, GROUPS, joinedBounds, svgTransformOf } from "./bounds.ts";
import { TextLayout } from "./text.ts";
import { nestedViewportOf, viewBoxOf, viewportIn } from "./viewport.ts";

export const SVG: FormattingContext = {
  intrinsicWidths: (box, height) => REPLACED.intrinsicWidths(box, height),
  layOut: (box, space) => new SvgContent(box, space),
};

export function isOutermost({ localName, parentElement }: Element): boolean {
  return localName === "svg" && (parentElement?.namespaceURI !== SVG_NS || parentElement.localName === "foreignObject");
}

export const isSvgPart = (element: Element): boolean => element.namespaceURI === SVG_NS && !isOutermost(element);

export const svgKindOf = ({ natural, source }: Box): BoxKind =>
  natural ? "svg" : source.localName === "foreignObject" ? "block" : "svg-part";

/** Whether a pointer within its box counts as on it. A group or a text has no area of its own, and nor has a shape that is not filled. */
export function svgPartTakesPointer({ source: { localName }, style }: Box): boolean {
  if (GROUPS.has(localName) || localName === "text") return false;
  return style.has("fill") || localName === "image" || /all|fill|bounding-box|^visible$/.test(style.get("pointer-events"));
}

export function naturalSizeOfSvg(element: Element): NaturalSize | null {
  if (!isOutermost(element)) return null;
  const [width, height] = ["width", "height"].map((name) => (element.attr(name)?.includes("%") ? null : lengthIn(element, name, NO_RECT)));
  const view = viewBoxOf(element);
  const ratio = ratioOf(width ?? 0, height ?? 0) ?? (view && ratioOf(view.width, view.height));
  const fillsWidth = width === null && height === null && ratio !== null;
  const byRatio = ratio && height ? height * ratio : null;
  return {
    width: Math.max(0, width ?? byRatio ?? DEFAULT_OBJECT_SIZE.width),
    height: Math.max(0, height ?? DEFAULT_OBJECT_SIZE.height),
    ratio,
    fillsWidth,
  };
}

/** What a part came to in one viewport: its bounding box, and the transform to its parent's user units. */
interface Measured {
  readonly viewport: Size;
  readonly bounds: Rect | null;
  readonly transform: Affine;
}

const keptFor = untilChanged((): { shape: Measured | null; drawn: Set<Element> | null } => ({ shape: null, drawn: null }));

/** Its parts move nothing else, and most are icons that nobody looks into. So they are placed when first asked for. */
class SvgContent implements Content {
  readonly height: number;
  readonly firstBaseline = null;
  readonly lastBaseline = null;
  private readonly box: Box;
  private readonly viewport: Rect;
  private parts: Placement[] | null = null;

  constructor(box: Box, { width, minHeight, maxHeight }: Space) {
    this.box = box;
    this.height = box.natural!.height;
    this.viewport = { x: 0, y: 0, width, height: clamp(this.height, minHeight, maxHeight) };
  }

  get placements(): Placement[] {
    return (this.parts ??= new SvgLayout(this.box, this.viewport).placements);
  }
}

class SvgLayout {
  readonly placements: Placement[] = [];
  private readonly bounds: Bounds;

  constructor(box: Box, viewport: Rect) {
    const { transform, size } = viewportIn(box.element!, viewport);
    this.bounds = boundsIn(box.tree.document);
    this.addChildren(box, transform, size);
  }

  /** `matrix` leads from the parent's user units to the content box. Gives the children's bounds in those units. */
  private addChildren(parent: Box, matrix: Affine, viewport: Size): Rect | null {
    const drawn = (keptFor(parent).drawn ??= new Set(drawnChildrenOf(parent.element!)));
    let all: Rect | null = null;
    for (const box of parent.children) {
      if (!box.element || !drawn.has(box.element)) continue;
      const { bounds, transform } = GROUPS.has(box.source.localName)
        ? this.addGroup(box, matrix, viewport)
        : this.addShape(box, matrix, viewport);
      all = joinedBounds(all, bounds, transform);
    }
    return all;
  }

  private addGroup(box: Box, outer: Affine, viewport: Size): Measured {
    const element = box.element!;
    const inner = element.localName === "svg" ? nestedViewportOf(element, viewport) : { transform: IDENTITY, size: viewport };
    const transform = multiplied(
      svgTransformOf(element, viewport, () => this.bounds.of(element, inner.size)),
      inner.transform,
    );
    const matrix = multiplied(outer, transform);
    const bounds = this.addChildren(box, matrix, inner.size);
    this.place(box, bounds ?? NO_RECT, matrix);
    return { viewport, bounds, transform };
  }

  private addShape(box: Box, outer: Affine, viewport: Size): Measured {
    const [element, kept] = [box.element!, keptFor(box)];
    const isCurrent = kept.shape?.viewport.width === viewport.width && kept.shape.viewport.height === viewport.height;
    if (!isCurrent || element.localName === "use") {
      const bounds = this.bounds.of(element, viewport);
      kept.shape = { viewport, bounds, transform: svgTransformOf(element, viewport, () => bounds) };
    }
    const [rect, matrix] = [kept.shape!.bounds ?? NO_RECT, multiplied(outer, kept.shape!.transform)];
    if (box.isContainer) this.placeForeignObject(box, rect, matrix);
    else this.place(box, rect, matrix);
    if (element.localName === "text") this.addText(box, new TextLayout(element, viewport), matrix);
    return kept.shape!;
  }

  private addText(parent: Box, text: TextLayout, matrix: Affine): void {
    for (const box of parent.children) {
      const node = box.textNode ?? box.element;
      const bounds = node && !box.isContainer && text.boundsOf(node);
      if (!bounds) continue;
      const placement = this.place(box, bounds, matrix);
      if (box.textNode) [box.shownText, placement.end] = [text.runs.get(node)!.text, box.text.length];
      else this.addText(box, text, matrix);
    }
  }

  private place(box: Box, bounds: Rect, matrix: Affine): Placement {
    const { x, y, width, height } = boundedRect(mapRect(matrix, bounds));
    const placement = new Placement(box, x, y, width, height);
    this.placements.push(placement);
    return placement;
  }

  /** Its content is laid out in user units, and then transformed about its corner. */
  private placeForeignObject(box: Box, rect: Rect, matrix: Affine): void {
    const placement = this.place(box, { ...rect, ...mapPoint(matrix, rect) }, IDENTITY);
    placement.fragment = sizingOf(box, rect.width, rect.height).layOut(rect.width, { height: rect.height });
    placement.transform = [matrix[0], matrix[1], matrix[2], matrix[3], 0, 0];
  }
}
