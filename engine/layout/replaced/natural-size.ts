// https://drafts.csswg.org/css-images/#natural-dimensions
import type { Element } from "../../dom/element.ts";
import { HTML_NS, SVG_NS } from "../../dom/namespaces.ts";
import { ratioOf } from "../style/aspect-ratio.ts";
import type { BoxStyle } from "../style/box-style.ts";
import { naturalSizeOfSvg } from "../svg/svg.ts";
import { naturalSizeOfControl } from "./controls.ts";

/** Of the content box. */
export interface NaturalSize {
  readonly width: number;
  readonly height: number;
  readonly ratio?: number | null;
  /** Whether it has no width of its own, so that `width` serves only for a percentage of a width that is not known. */
  readonly fillsWidth?: boolean;
  readonly isControl?: boolean;
  /** A button does not shrink below its label. */
  readonly isButton?: boolean;
  /** How it stands on a line: on the baseline of a line of text in its middle, or on its border edge. Otherwise on its margin edge. */
  readonly baseline?: "text" | "border";
}

/** Also what an image is taken to measure when its markup does not say, since none is fetched. */
export const DEFAULT_OBJECT_SIZE = { width: 300, height: 150 };

const AUDIO_CONTROLS = { width: 300, height: 54 };

/** Null for an element whose children are laid out. */
export function naturalSizeOf(element: Element, style: BoxStyle): NaturalSize | null {
  if (element.namespaceURI !== HTML_NS) return element.namespaceURI === SVG_NS ? naturalSizeOfSvg(element) : null;
  switch (element.localName) {
    case "img":
      return element.attr("src") || element.attr("srcset") ? pictureSizeOf(element) : emptyImageSizeOf(element, style);
    case "canvas":
      return canvasSizeOf(element);
    case "video":
      return pictureSizeOf(element);
    case "audio":
      return AUDIO_CONTROLS;
    case "object":
      return element.firstElementChild && !element.hasAttr("data") ? null : DEFAULT_OBJECT_SIZE;
    case "iframe":
    case "frame":
    case "embed":
      return DEFAULT_OBJECT_SIZE;
    case "input":
      return element.attr("type")?.toLowerCase() === "image" ? pictureSizeOf(element) : naturalSizeOfControl(element, style);
    default:
      return naturalSizeOfControl(element, style);
  }
}

function dimensionOf(element: Element, name: "width" | "height"): number | null {
  const digits = element.attr(name)?.match(/^\s*(\d{1,7})(?![\d.]*%)/)?.[1];
  return digits ? Number(digits) : null;
}

const withRatio = (width: number, height: number): NaturalSize => ({ width, height, ratio: ratioOf(width, height) });

function pictureSizeOf(element: Element): NaturalSize {
  const [width, height] = [dimensionOf(element, "width"), dimensionOf(element, "height")];
  return width && height ? withRatio(width, height) : withRatio(DEFAULT_OBJECT_SIZE.width, DEFAULT_OBJECT_SIZE.height);
}

function emptyImageSizeOf(element: Element, { text }: BoxStyle): NaturalSize {
  const alt = element.attr("alt");
  if (element.hasAttr("width") && element.hasAttr("height")) return pictureSizeOf(element);
  return alt ? { width: text.widthOf(alt), height: text.lineHeight, baseline: "text" } : { width: 0, height: 0 };
}

function canvasSizeOf(element: Element): NaturalSize {
  return withRatio(
    dimensionOf(element, "width") ?? DEFAULT_OBJECT_SIZE.width,
    dimensionOf(element, "height") ?? DEFAULT_OBJECT_SIZE.height,
  );
}
