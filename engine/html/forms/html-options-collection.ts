import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { remove } from "../../dom/mutation.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLOptionElement } from "../elements/html-option-element.ts";
import type { HTMLSelectElement } from "../elements/html-select-element.ts";

/** The standard's limit on growing a list by number. */
const MAX_LENGTH = 100_000;

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#htmloptionscollection
export class HTMLOptionsCollection extends HTMLCollection<HTMLOptionElement> {
  private readonly select: HTMLSelectElement;

  constructor(select: HTMLSelectElement) {
    super(select, select.optionList, "tree");
    this.select = select;
  }

  override get length(): number {
    return this.select.optionCount;
  }

  override set length(length: number) {
    if (length < this.length) for (const option of this.members().slice(length).reverse()) remove(option);
    if (length <= this.length || length > MAX_LENGTH) return;
    const document = this.select.nodeDocument;
    const blanks = document.createDocumentFragment();
    for (let count = this.length; count < length; count++) blanks.appendChild(document.createHtmlElement("option"));
    this.select.appendChild(blanks);
  }

  override item(index: number): HTMLOptionElement | null {
    return this.select.optionAt(index);
  }

  get selectedIndex(): number {
    return this.select.selectedIndex;
  }

  set selectedIndex(index: number) {
    this.select.selectedIndex = index;
  }

  setIndexed(index: number, option: HTMLOptionElement | null): void {
    if (!option) return this.remove(index);
    const old = this.item(index);
    if (old) old.parentNode!.replaceChild(option, old);
    else if (index < MAX_LENGTH) {
      this.length = index;
      this.select.appendChild(option);
    }
  }

  add(element: HTMLElement, before: HTMLElement | number | null): void {
    if (element.contains(this.select)) throw new DOMException("The new element contains the select.", "HierarchyRequestError");
    const next = typeof before === "number" ? this.item(before) : before;
    if (next && (next === this.select || !this.select.contains(next)))
      throw new DOMException("The reference is not in the select.", "NotFoundError");
    if (next !== element) (next?.parentNode ?? this.select).insertBefore(element, next);
  }

  remove(index: number): void {
    const option = this.item(index);
    if (option) remove(option);
  }
}
