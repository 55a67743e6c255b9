import { elementById } from "../../dom/element-names.ts";
import type { Element } from "../../dom/element.ts";
import type { Event } from "../../dom/events/event.ts";
import { isHtml, isHtmlElement, isNode } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { findDescendant } from "../../dom/tree.ts";
import { focus } from "../focus/focus.ts";
import { formOwner } from "../forms/form-owner.ts";
import { fireSyntheticClick } from "../input/synthetic-click.ts";
import { HTMLElement } from "./html-element.ts";
import type { HTMLFormElement } from "./html-form-element.ts";

const ALWAYS_INTERACTIVE = new Set(["button", "details", "embed", "iframe", "label", "select", "textarea"]);
const INTERACTIVE_WITH = new Map(Object.entries({ a: "href", audio: "controls", video: "controls", img: "usemap" }));

const isLabelable = (element: Element | null): element is HTMLElement => isHtmlElement(element) && element.isLabelable;

// https://html.spec.whatwg.org/multipage/dom.html#interactive-content
function isInteractive(node: Node): boolean {
  if (isHtml(node, "input")) return node.type !== "hidden";
  return isHtmlElement(node) && (ALWAYS_INTERACTIVE.has(node.localName) || node.hasAttr(INTERACTIVE_WITH.get(node.localName) ?? ""));
}

// https://html.spec.whatwg.org/multipage/forms.html#the-label-element
export class HTMLLabelElement extends HTMLElement {
  static override readonly tags = ["label"];

  private isForwarding = false;

  get control(): HTMLElement | null {
    const id = this.attr("for");
    if (id === null) return findDescendant(this, isLabelable);
    const element = elementById(this.treeRoot, id);
    return isLabelable(element) ? element : null;
  }

  get form(): HTMLFormElement | null {
    const { control } = this;
    return control?.formControl ? formOwner(control) : null;
  }

  override focus(): void {
    super.focus();
    if (!this.isFocused && this.control) focus(this.control);
  }

  override hasActivationBehavior(): boolean {
    return true;
  }

  override activate({ target, isTrusted }: Event): void {
    const { control } = this;
    if (!control || control.isDisabled || this.isForwarding || (isNode(target) && this.hasOwnUseFor(target, control))) return;
    this.isForwarding = true;
    try {
      if (isTrusted) focus(control);
      fireSyntheticClick(control, { isTrusted });
    } finally {
      this.isForwarding = false;
    }
  }

  /** Whether the click landed on the control itself, or on something interactive inside the label. */
  private hasOwnUseFor(target: Node, control: Element): boolean {
    for (let at: Node | null = target; at && at !== this; at = at.parentNode) if (at === control || isInteractive(at)) return true;
    return false;
  }
}
