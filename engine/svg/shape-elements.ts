// https://svgwg.org/svg2-draft/shapes.html#DOMInterfaces
import type { SVGAnimatedLength } from "./svg-animated-length.ts";
import { SVGGeometryElement } from "./svg-geometry-element.ts";

export class SVGRectElement extends SVGGeometryElement {
  static override readonly tags = ["rect"];

  get rx(): SVGAnimatedLength {
    return this.lengthNamed("rx");
  }

  get ry(): SVGAnimatedLength {
    return this.lengthNamed("ry");
  }
}

export class SVGCircleElement extends SVGGeometryElement {
  static override readonly tags = ["circle"];

  get cx(): SVGAnimatedLength {
    return this.lengthNamed("cx");
  }

  get cy(): SVGAnimatedLength {
    return this.lengthNamed("cy");
  }

  get r(): SVGAnimatedLength {
    return this.lengthNamed("r");
  }
}

export class SVGEllipseElement extends SVGGeometryElement {
  static override readonly tags = ["ellipse"];

  get cx(): SVGAnimatedLength {
    return this.lengthNamed("cx");
  }

  get cy(): SVGAnimatedLength {
    return this.lengthNamed("cy");
  }

  get rx(): SVGAnimatedLength {
    return this.lengthNamed("rx");
  }

  get ry(): SVGAnimatedLength {
    return this.lengthNamed("ry");
  }
}

export class SVGLineElement extends SVGGeometryElement {
  static override readonly tags = ["line"];

  get x1(): SVGAnimatedLength {
    return this.lengthNamed("x1");
  }

  get y1(): SVGAnimatedLength {
    return this.lengthNamed("y1");
  }

  get x2(): SVGAnimatedLength {
    return this.lengthNamed("x2");
  }

  get y2(): SVGAnimatedLength {
    return this.lengthNamed("y2");
  }
}
