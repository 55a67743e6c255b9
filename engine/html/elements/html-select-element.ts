import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { liveList } from "../../dom/collections/live-list.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import { isHtml } from "../../dom/node-types.ts";
import { filterDescendants, findDescendant } from "../../dom/tree.ts";
import { parseInteger } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { numberer } from "../forms/control-states.ts";
import type { Entry } from "../forms/form-data.ts";
import { HTMLOptionsCollection } from "../forms/html-options-collection.ts";
import { SubmittableElement } from "../forms/listed-element.ts";
import type { Flaws } from "../forms/validation.ts";
import type { HTMLElement } from "./html-element.ts";
import type { HTMLOptionElement } from "./html-option-element.ts";

// https://html.spec.whatwg.org/multipage/form-elements.html#the-select-element
export class HTMLSelectElement extends SubmittableElement {
  static override readonly tags = ["select"];

  readonly optionList: () => readonly HTMLOptionElement[] = liveList(
    this,
    () => filterDescendants(this, (each) => this.lists(each)),
    "tree",
  );
  readonly options: HTMLOptionsCollection = new HTMLOptionsCollection(this);
  readonly selectedOptions: HTMLCollection<HTMLOptionElement> = new HTMLCollection(this, () =>
    this.optionList().filter(({ selected }) => selected),
  );
  /** Unless `multiple`, the one selected option. Knowing it keeps the filling of a long list linear. */
  private chosen: HTMLOptionElement | null = null;
  optionCount = 0;

  get isMultiple(): boolean {
    return this.hasAttr("multiple");
  }

  private get isDropDown(): boolean {
    return !this.isMultiple && (parseInteger(this.attr("size")) ?? 1) <= 1;
  }

  private lists(element: Element): element is HTMLOptionElement {
    return isHtml(element, "option") && element.owner === this;
  }

  optionMoved(option: HTMLOptionElement): void {
    this.optionCount += option.owner === this ? 1 : -1;
    this.optionChanged(option);
    if (option.selected || !option.isDisabled) this.ensureSelection();
  }

  /** Scripts fill a list at its end and empty it from its start. Neither needs the options listed again. */
  optionAt(index: number): HTMLOptionElement | null {
    if (index < 0 || index >= this.optionCount) return null;
    return index === 0 ? findDescendant(this, (each) => this.lists(each)) : this.optionList()[index];
  }

  /** An option has come or gone, or been selected or deselected. */
  optionChanged(option: HTMLOptionElement): void {
    const previous = this.chosen;
    if (option.selected && option.owner === this && !this.isMultiple) {
      this.chosen = option;
      if (previous !== option && previous?.owner === this) previous.setSelectedness(false);
    } else if (previous === option) this.chosen = null;
  }

  // https://html.spec.whatwg.org/multipage/form-elements.html#selectedness-setting-algorithm
  ensureSelection(): void {
    if (this.chosen || !this.isDropDown) return;
    findDescendant(this, (each): each is HTMLOptionElement => this.lists(each) && !each.isDisabled)?.setSelectedness(true);
  }

  /** Selects these options and no others. */
  selectOnly(options: readonly (HTMLOptionElement | undefined)[]): void {
    const wanted = new Set(options);
    for (const option of this.optionList()) {
      if (wanted.has(option)) option.isSelectednessDirty = true;
      option.setSelectedness(wanted.has(option));
    }
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "multiple" && (oldValue === null) !== (value === null)) {
      this.chosen = null;
      for (const option of this.selectedOptions.members().toReversed()) this.optionChanged(option);
    }
    if (name === "multiple" || name === "size") this.ensureSelection();
  }

  get type(): string {
    return this.isMultiple ? "select-multiple" : "select-one";
  }

  get selectedIndex(): number {
    return this.optionList().findIndex(({ selected }) => selected);
  }

  set selectedIndex(index: number) {
    this.selectOnly([this.optionList()[index]]);
  }

  get value(): string {
    return (this.chosen ?? this.selectedOptions.item(0))?.value ?? "";
  }

  set value(value: string) {
    this.selectOnly([this.optionList().find((option) => option.value === value)]);
  }

  get length(): number {
    return this.options.length;
  }

  set length(length: number) {
    this.options.length = length;
  }

  item(index: number): HTMLOptionElement | null {
    return this.options.item(index);
  }

  setIndexed(index: number, option: HTMLOptionElement | null): void {
    this.options.setIndexed(index, option);
  }

  namedItem(name: string): unknown {
    return this.options.namedItem(name);
  }

  add(element: HTMLElement, before: HTMLElement | number | null): void {
    this.options.add(element, before);
  }

  remove(index?: number): void {
    if (index === undefined) remove(this);
    else this.options.remove(index);
  }

  /** There is no screen to show one on. */
  showPicker(): void {
    if (this.isDisabled) throw new DOMException("This select is disabled.", "InvalidStateError");
  }

  override resetControl(): void {
    super.resetControl();
    for (const option of this.optionList()) {
      option.isSelectednessDirty = false;
      option.setSelectedness(option.hasAttr("selected"));
    }
    this.ensureSelection();
  }

  saveState(): string[] {
    return [...this.keyedOptions()].flatMap(([key, option]) => (option.selected ? [key] : []));
  }

  restoreState(keys: string[]): void {
    const options = this.keyedOptions();
    const chosen = keys.flatMap((key) => options.get(key) ?? []);
    if (chosen.length > 0 || this.isMultiple) this.selectOnly(chosen);
  }

  private keyedOptions(): Map<string, HTMLOptionElement> {
    const numbered = numberer();
    return new Map(this.optionList().map((option) => [numbered(option.value), option]));
  }

  override flaws(): Flaws {
    const isMissing = this.isRequired && this.selectedOptions.members().every((option) => this.isPlaceholder(option));
    return { ...super.flaws(), valueMissing: isMissing ? "Please select an item in the list." : undefined };
  }

  // https://html.spec.whatwg.org/multipage/form-elements.html#placeholder-label-option
  private isPlaceholder(option: HTMLOptionElement): boolean {
    return this.isDropDown && option === this.optionList()[0] && option.parentNode === this && option.value === "";
  }

  override formEntries(name: string): Entry[] {
    return this.selectedOptions.members().flatMap((option) => (option.isDisabled ? [] : [[name, option.value] as const]));
  }
}
