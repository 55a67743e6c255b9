import { fireEvent } from "../../dom/events/dispatch.ts";
import { parseInteger } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { focus } from "../focus/focus.ts";
import { isConcealed } from "./concealment.ts";
import { SubmittableElement } from "./listed-element.ts";
import type { Flaws } from "./validation.ts";

type SelectionDirection = "forward" | "backward" | "none";
type SelectionMode = "select" | "start" | "end" | "preserve";

/**
 * What `input` and `textarea` share: a text that a person edits, and a selection in it.
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#textFieldSelection
 */
export abstract class TextControl extends SubmittableElement {
  protected isDirty = false;
  /** What a person typed, until a script sets the value. It may differ from the value, which is sanitised. */
  protected typedText: string | null = null;
  /** The value before a person's edits, until `change` has fired for them. */
  private valueBeforeEdits: string | null = null;
  private selected = { start: 0, end: 0, direction: "none" as SelectionDirection };
  private isSelectQueued = false;

  abstract get value(): string;
  abstract set value(value: string);
  /** Sets the value, sanitised, and nothing else. */
  protected abstract storeValue(value: string): void;
  /** Whether a person gives the value by typing. */
  abstract get takesTyping(): boolean;
  protected abstract get hasSelectionApi(): boolean;

  get isMutable(): boolean {
    return !this.isDisabled && !(this.takesTyping && this.hasAttr("readonly"));
  }

  override get willValidate(): boolean {
    return !this.hasAttr("readonly") && super.willValidate;
  }

  override matchesState(pseudoClass: string): boolean {
    if (pseudoClass === "read-write") return this.takesTyping && this.isMutable;
    if (pseudoClass === "placeholder-shown") return this.takesTyping && this.hasAttr("placeholder") && this.shownText === "";
    return super.matchesState(pseudoClass);
  }

  override cloningSteps(copy: this, subtree: boolean): void {
    super.cloningSteps(copy, subtree);
    if (!this.isDirty) return;
    copy.isDirty = true;
    copy.storeValue(this.value);
  }

  override resetControl(): void {
    super.resetControl();
    this.isDirty = false;
    this.typedText = this.valueBeforeEdits = null;
  }

  saveState(): string[] | null {
    return this.isDirty && !isConcealed(this) ? [this.value] : null;
  }

  restoreState([value]: string[]): void {
    // A person may have been quicker than the load.
    if (this.typedText === null) this.value = value;
  }

  protected setValueByScript(value: string): void {
    const old = this.value;
    this.isDirty = true;
    this.storeValue(value);
    // Frameworks write back the value that they have just read, which must not undo what the person did.
    if (this.value === old && value === old && old !== "") return;
    this.typedText = null;
    if (this.value !== old) this.setSelection(Infinity, Infinity, "none", { quietly: true });
    this.stateChanged();
  }

  protected lengthLimit(name: "maxlength" | "minlength"): number | null {
    const limit = parseInteger(this.attr(name));
    return limit !== null && limit >= 0 ? limit : null;
  }

  // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#setting-minimum-input-length-requirements:-the-minlength-attribute
  protected lengthFlaws(): Flaws {
    const { length } = this.value;
    if (this.typedText === null || length === 0) return {};
    const [least, most] = [this.lengthLimit("minlength") ?? 0, this.lengthLimit("maxlength") ?? Infinity];
    if (length < least) return { tooShort: `Please use at least ${least} characters.` };
    return length > most ? { tooLong: `Please use at most ${most} characters.` } : {};
  }

  // A person's editing.

  get shownText(): string {
    return this.typedText ?? this.value;
  }

  get selectedSpan(): [start: number, end: number] {
    const { length } = this.shownText;
    return [Math.min(this.selected.start, length), Math.min(this.selected.end, length)];
  }

  /** How many more characters could stand in place of the selection. */
  get roomToType(): number {
    const [start, end] = this.selectedSpan;
    return Math.max(0, (this.lengthLimit("maxlength") ?? Infinity) - (this.shownText.length - (end - start)));
  }

  selectBetween(anchor: number, focus: number): void {
    const direction = focus < anchor ? "backward" : "none";
    this.setSelection(Math.min(anchor, focus), Math.max(anchor, focus), direction, { quietly: anchor === focus });
  }

