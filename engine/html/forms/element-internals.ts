import type { NodeList } from "../../dom/collections/node-list.ts";
import { lookUpDefinition } from "../../dom/custom-elements/definition.ts";
import type { ShadowRoot } from "../../dom/shadow-root.ts";
import { isShadowIncludingInclusiveAncestor } from "../../dom/tree.ts";
import type { File } from "../../file/file.ts";
import { normalizeNewlines } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import { customControlOf, type CustomControl } from "./custom-control.ts";
import { CustomStateSet } from "./custom-state-set.ts";
import { FormData } from "./form-data.ts";
import { formOwner } from "./form-owner.ts";
import { labelListOf } from "./labels.ts";
import { FLAWS, validate, type Flaw } from "./validation.ts";
import { ValidityState } from "./validity-state.ts";

// https://html.spec.whatwg.org/multipage/custom-elements.html#the-elementinternals-interface
export class ElementInternals extends PlatformObject {
  readonly states: CustomStateSet;
  private readonly element: HTMLElement;
  /** The element's default ARIA attributes, which the IDL reflects as if this were an element. */
  private readonly semantics = new Map<string, string | null>();
  private validityState: ValidityState | undefined;

  constructor(element: HTMLElement) {
    super();
    this.element = element;
    this.states = new CustomStateSet(element);
  }

  attr(name: string): string | null {
    return this.semantics.get(name) ?? null;
  }

  setAttr(name: string, value: string | null): void {
    this.semantics.set(name, value);
    this.element.stateChanged();
  }

  get shadowRoot(): ShadowRoot | null {
    return this.element.attachedShadow?.availableToInternals ? this.element.attachedShadow : null;
  }

  get form(): HTMLFormElement | null {
    return formOwner(this.formAssociatedElement);
  }

  get labels(): NodeList {
    return labelListOf(this.formAssociatedElement);
  }

  setFormValue(value: string | File | FormData | null, state = value): void {
    this.control.state = typeof state === "string" ? state : null;
    this.control.submissionValue = value instanceof FormData ? [...value.entryList] : value;
  }

  setValidity(flags: Record<Flaw, boolean>, message = "", anchor?: HTMLElement): void {
    const { control, element } = this;
    const flaws = FLAWS.filter((flaw) => flags[flaw]);
    if (flaws.length && !message) throw new TypeError("An invalid element needs a message.");
    control.declaredFlaws = Object.fromEntries(flaws.map((flaw) => [flaw, normalizeNewlines(message)]));
    element.stateChanged();
    if (anchor && !isShadowIncludingInclusiveAncestor(element, anchor)) {
      throw new DOMException("The anchor is not inside the element.", "NotFoundError");
    }
  }

  get willValidate(): boolean {
    return this.control.willValidate;
  }

  get validity(): ValidityState {
    return (this.validityState ??= new ValidityState(this.control));
  }

  get validationMessage(): string {
    return Object.values(this.control.declaredFlaws)[0] ?? "";
  }

  checkValidity(): boolean {
    return validate([this.formAssociatedElement], { report: false });
  }

  reportValidity(): boolean {
    return validate([this.formAssociatedElement], { report: true });
  }

  private get formAssociatedElement(): HTMLElement {
    if (!this.element.definition?.formAssociated) throw new DOMException("The element is not form-associated.", "NotSupportedError");
    return this.element;
  }

  private get control(): CustomControl {
    return customControlOf(this.formAssociatedElement);
  }
}

export class AttachInternalsPartial extends HTMLElement {
  // https://html.spec.whatwg.org/multipage/custom-elements.html#dom-attachinternals
  attachInternals(): ElementInternals {
    const definition = this.isValue === undefined ? lookUpDefinition(this.nodeDocument, this.localName, undefined) : undefined;
    const isConstructed = this.customState === "precustomized" || this.customState === "custom";
    if (!definition || definition.disablesInternals || !isConstructed || this.attachedInternals) {
      throw new DOMException("Only an autonomous custom element that allows it can attach internals, and only once.", "NotSupportedError");
    }
    return (this.attachedInternals = new ElementInternals(this));
  }
}
