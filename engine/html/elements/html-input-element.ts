import type { Point } from "../../../base/geometry/points.ts";
import { elementById } from "../../dom/element-names.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import type { Event } from "../../dom/events/event.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { FileList } from "../../file/file-list.ts";
import { File } from "../../file/file.ts";
import { asciiLowercase, parseInteger } from "../../../base/strings.ts";
import { pressedPointOf } from "../../uievents/mouse-position.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { conceal } from "../forms/concealment.ts";
import type { Entry } from "../forms/form-data.ts";
import { valueFlaws } from "../forms/input/constraints.ts";
import { openFileChooser } from "../forms/input/file-chooser.ts";
import { areInOneGroup, checkedInGroupOf, checkedPeerOf, fileRadio } from "../forms/input/radio-groups.ts";
import { Steps } from "../forms/input/steps.ts";
import { inputTypeNamed, TEXT_INPUT, type InputType } from "../forms/input/types.ts";
import { TextControl } from "../forms/text-control.ts";
import type { Flaws } from "../forms/validation.ts";
import { activateButton } from "./html-button-element.ts";
import type { HTMLFormElement } from "./html-form-element.ts";
import { dimensionOf } from "./html-image-element.ts";

const DEFAULT_SIZE = 20;
const ATTRIBUTES_THAT_SHAPE_THE_GROUP = new Set(["type", "name", "form", "required"]);
const ATTRIBUTES_THAT_SHAPE_THE_VALUE = new Set(["value", "min", "max", "step", "multiple"]);

/** Of image buttons. An older server takes a 0 to mean that one was not pressed. */
const pressedPoints = new WeakMap<Element, Point>();

// Other standards add members to HTMLInputElement in:
// - html/forms/input/numeric-members.ts

// https://html.spec.whatwg.org/multipage/input.html#the-input-element
export class HTMLInputElement extends TextControl {
  static override readonly tags = ["input"];

  inputType: InputType = TEXT_INPUT;
  private storedValue = "";
  private isChecked = false;
  private isCheckednessDirty = false;
  private isIndeterminate = false;
  declare private lastForm: HTMLFormElement | null | undefined;
  declare private chosenFiles: FileList | undefined;
  /** What to go back to if the click is cancelled. */
  declare private beforeClick: { checked: HTMLInputElement | undefined; indeterminate: boolean } | undefined;

  get type(): string {
    return this.inputType.name;
  }

  set type(value: string) {
    this.setAttr("type", value);
  }

  get takesTyping(): boolean {
    return this.inputType.isTyped ?? false;
  }

  protected get hasSelectionApi(): boolean {
    return this.inputType.isText === true && this.type !== "email";
  }

  // https://html.spec.whatwg.org/multipage/dom.html#auto-directionality-form-associated-elements
  get hasDirectionalValue(): boolean {
    return this.inputType.isText || (this.inputType.mode === "default" && this.type !== "image");
  }

  get isCheckable(): boolean {
    return this.inputType.mode === "default/on";
  }

  get allowedSteps(): Steps | null {
    return this.inputType.scale ? new Steps(this, this.inputType.scale, this.type === "range") : null;
  }

  override get isSubmitButton(): boolean {
    return this.type === "submit" || this.type === "image";
  }

  override get isLabelable(): boolean {
    return this.type !== "hidden";
  }

  override get isRequired(): boolean {
    return super.isRequired && (this.takesTyping || this.isCheckable || this.type === "file");
  }

  override get willValidate(): boolean {
    return (this.inputType.mode !== "default" || this.isSubmitButton) && super.willValidate;
  }

  override get roomToType(): number {
    return this.inputType.isText ? super.roomToType : Infinity;
  }

  // The value.

  get value(): string {
    const { mode } = this.inputType;
    if (mode === "value") return this.storedValue;
    if (mode !== "filename") return this.attr("value") ?? (mode === "default" ? "" : "on");
    const file = this.chosenFiles?.item(0);
    return file ? `C:\\fakepath\\${file.name}` : "";
  }

  set value(value: string) {
    const { mode } = this.inputType;
    if (mode === "value") this.setValueByScript(value);
    else if (mode !== "filename") this.setAttr("value", value);
    else if (value) throw new DOMException("A file input's value can only be cleared.", "InvalidStateError");
    else if (this.chosenFiles?.length) this.files = new FileList();
  }

