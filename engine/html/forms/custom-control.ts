// https://html.spec.whatwg.org/multipage/custom-elements.html#form-associated-custom-elements
import { enqueueCallback, withReactions } from "../../dom/custom-elements/reactions.ts";
import type { Document } from "../../dom/document.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { File } from "../../file/file.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import { isConcealed } from "./concealment.ts";
import type { Entry } from "./form-data.ts";
import { formOwner, reviewAssociation } from "./form-owner.ts";
import { isBarredFromValidation, type Flaws, type FormControl } from "./validation.ts";

/** The connected custom controls that name their form by its id. */
const remoteControlsOf = perDocument(() => new Set<CustomControl>());

export function customControlOf(element: HTMLElement): CustomControl {
  return (element.customControl ??= new CustomControl(element));
}

/** Call when an id may have come to mean another form. */
export function refreshRemoteControls(document: Document): void {
  for (const control of remoteControlsOf(document)) control.refresh();
}

export class CustomControl implements FormControl {
  submissionValue: string | File | Entry[] | null = null;
  /** Departure: a file or a list of entries is not kept. */
  state: string | null = null;
  declaredFlaws: Flaws = {};
  private readonly element: HTMLElement;
  private lastForm: HTMLFormElement | null = null;
  private wasDisabled = false;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Tells the element if its form, or whether it is disabled, has changed. */
  refresh(): void {
    const { element } = this;
    if (element.customState !== "custom") return;
    reviewAssociation(element);
    remoteControlsOf(element.nodeDocument)[element.isConnected && element.hasAttr("form") ? "add" : "delete"](this);
    const [form, isDisabled] = [formOwner(element), element.isDisabled];
    if (form !== this.lastForm) enqueueCallback(element, "formAssociatedCallback", form);
    if (isDisabled !== this.wasDisabled) enqueueCallback(element, "formDisabledCallback", isDisabled);
    [this.lastForm, this.wasDisabled] = [form, isDisabled];
  }

  get willValidate(): boolean {
    return !this.element.hasAttr("readonly") && !isBarredFromValidation(this.element);
  }

  flaws(): Flaws {
    return this.declaredFlaws;
  }

  // https://html.spec.whatwg.org/multipage/custom-elements.html#face-entry-construction
  formEntries(name: string): Entry[] {
    const value = this.submissionValue;
    if (Array.isArray(value)) return value;
    return name && value !== null ? [[name, value]] : [];
  }

  saveState(): string[] | null {
    return this.state === null || isConcealed(this.element) ? null : [this.state];
  }

  restoreState([state]: string[]): void {
    withReactions(() => enqueueCallback(this.element, "formStateRestoreCallback", state, "restore"));
  }

  resetControl(): void {
    enqueueCallback(this.element, "formResetCallback");
  }
}
