// The boxes of the engine that are no element's own, as the reader sees them.
import { animatesProperty } from "../../../engine/css/animations/keyframes.ts";
import { computed } from "../../../engine/css/cascade/computed.ts";
import type { ElementStyle } from "../../../engine/css/cascade/element-style.ts";
import { generatedTextOf } from "../../../engine/css/content/generated.ts";
import { boundsOf } from "../../../engine/layout/geometry.ts";
import { rectsOfBox } from "../../../engine/layout/queries.ts";
import type { Box } from "../../../engine/layout/tree/box.ts";
import type { Generated, Layer, PageNode, Rectangle, Styled } from "../../../reader/page/page-node.ts";

class BuiltinStyled implements Styled {
  protected readonly source: ElementStyle;

  constructor(source: ElementStyle) {
    this.source = source;
  }

  style(property: string): string {
    return computed(this.source, property);
  }

  animates(property: string): boolean {
    return animatesProperty(this.source, property);
  }
}

export class BuiltinGenerated extends BuiltinStyled implements Generated {
  get text(): string {
    return generatedTextOf(this.source);
  }
}

export class BuiltinLayer extends BuiltinStyled implements Layer {
  readonly node: PageNode;
  private readonly box: Box;

  constructor(box: Box, node: PageNode) {
    super(box.source);
    this.box = box;
    this.node = node;
  }

  get kind(): Layer["kind"] {
    return this.box.kind === "text" ? "text" : "box";
  }

  get rectangle(): Rectangle {
    return boundsOf(rectsOfBox(this.box));
  }
}
