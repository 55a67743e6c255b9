import type { ParentNode } from "../../dom/parent-node.ts";
import { SVGElement } from "../../svg/svg-element.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { StyleBlock } from "./style-block.ts";

/** https://svgwg.org/svg2-draft/styling.html#StyleElement. Its rules apply to the whole document, HTML included. */
export class SVGStyleElement extends SVGElement {
  static override readonly tags = ["style"];

  private readonly styleBlock: StyleBlock = new StyleBlock(this);

  get ownedSheet(): Sheet | null {
    return this.styleBlock.sheet;
  }

  override insertionSteps(): void {
    super.insertionSteps();
    this.childrenChangedSteps();
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.childrenChangedSteps();
  }

  override childrenChangedSteps(): void {
    void this.styleBlock.update();
  }
}
