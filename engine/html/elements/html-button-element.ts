import type { Event } from "../../dom/events/event.ts";
import { isHtml } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";
import type { Entry } from "../forms/form-data.ts";
import { SubmittableElement } from "../forms/listed-element.ts";
import { requestSubmission } from "../forms/submission.ts";
import { keywordOf } from "../keywords.ts";
import { commandOf, invokedBy, runInvoker } from "../popovers/invokers.ts";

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

  override activate(event: Event): void {
    activateButton(this, this.type, event);
  }
}

/** What pressing a `button`, or an input that is one, does. */
export function activateButton(button: SubmittableElement, type: string, event: Event): void {
  if (button.isDisabled) return;
  const { form } = button;
  if (form && button.isSubmitButton) requestSubmission(form, button);
  else if (form && type === "reset") form.reset();
  else if (invokedBy(button)) runInvoker(button);
  // Departure, as in every browser: one that does nothing by itself leaves the click to a link round it.
  else if (event.bubbles)
    flatAncestry(button)
      .find((each) => isHtml(each, "a") && each.hasActivationBehavior())
      ?.activate(event);
}
