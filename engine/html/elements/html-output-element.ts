import { descendantText } from "../../dom/tree.ts";
import { ListedElement } from "../forms/listed-element.ts";

// https://html.spec.whatwg.org/multipage/form-elements.html#the-output-element
export class HTMLOutputElement extends ListedElement {
  static override readonly tags = ["output"];

  readonly type = "output";
  private defaultOverride: string | null = null;

  override get isLabelable(): boolean {
    return true;
  }

  override get isDisabled(): boolean {
    return false;
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass !== "enabled" && super.matchesState(pseudoClass);
  }

  get defaultValue(): string {
    return this.defaultOverride ?? this.value;
  }

  set defaultValue(value: string) {
    if (this.defaultOverride === null) this.textContent = value;
    else this.defaultOverride = value;
  }

  get value(): string {
    return descendantText(this);
  }

  set value(value: string) {
    this.defaultOverride = this.defaultValue;
    this.textContent = value;
  }

  override resetControl(): void {
    this.textContent = this.defaultValue;
    this.defaultOverride = null;
  }
}
