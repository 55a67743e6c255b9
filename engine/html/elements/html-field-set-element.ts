import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { ListedElement } from "../forms/listed-element.ts";
import { isInvalid } from "../forms/validation.ts";
import { HTMLElement } from "./html-element.ts";
import type { HTMLFormElement } from "./html-form-element.ts";

const isListed = (element: Element): element is HTMLElement => isHtmlElement(element) && element.formControl !== null;

// https://html.spec.whatwg.org/multipage/form-elements.html#the-fieldset-element
export class HTMLFieldSetElement extends ListedElement {
  static override readonly tags = ["fieldset"];

  readonly type = "fieldset";
  readonly elements: HTMLCollection<HTMLElement> = new HTMLCollection(this, () => filterDescendants(this, isListed));

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "disabled") for (const control of this.elements.members()) control.customControl?.refresh();
  }

  override matchesState(pseudoClass: string): boolean {
    if (pseudoClass !== "valid" && pseudoClass !== "invalid") return super.matchesState(pseudoClass);
    return this.elements.members().some(isInvalid) === (pseudoClass === "invalid");
  }
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-legend-element
export class HTMLLegendElement extends HTMLElement {
  static override readonly tags = ["legend"];

  get form(): HTMLFormElement | null {
    return isHtml(this.parentNode, "fieldset") ? this.parentNode.form : null;
  }
}
