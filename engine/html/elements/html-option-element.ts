import type { Element } from "../../dom/element.ts";
import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { HTML_NS, SVG_NS } from "../../dom/namespaces.ts";
import { isElement, isHtml, isText } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { filterDescendants, following, followingSubtree } from "../../dom/tree.ts";
import { stripAndCollapseWhitespace } from "../../../base/strings.ts";
import { currentWindow } from "../../webidl/current.ts";
import { HTMLElement } from "./html-element.ts";
import type { HTMLFormElement } from "./html-form-element.ts";
import type { HTMLSelectElement } from "./html-select-element.ts";

const isScript = (node: Node): boolean => isElement(node) && node.localName === "script" && [HTML_NS, SVG_NS].includes(node.namespaceURI!);

// https://html.spec.whatwg.org/multipage/form-elements.html#the-option-element
export class HTMLOptionElement extends HTMLElement {
  static override readonly tags = ["option"];

  /** The select that lists this option. */
  owner: HTMLSelectElement | null = null;
  isSelectednessDirty = false;
  private isSelected = false;

  static constructOption(text: string, value: string | undefined, defaultSelected: boolean, selected: boolean): HTMLOptionElement {
    const option = currentWindow().document.createHtmlElement("option");
    option.textContent = text;
    option.setAttr("value", value ?? null);
    option.setAttr("selected", defaultSelected ? "" : null);
    option.setSelectedness(selected);
    return option;
  }

  get selected(): boolean {
    return this.isSelected;
  }

  set selected(selected: boolean) {
    this.isSelectednessDirty = true;
    this.setSelectedness(selected);
    this.owner?.ensureSelection();
  }

  setSelectedness(selected: boolean): void {
    if (selected === this.isSelected) return;
    this.isSelected = selected;
    this.stateChanged();
    this.owner?.optionChanged(this);
  }

  override get isDisabled(): boolean {
    return this.hasAttr("disabled") || (isHtml(this.parentNode, "optgroup") && this.parentNode.isDisabled);
  }

  get form(): HTMLFormElement | null {
    return this.owner?.form ?? null;
  }

  get index(): number {
    return this.owner?.optionList().indexOf(this) ?? 0;
  }

  get label(): string {
    return this.attr("label") ?? this.text;
  }

  get value(): string {
    return this.attr("value") ?? this.text;
  }

  get text(): string {
    let text = "";
    for (let node = this.firstChild; node; node = isScript(node) ? followingSubtree(node, this) : following(node, this)) {
      if (isText(node)) text += node.data;
    }
    return stripAndCollapseWhitespace(text);
  }

  set text(value: string) {
    this.textContent = value;
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name !== "selected" || this.isSelectednessDirty) return;
    this.setSelectedness(value !== null);
    this.owner?.ensureSelection();
  }

  override insertionSteps(): void {
    super.insertionSteps();
    this.updateOwner();
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.updateOwner();
  }

  override matchesState(pseudoClass: string): boolean {
    if (pseudoClass === "checked") return this.isSelected;
    if (pseudoClass === "default") return this.hasAttr("selected");
    return pseudoClass === "enabled" ? !this.isDisabled : super.matchesState(pseudoClass);
  }

  private updateOwner(): void {
    const [previous, owner] = [this.owner, nearestSelect(this)];
    if (owner === previous) return;
    this.owner = owner;
    previous?.optionMoved(this);
    owner?.optionMoved(this);
  }
}

// https://html.spec.whatwg.org/multipage/form-elements.html#option-element-nearest-ancestor-select
function nearestSelect(option: Element): HTMLSelectElement | null {
  let groups = 0;
  for (let at = option.parentElement; at; at = at.parentElement) {
    if (isHtml(at, "select")) return at;
    if (isHtml(at, "datalist") || isHtml(at, "hr") || isHtml(at, "option") || (isHtml(at, "optgroup") && ++groups > 1)) break;
  }
  return null;
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-optgroup-element
export class HTMLOptGroupElement extends HTMLElement {
  static override readonly tags = ["optgroup"];

  override get isDisabled(): boolean {
    return this.hasAttr("disabled");
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass === "enabled" ? !this.isDisabled : super.matchesState(pseudoClass);
  }
}

// https://html.spec.whatwg.org/multipage/form-elements.html#the-datalist-element
export class HTMLDataListElement extends HTMLElement {
  static override readonly tags = ["datalist"];

  readonly options: HTMLCollection = new HTMLCollection(
    this,
    () => filterDescendants(this, (element) => isHtml(element, "option")),
    "tree",
  );
}
