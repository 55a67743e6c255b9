import { liveList } from "../../dom/collections/live-list.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch, fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { FormDataEvent } from "../events/form-data-event.ts";
import { refreshRemoteControls } from "../forms/custom-control.ts";
import { entriesOf, isSubmitButton } from "../forms/entry-list.ts";
import { FormData, type Entry } from "../forms/form-data.ts";
import { formOwner, ownedBy } from "../forms/form-owner.ts";
import { elementsNamed, HTMLFormControlsCollection, RadioNodeList } from "../forms/html-form-controls-collection.ts";
import { actionOf, type SubmittableElement } from "../forms/listed-element.ts";
import { requestSubmission, sendForm } from "../forms/submission.ts";
import { isInvalid, validate } from "../forms/validation.ts";
import { FORM_ENCTYPES, FORM_METHODS, keywordOf } from "../keywords.ts";
import { HTMLElement } from "./html-element.ts";

const isImage = (element: Element): boolean => isHtml(element, "img");

// https://html.spec.whatwg.org/multipage/forms.html#the-form-element
export class HTMLFormElement extends HTMLElement {
  static override readonly tags = ["form"];

  isGatheringEntries = false;
  private isResetting = false;
  readonly ownedElements: () => readonly HTMLElement[] = liveList(this, () =>
    ownedBy(this, (each) => each.formControl !== null || isImage(each)),
  );
  readonly listedControls: () => readonly HTMLElement[] = liveList(this, () => this.ownedElements().filter((each) => !isImage(each)));
  readonly elements: HTMLFormControlsCollection = new HTMLFormControlsCollection(this);
  // https://html.spec.whatwg.org/multipage/forms.html#past-names-map
  private readonly pastNames = new Map<string, HTMLElement>();
  private readonly namedLists = new Map<string, RadioNodeList>();

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "id") refreshRemoteControls(this.nodeDocument);
  }

  override insertionSteps(): void {
    super.insertionSteps();
    refreshRemoteControls(this.nodeDocument);
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    refreshRemoteControls(this.nodeDocument);
  }

  override matchesState(pseudoClass: string): boolean {
    if (pseudoClass !== "valid" && pseudoClass !== "invalid") return super.matchesState(pseudoClass);
    return this.listedControls().some(isInvalid) === (pseudoClass === "invalid");
  }

  get action(): string {
    return actionOf(this, "action");
  }

  get method(): string {
    return keywordOf(this, "method", FORM_METHODS, "get");
  }

  set method(value: string) {
    this.setAttr("method", value);
  }

  get enctype(): string {
    return keywordOf(this, "enctype", FORM_ENCTYPES, FORM_ENCTYPES[0]);
  }

  set enctype(value: string) {
    this.setAttr("enctype", value);
  }

  get encoding(): string {
    return this.enctype;
  }

  set encoding(value: string) {
    this.enctype = value;
  }

  get autocomplete(): string {
    return keywordOf(this, "autocomplete", ["off"], "on");
  }

  set autocomplete(value: string) {
    this.setAttr("autocomplete", value);
  }

  get length(): number {
    return this.elements.length;
  }

  item(index: number): Element | null {
    return this.elements.item(index);
  }

  supportedNames(): string[] {
    const names = this.ownedElements().flatMap((element) => [element.attr("id") ?? "", element.attr("name") ?? ""]);
    return [...new Set([...names, ...this.pastNames.keys()])].filter((name) => this.getNamed(name));
  }

  // https://html.spec.whatwg.org/multipage/forms.html#dom-form-nameditem
  getNamed(name: string): Element | RadioNodeList | undefined {
    const known = this.namedLists.get(name);
    if (known && known.length > 1) return known;
    const found = this.elements.namedItem(name) ?? elementsNamed(this, name, isImage);
    if (found instanceof RadioNodeList) this.namedLists.set(name, found);
    else if (found) this.pastNames.set(name, found);
    const past = this.pastNames.get(name);
    if (past && formOwner(past) !== this) this.pastNames.delete(name);
    return found ?? this.pastNames.get(name);
  }

  // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#default-button
  get defaultButton(): SubmittableElement | undefined {
    return this.listedControls().find(isSubmitButton);
  }

  checkSubmitter(submitter: HTMLElement | null): void {
    if (!submitter) return;
    if (!isSubmitButton(submitter)) throw new TypeError("The submitter is not a submit button.");
    if (submitter.form !== this) throw new DOMException("The submitter does not belong to this form.", "NotFoundError");
  }

  /** Null when a `formdata` listener asks again. */
  constructEntryList(submitter: HTMLElement | null, encoding: string): Entry[] | null {
    if (this.isGatheringEntries) return null;
    this.isGatheringEntries = true;
    try {
      const formData = new FormData(entriesOf(this.listedControls(), submitter, encoding));
      dispatch(this, new FormDataEvent("formdata", { bubbles: true, formData }));
      return [...formData.entryList];
    } finally {
      this.isGatheringEntries = false;
    }
  }

  submit(): void {
    sendForm(this, null);
  }

  requestSubmit(submitter: HTMLElement | null): void {
    this.checkSubmitter(submitter);
    requestSubmission(this, submitter);
  }

  // https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#resetting-a-form
  reset(): void {
    if (this.isResetting) return;
    this.isResetting = true;
    try {
      if (!fireEvent(this, "reset", { bubbles: true, cancelable: true })) return;
      for (const control of this.listedControls()) control.formControl!.resetControl();
    } finally {
      this.isResetting = false;
    }
  }

  checkValidity(): boolean {
    return validate(this.listedControls(), { report: false });
  }

  reportValidity(): boolean {
    return validate(this.listedControls(), { report: true });
  }
}
