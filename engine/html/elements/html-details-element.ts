import { isHtml } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { findChild } from "../../dom/tree.ts";
import { queueToggle } from "../events/toggle-event.ts";
import { GroupIndex } from "../group-index.ts";
import { HTMLElement } from "./html-element.ts";

const openDetails = new GroupIndex<HTMLDetailsElement>();

// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-details-element
export class HTMLDetailsElement extends HTMLElement {
  static override readonly tags = ["details"];

  get summaryElement(): HTMLElement | null {
    return findChild(this, (node) => isHtml(node, "summary"));
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass === "open" ? this.hasAttr("open") : super.matchesState(pseudoClass);
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "name") this.yieldToOpenPeer();
    if (name === "open" && (oldValue === null) !== (value === null)) {
      queueToggle(this, value !== null);
      this.openPeer()?.setAttr("open", null);
    }
    openDetails.file(this, this.nameWhileOpen);
  }

  override insertionSteps(): void {
    super.insertionSteps();
    this.yieldToOpenPeer();
    openDetails.file(this, this.nameWhileOpen);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    openDetails.file(this, this.nameWhileOpen);
  }

  private get nameWhileOpen(): string {
    return (this.hasAttr("open") && this.attr("name")) || "";
  }

  private yieldToOpenPeer(): void {
    if (this.openPeer()) this.setAttr("open", null);
  }

  // https://html.spec.whatwg.org/multipage/interactive-elements.html#details-name-group
  private openPeer(): HTMLDetailsElement | undefined {
    return openDetails.find(this, this.nameWhileOpen, (other) => other !== this);
  }
}
