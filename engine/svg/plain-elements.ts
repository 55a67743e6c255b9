// Interfaces with no members but those of their base. Scripts test for them with `instanceof`.
import { SVGElement } from "./svg-element.ts";
import { SVGGeometryElement } from "./svg-geometry-element.ts";
import { SVGBoxElement, SVGGraphicsElement, SVGTextContentElement } from "./svg-graphics-element.ts";

export class SVGTitleElement extends SVGElement {
  static override readonly tags = ["title"];
}

export class SVGDescElement extends SVGElement {
  static override readonly tags = ["desc"];
}

export class SVGMetadataElement extends SVGElement {
  static override readonly tags = ["metadata"];
}

export class SVGStopElement extends SVGElement {
  static override readonly tags = ["stop"];
}

export class SVGLinearGradientElement extends SVGElement {
  static override readonly tags = ["linearGradient"];
}

export class SVGRadialGradientElement extends SVGElement {
  static override readonly tags = ["radialGradient"];
}

export class SVGClipPathElement extends SVGElement {
  static override readonly tags = ["clipPath"];
}

export class SVGMaskElement extends SVGElement {
  static override readonly tags = ["mask"];
}

export class SVGPatternElement extends SVGElement {
  static override readonly tags = ["pattern"];
}

export class SVGMarkerElement extends SVGElement {
  static override readonly tags = ["marker"];
}

export class SVGGElement extends SVGGraphicsElement {
  static override readonly tags = ["g"];
}

export class SVGDefsElement extends SVGGraphicsElement {
  static override readonly tags = ["defs"];
}

export class SVGSymbolElement extends SVGGraphicsElement {
  static override readonly tags = ["symbol"];
}

export class SVGSwitchElement extends SVGGraphicsElement {
  static override readonly tags = ["switch"];
}

export class SVGUseElement extends SVGBoxElement {
  static override readonly tags = ["use"];
}

export class SVGImageElement extends SVGBoxElement {
  static override readonly tags = ["image"];
}

export class SVGForeignObjectElement extends SVGBoxElement {
  static override readonly tags = ["foreignObject"];
}

export class SVGPathElement extends SVGGeometryElement {
  static override readonly tags = ["path"];
}

export class SVGPolylineElement extends SVGGeometryElement {
  static override readonly tags = ["polyline"];
}

export class SVGPolygonElement extends SVGGeometryElement {
  static override readonly tags = ["polygon"];
}

export class SVGTextElement extends SVGTextContentElement {
  static override readonly tags = ["text"];
}

export class SVGTSpanElement extends SVGTextContentElement {
  static override readonly tags = ["tspan"];
}

export class SVGTextPathElement extends SVGTextContentElement {
  static override readonly tags = ["textPath"];
}