  protected override valueOfTyped(text: string): string {
    return this.inputType.fromTyped?.(text) ?? text;
  }

  protected storeValue(value: string): void {
    this.storedValue = this.inputType.sanitize?.(value, this) ?? value;
  }

  get files(): FileList | null {
    return this.type === "file" ? (this.chosenFiles ??= new FileList()) : null;
  }

  set files(files: FileList | null) {
    if (!files || this.type !== "file") return;
    this.chosenFiles = files;
    this.stateChanged();
  }

  get checked(): boolean {
    return this.isChecked;
  }

  set checked(checked: boolean) {
    this.isCheckednessDirty = true;
    this.setCheckedness(checked);
  }

  get indeterminate(): boolean {
    return this.isIndeterminate;
  }

  set indeterminate(indeterminate: boolean) {
    this.isIndeterminate = indeterminate;
    this.stateChanged();
  }

  private setCheckedness(checked: boolean): void {
    if (checked === this.isChecked) return;
    this.isChecked = checked;
    this.stateChanged();
    if (this.type === "radio") this.regroup();
  }

  get list(): Element | null {
    const takesList = this.inputType.mode === "value" && this.type !== "password";
    const element = takesList ? elementById(this.treeRoot, this.attr("list") ?? "") : null;
    return isHtml(element, "datalist") ? element : null;
  }

  get size(): number {
    const size = parseInteger(this.attr("size")) ?? 0;
    return size > 0 && size < 2 ** 31 ? size : DEFAULT_SIZE;
  }

  set size(size: number) {
    if (size === 0) throw new DOMException("The size must not be zero.", "IndexSizeError");
    this.setAttr("size", String(size < 2 ** 31 ? size : DEFAULT_SIZE));
  }

  get width(): number {
    return (this.type === "image" && dimensionOf(this, "width")) || 0;
  }

  get height(): number {
    return (this.type === "image" && dimensionOf(this, "height")) || 0;
  }

  /** There is no screen to show any but a file chooser on. */
  showPicker(): void {
    if (!this.isMutable) throw new DOMException("This input cannot be changed.", "InvalidStateError");
    if (this.type === "file") openFileChooser(this);
  }

