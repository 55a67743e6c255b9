import { childText } from "../../dom/tree.ts";
import { normalizeNewlines, parseInteger } from "../../../base/strings.ts";
import type { Entry } from "../forms/form-data.ts";
import { TextControl } from "../forms/text-control.ts";
import type { Flaws } from "../forms/validation.ts";
import { keywordOf } from "../keywords.ts";

const DEFAULT_COLUMNS = 20;

// https://html.spec.whatwg.org/multipage/form-elements.html#the-textarea-element
export class HTMLTextAreaElement extends TextControl {
  static override readonly tags = ["textarea"];

  readonly type = "textarea";
  private dirtyValue = "";

  get takesTyping(): boolean {
    return true;
  }

  protected get hasSelectionApi(): boolean {
    return true;
  }

  get defaultValue(): string {
    return childText(this);
  }

  set defaultValue(value: string) {
    this.textContent = value;
  }

  get value(): string {
    return this.isDirty ? this.dirtyValue : normalizeNewlines(this.defaultValue);
  }

  set value(value: string) {
    this.setValueByScript(value);
  }

  protected storeValue(value: string): void {
    this.dirtyValue = normalizeNewlines(value);
  }

  get textLength(): number {
    return this.value.length;
  }

  override childrenChangedSteps(): void {
    this.keepSelectionInText();
  }

  override resetControl(): void {
    super.resetControl();
    this.keepSelectionInText();
  }

  override flaws(): Flaws {
    const isMissing = this.isRequired && this.isMutable && this.value === "";
    return { ...super.flaws(), ...this.lengthFlaws(), valueMissing: isMissing ? "Please fill out this field." : undefined };
  }

  override formEntries(name: string): Entry[] {
    return [[name, keywordOf(this, "wrap", ["hard"], "soft") === "hard" ? this.wrappedValue() : this.value]];
  }

  // https://html.spec.whatwg.org/multipage/form-elements.html#textarea-wrapping-transformation
  private wrappedValue(): string {
    const columns = Math.min(Math.max(parseInteger(this.attr("cols")) ?? 0, 0) || DEFAULT_COLUMNS, this.textLength + 1);
    const fullLine = new RegExp(`(?=.{${columns + 1}})(?:.{0,${columns - 1}} |.{${columns}})|.+`, "gu");
    return this.value.replace(/.+/g, (line) => line.match(fullLine)!.join("\n"));
  }
}
