import type { ParentNode } from "../../dom/parent-node.ts";
import { HTMLElement } from "../../html/elements/html-element.ts";
import { faceOfSheet, type CSSStyleSheet } from "../cssom/css-style-sheet.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { StyleBlock } from "./style-block.ts";

// https://html.spec.whatwg.org/multipage/semantics.html#the-style-element
export class HTMLStyleElement extends HTMLElement {
  static override readonly tags = ["style"];

  private readonly styleBlock: StyleBlock = new StyleBlock(this);

  get ownedSheet(): Sheet | null {
    return this.styleBlock.sheet;
  }

  get sheet(): CSSStyleSheet | null {
    return this.ownedSheet && faceOfSheet(this.ownedSheet);
  }

  get disabled(): boolean {
    return this.ownedSheet?.disabled ?? false;
  }

  set disabled(value: boolean) {
    if (this.sheet) this.sheet.disabled = value;
  }

  override parserCreated(forFragment: boolean): void {
    this.styleBlock.isBeingParsed = !forFragment;
  }

  override finishedParsing(): void {
    this.styleBlock.finishedParsing();
  }

  override insertionSteps(): void {
    super.insertionSteps();
    void this.styleBlock.update();
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.styleBlock.put(null);
  }

  override childrenChangedSteps(): void {
    super.childrenChangedSteps();
    void this.styleBlock.update();
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    this.styleBlock.attributeChanged(name);
  }
}