  typeOver(start: number, end: number, text: string): void {
    const typed = this.shownText.slice(0, start) + text + this.shownText.slice(end);
    this.valueBeforeEdits ??= this.value;
    this.isDirty = true;
    this.storeValue(this.valueOfTyped(typed));
    this.typedText = typed;
    this.setSelection(start + text.length, start + text.length, "none", { quietly: true });
    this.stateChanged();
  }

  protected valueOfTyped(text: string): string {
    return text;
  }

  /** Fires `change` if a person's edits have changed the value. */
  commitEdits(): void {
    const before = this.valueBeforeEdits;
    this.valueBeforeEdits = null;
    if (before === null || before === this.value) return;
    this.hasUserValidity = true;
    this.stateChanged();
    fireEvent(this, "change", { bubbles: true });
  }

  override losingFocus(): void {
    this.commitEdits();
  }

  // The selection, as scripts see it.

  get selectionStart(): number | null {
    return this.hasSelectionApi ? this.selectedSpan[0] : null;
  }

  set selectionStart(start: number | null) {
    this.setSelectionRange(start ?? 0, Math.max(start ?? 0, this.selectedSpan[1]), this.selected.direction);
  }

  get selectionEnd(): number | null {
    return this.hasSelectionApi ? this.selectedSpan[1] : null;
  }

  set selectionEnd(end: number | null) {
    this.setSelectionRange(this.selectedSpan[0], end ?? 0, this.selected.direction);
  }

  get selectionDirection(): string | null {
    return this.hasSelectionApi ? this.selected.direction : null;
  }

  set selectionDirection(direction: string | null) {
    this.setSelectionRange(...this.selectedSpan, direction ?? "none");
  }

  /** Departure: as in Chromium it takes the focus too, on which the usual way of copying a text relies. */
  select(): void {
    if (!this.takesTyping) return;
    this.setSelection(0, Infinity, "none");
    focus(this);
  }

  setSelectionRange(start: number, end: number, direction = "none"): void {
    this.requireSelectionApi();
    this.setSelection(start, end, direction === "forward" || direction === "backward" ? direction : "none");
  }

  // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#dom-textarea/input-setrangetext
  setRangeText(replacement: string, start = this.selectedSpan[0], end = this.selectedSpan[1], mode: SelectionMode = "preserve"): void {
    this.requireSelectionApi();
    if (start > end) throw new DOMException("The start is after the end.", "IndexSizeError");
    const { value } = this;
    const [from, to] = [Math.min(start, value.length), Math.min(end, value.length)];
    const newEnd = from + replacement.length;
    const shift = (offset: number, ifInside: number): number => (offset > to ? offset + newEnd - to : offset > from ? ifInside : offset);
    const preserved = [shift(this.selectedSpan[0], from), shift(this.selectedSpan[1], newEnd)];
    const [first, last] = { select: [from, newEnd], start: [from, from], end: [newEnd, newEnd], preserve: preserved }[mode];
    this.isDirty = true;
    this.typedText = null;
    this.storeValue(value.slice(0, from) + replacement + value.slice(to));
    this.stateChanged();
    this.setSelection(first, last, "none");
  }

  // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#set-the-selection-range
  protected setSelection(start: number, end: number, direction: SelectionDirection, { quietly = false } = {}): void {
    const old = this.selected;
    end = Math.min(end, this.shownText.length);
    start = Math.min(start, end);
    this.selected = { start, end, direction };
    if (quietly || this.isSelectQueued || (start === old.start && end === old.end && direction === old.direction)) return;
    this.isSelectQueued = true;
    this.relevantScope?.queueTask(() => {
      this.isSelectQueued = false;
      fireEvent(this, "select", { bubbles: true });
      fireEvent(this, "selectionchange", { bubbles: true });
    });
  }

  /** Call after the text changed by other means than a setter or an edit. */
  protected keepSelectionInText(): void {
    if (this.selected.end) this.setSelection(...this.selectedSpan, this.selected.direction, { quietly: true });
  }

  private requireSelectionApi(): void {
    if (!this.hasSelectionApi) throw new DOMException("This type of input has no selection.", "InvalidStateError");
  }
}
