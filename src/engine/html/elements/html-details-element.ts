import { isHtml } from "../../dom/node-types.ts";
import { filterDescendants, findChild } from "../../dom/tree.ts";
import { queueToggle } from "../events/toggle-event.ts";
import { HTMLElement } from "./html-element.ts";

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
    if (name !== "open" || (oldValue === null) === (value === null)) return;
    queueToggle(this, value !== null);
    for (const peer of this.openPeers()) peer.setAttr("open", null);
  }

  override postConnectionSteps(): void {
    super.postConnectionSteps();
    this.yieldToOpenPeer();
  }

  private yieldToOpenPeer(): void {
    if (this.openPeers().length) this.setAttr("open", null);
  }

  /**
   * While this one is open, the other open members of its group.
   * https://html.spec.whatwg.org/multipage/interactive-elements.html#details-name-group
   */
  private openPeers(): HTMLElement[] {
    const name = this.attr("name");
    if (!name || !this.hasAttr("open")) return [];
    const all = filterDescendants(this.treeRoot, (element) => isHtml(element, "details"));
    return all.filter((details) => details !== this && details.attr("name") === name && details.hasAttr("open"));
  }
}
