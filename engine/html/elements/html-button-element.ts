import { isHtml } from "../../dom/node-types.ts";
import type { Entry } from "../forms/form-data.ts";
import { SubmittableElement } from "../forms/listed-element.ts";
import { requestSubmission } from "../forms/submission.ts";
import { keywordOf } from "../keywords.ts";
import { commandOf, runInvoker } from "../popovers/invokers.ts";

// https://html.spec.whatwg.org/multipage/form-elements.html#the-button-element
export class HTMLButtonElement extends SubmittableElement {
  static override readonly tags = ["button"];

  get type(): string {
    const servesOtherwise = this.hasAttr("command") || this.hasAttr("commandfor") || isHtml(this.parentNode, "select");
    return keywordOf(this, "type", ["submit", "reset", "button"], servesOtherwise ? "button" : "submit");
  }

  get command(): string {
    return commandOf(this);
  }

  override get isSubmitButton(): boolean {
    return this.type === "submit";
  }

  override get isRequired(): boolean {
    return false;
  }

  override get willValidate(): boolean {
    return this.isSubmitButton && super.willValidate;
  }

  override formEntries(name: string): Entry[] {
    return this.isSubmitButton ? [[name, this.attr("value") ?? ""]] : [];
  }

  override hasActivationBehavior(): boolean {
    return true;
  }

  override activate(): void {
    activateButton(this, this.type);
  }
}

/** What pressing a `button`, or an input that is one, does. */
export function activateButton(button: SubmittableElement, type: string): void {
  if (button.isDisabled) return;
  const { form } = button;
  if (form && button.isSubmitButton) requestSubmission(form, button);
  else if (form && type === "reset") form.reset();
  else runInvoker(button);
}
