import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { liveList } from "../../dom/collections/live-list.ts";
import { LiveNodeList } from "../../dom/collections/node-list.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import type { HTMLInputElement } from "../elements/html-input-element.ts";
import { formOwner } from "./form-owner.ts";

const isListedByForm = (element: HTMLElement): boolean =>
  element.formControl !== null && !(isHtml(element, "input") && element.type === "image");

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#htmlformcontrolscollection
export class HTMLFormControlsCollection extends HTMLCollection<HTMLElement> {
  private readonly form: HTMLFormElement;

  constructor(form: HTMLFormElement) {
    super(form, () => form.listedControls().filter(isListedByForm));
    this.form = form;
  }

  override namedItem(name: string): HTMLElement | RadioNodeList | null {
    return elementsNamed(this.form, name, isListedByForm);
  }
}

/** The form's one element of a kind with this id or name, or a live list of several. */
export function elementsNamed(
  form: HTMLFormElement,
  name: string,
  isOfKind: (element: HTMLElement) => boolean,
): HTMLElement | RadioNodeList | null {
  if (!name) return null;
  const isNamed = (element: HTMLElement): boolean => (element.attr("id") === name || element.attr("name") === name) && isOfKind(element);
  const find = (): HTMLElement[] => form.ownedElements().filter(isNamed);
  // Each use of a form's own members asks this first, so it must not search the form.
  const document = form.nodeDocument;
  const isOwned = (element: Element): element is HTMLElement => isHtmlElement(element) && isOfKind(element) && formOwner(element) === form;
  const found = form.treeRoot === document ? [...document.names.withIdOrName(name)].filter(isOwned) : find();
  return found.length > 1 ? new RadioNodeList(liveList(form, find)) : (found[0] ?? null);
}

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#radionodelist
export class RadioNodeList extends LiveNodeList<Element> {
  get value(): string {
    return this.radios().find((radio) => radio.checked)?.value ?? "";
  }

  set value(value: string) {
    const radio = this.radios().find((each) => each.value === value);
    if (radio) radio.checked = true;
  }

  private radios(): HTMLInputElement[] {
    return this.nodes().filter((node): node is HTMLInputElement => isHtml(node, "input") && node.type === "radio");
  }
}