  // Following the tree and the attributes.

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    const wasRadio = this.type === "radio";
    if (name === "type") this.changeType(inputTypeNamed(value));
    else if (name === "checked" && !this.isCheckednessDirty) this.setCheckedness(value !== null);
    else if (ATTRIBUTES_THAT_SHAPE_THE_VALUE.has(name)) this.refreshValue();
    if ((wasRadio || this.type === "radio") && ATTRIBUTES_THAT_SHAPE_THE_GROUP.has(name)) this.regroup();
  }

  override insertionSteps(): void {
    super.insertionSteps();
    if (this.type !== "radio") return;
    if (this.isConnected || this.form !== this.lastForm) this.regroup();
    else fileRadio(this);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    if (this.type !== "radio") return;
    fileRadio(this);
    this.lastForm = this.form;
  }

  override cloningSteps(copy: this, subtree: boolean): void {
    super.cloningSteps(copy, subtree);
    copy.isCheckednessDirty = this.isCheckednessDirty;
    copy.isIndeterminate = this.isIndeterminate;
    copy.setCheckedness(this.isChecked);
  }

  private regroup(): void {
    fileRadio(this);
    this.lastForm = this.form;
    while (this.isChecked && checkedPeerOf(this)) checkedPeerOf(this)!.setCheckedness(false);
  }

  private refreshValue(): void {
    this.storeValue(this.isDirty ? this.storedValue : (this.attr("value") ?? ""));
    this.keepSelectionInText();
  }

  // https://html.spec.whatwg.org/multipage/input.html#input-type-change
  private changeType(type: InputType): void {
    if (type === this.inputType) return;
    const [oldMode, hadSelection, value] = [this.inputType.mode, this.hasSelectionApi, this.storedValue];
    const keepsTypedValue = this.isDirty;
    this.inputType = type;
    if (type.name === "password") conceal(this);
    this.chosenFiles = undefined;
    this.typedText = null;
    if (oldMode !== "value" || type.mode !== "value") this.isDirty = false;
    if (oldMode === "value" && keepsTypedValue && value && type.mode.startsWith("default")) this.setAttr("value", value);
    this.refreshValue();
    if (!hadSelection) this.setSelection(0, 0, "none", { quietly: true });
  }

  // Its part in a form.

  override resetControl(): void {
    super.resetControl();
    this.isCheckednessDirty = false;
    this.chosenFiles = undefined;
    this.refreshValue();
    this.setCheckedness(this.hasAttr("checked"));
  }

  override saveState(): string[] | null {
    if (this.isCheckable) return this.isCheckednessDirty ? [String(this.isChecked)] : null;
    return this.inputType.mode === "value" ? super.saveState() : null;
  }

  override restoreState(state: string[]): void {
    if (this.isCheckable) this.checked = state[0] === "true";
    else super.restoreState(state);
  }

  override flaws(): Flaws {
    return { ...super.flaws(), ...valueFlaws(this), ...(this.inputType.isText ? this.lengthFlaws() : {}) };
  }

  override formEntries(name: string, encoding: string): Entry[] {
    switch (this.type) {
      case "reset":
      case "button":
        return [];
      case "submit":
        return [[name, this.attr("value") ?? "Submit"]];
      case "image":
        return (["x", "y"] as const).map((axis) => [name ? `${name}.${axis}` : axis, String(pressedPoints.get(this)?.[axis] ?? 0)]);
      case "hidden":
        return [[name, asciiLowercase(name) === "_charset_" ? encoding : this.value]];
      case "file": {
        const files = this.files!.members();
        return (files.length ? files : [new File([], "", { type: "application/octet-stream" })]).map((file) => [name, file]);
      }
      default:
        return this.isCheckable && !this.isChecked ? [] : [[name, this.value]];
    }
  }

  override matchesState(pseudoClass: string): boolean {
    switch (pseudoClass) {
      case "checked":
        return this.isCheckable && this.isChecked;
      case "default":
        return this.isCheckable ? this.hasAttr("checked") : super.matchesState(pseudoClass);
      case "indeterminate":
        return this.type === "radio" ? !checkedInGroupOf(this) : this.type === "checkbox" && this.isIndeterminate;
      case "in-range":
      case "out-of-range": {
        if (!this.willValidate || !this.allowedSteps?.hasLimits) return false;
        const { rangeUnderflow, rangeOverflow } = this.flaws();
        return !(rangeUnderflow ?? rangeOverflow) === (pseudoClass === "in-range");
      }
      default:
        return super.matchesState(pseudoClass);
    }
  }

  // Clicking.

  override hasActivationBehavior(): boolean {
    return this.type !== "hidden";
  }

  // https://html.spec.whatwg.org/multipage/input.html#the-input-element:legacy-pre-activation-behavior
  override preActivate(): void {
    if (!this.isCheckable) return;
    this.beforeClick = { checked: checkedInGroupOf(this), indeterminate: this.isIndeterminate };
    this.checked = this.type === "radio" || !this.isChecked;
    if (this.type === "checkbox") this.indeterminate = false;
  }

  override cancelActivation(): void {
    if (!this.isCheckable || !this.beforeClick) return;
    const { checked, indeterminate } = this.beforeClick;
    this.indeterminate = indeterminate;
    if (checked && areInOneGroup(this, checked)) checked.checked = true;
    else this.checked = false;
  }

  override activate(event: Event): void {
    if (this.type === "image") pressedPoints.set(this, pressedPointOf(event));
    if (this.inputType.isButton) return activateButton(this, this.type, event);
    if (this.type === "file" && this.isMutable) return openFileChooser(this);
    const isUnchanged = this.type === "radio" && this.beforeClick?.checked === this;
    if (this.isCheckable && this.isConnected && !isUnchanged) announceChoice(this);
  }
}

/** The events for a value that was picked rather than typed. */
export function announceChoice(control: { hasUserValidity: boolean } & Element): void {
  control.hasUserValidity = true;
  control.stateChanged();
  fireEvent(control, "input", { bubbles: true, composed: true });
  fireEvent(control, "change", { bubbles: true });
}
