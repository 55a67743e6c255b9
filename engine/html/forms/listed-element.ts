import type { NodeList } from "../../dom/collections/node-list.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { normalizeNewlines } from "../../../base/strings.ts";
import { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import { autocompleteOf } from "./autocomplete.ts";
import type { Entry } from "./form-data.ts";
import { formOwner, reviewAssociation } from "./form-owner.ts";
import { labelListOf } from "./labels.ts";
import { isBarredFromValidation, validate, validationMessageOf, type Flaws, type FormControl } from "./validation.ts";
import { ValidityState } from "./validity-state.ts";

/**
 * A built-in element that a form lists.
 * https://html.spec.whatwg.org/multipage/forms.html#category-listed
 */
export abstract class ListedElement extends HTMLElement implements FormControl {
  declare private customMessage: string | undefined;
  declare private validityState: ValidityState | undefined;

  override get formControl(): FormControl {
    return this;
  }

  get form(): HTMLFormElement | null {
    return formOwner(this);
  }

  associateWithParserForm(form: HTMLFormElement): void {
    this.parserForm = form;
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "form") reviewAssociation(this);
  }

  override insertionSteps(): void {
    super.insertionSteps();
    reviewAssociation(this);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    reviewAssociation(this);
  }

  formEntries(_name: string, _encoding: string): Entry[] {
    return [];
  }

  resetControl(): void {}

  flaws(): Flaws {
    return { customError: this.customMessage || undefined };
  }

  get willValidate(): boolean {
    return false;
  }

  get validity(): ValidityState {
    return (this.validityState ??= new ValidityState(this));
  }

  get validationMessage(): string {
    return validationMessageOf(this);
  }

  checkValidity(): boolean {
    return validate([this], { report: false });
  }

  reportValidity(): boolean {
    return validate([this], { report: true });
  }

  setCustomValidity(message: string): void {
    this.customMessage = normalizeNewlines(message);
    this.stateChanged();
  }

  get labels(): NodeList | null {
    return this.isLabelable ? labelListOf(this) : null;
  }
}

/**
 * A control that a person works: a button, an input, a select or a text area.
 * https://html.spec.whatwg.org/multipage/forms.html#category-submit
 */
export abstract class SubmittableElement extends ListedElement {
  /** Whether a person has changed it, or tried to send it. */
  hasUserValidity = false;

  override get isLabelable(): boolean {
    return true;
  }

  override get isNaturallyFocusable(): boolean {
    return true;
  }

  override get willValidate(): boolean {
    return !isBarredFromValidation(this);
  }

  get isRequired(): boolean {
    return this.hasAttr("required");
  }

  get isSubmitButton(): boolean {
    return false;
  }

  override resetControl(): void {
    this.hasUserValidity = false;
    this.stateChanged();
  }

  override matchesState(pseudoClass: string): boolean {
    switch (pseudoClass) {
      case "required":
        return this.isRequired;
      case "optional":
        return !this.isRequired;
      case "default":
        return this.isSubmitButton && this.form?.defaultButton === this;
      case "user-valid":
      case "user-invalid":
        return this.hasUserValidity && this.matchesState(pseudoClass.slice("user-".length));
      default:
        return super.matchesState(pseudoClass);
    }
  }

  get autocomplete(): string {
    return autocompleteOf(this);
  }

  get formAction(): string {
    return actionOf(this, "formaction");
  }
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#dom-fs-action
export function actionOf(element: HTMLElement, attribute: "action" | "formaction"): string {
  const action = element.attr(attribute);
  return action ? (element.nodeDocument.parseUrl(action)?.href ?? action) : element.nodeDocument.URL;
}
