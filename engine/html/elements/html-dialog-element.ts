import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { fireBeforeToggle, queueToggle } from "../events/toggle-event.ts";
import { blur, focus, focusedElement, hasFocusWithin } from "../focus/focus.ts";
import { focusDelegate, modalDialogsOf } from "../focus/focusable.ts";
import { keywordOf } from "../keywords.ts";
import { enclosingPopover, hidePopoversOutside, isPopoverOpen } from "../popovers/popover.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-dialog-element
export class HTMLDialogElement extends HTMLElement {
  static override readonly tags = ["dialog"];

  returnValue = "";
  private previouslyFocused: Element | null = null;

  private get isOpen(): boolean {
    return this.hasAttr("open");
  }

  private get isModal(): boolean {
    return modalDialogsOf(this.nodeDocument).includes(this);
  }

  override get isNaturallyFocusable(): boolean {
    return true;
  }

  override get tabIndex(): number {
    return this.hasAttr("tabindex") ? super.tabIndex : -1;
  }

  override matchesState(pseudoClass: string): boolean {
    if (pseudoClass === "open") return this.isOpen;
    return pseudoClass === "modal" ? this.isModal : super.matchesState(pseudoClass);
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "open" && value === null) this.leaveTopLayer();
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.leaveTopLayer();
  }

  get closedBy(): string {
    return keywordOf(this, "closedby", ["any", "closerequest", "none"], this.isModal ? "closerequest" : "none");
  }

  show(): void {
    this.present(false, null);
  }

  showModal(): void {
    this.present(true, null);
  }

  // https://html.spec.whatwg.org/multipage/interactive-elements.html#close-the-dialog
  close(result?: string, source: Element | null = null): void {
    if (!this.isOpen) return;
    fireBeforeToggle(this, false, source);
    if (!this.isOpen) return;
    queueToggle(this, false, source);
    const heldFocus = this.isModal || hasFocusWithin(this);
    this.setAttr("open", null);
    this.returnValue = result ?? this.returnValue;
    if (heldFocus) this.giveFocusBack();
    this.previouslyFocused = null;
    this.relevantScope?.queueTask(() => fireEvent(this, "close"));
  }

  requestClose(result?: string, source: Element | null = null): void {
    if (this.isOpen && fireEvent(this, "cancel", { cancelable: true })) this.close(result, source);
  }

  // https://html.spec.whatwg.org/multipage/interactive-elements.html#the-dialog-element:command-steps
  obey(command: string, source: Element): void {
    const result = source.attr("value") ?? undefined;
    if (isPopoverOpen(this)) return;
    if (command === "close") this.close(result, source);
    else if (command === "request-close") this.requestClose(result, source);
    else if (!this.isOpen) this.present(true, source);
  }

  // https://html.spec.whatwg.org/multipage/interactive-elements.html#show-a-modal-dialog
  private present(modal: boolean, source: Element | null): void {
    if (this.isOpen && this.isModal === modal) return;
    if (this.isOpen) throw new DOMException("The dialog is already open in the other mode.", "InvalidStateError");
    const isObstructed = (): boolean => modal && (!this.isConnected || isPopoverOpen(this));
    if (isObstructed()) throw new DOMException("A modal dialog must be in a document, and not open as a popover.", "InvalidStateError");
    if (!fireBeforeToggle(this, true, source) || this.isOpen || isObstructed()) return;

    const document = this.nodeDocument;
    queueToggle(this, true, source);
    if (modal) modalDialogsOf(document).push(this);
    this.setAttr("open", "");
    this.previouslyFocused = focusedElement(document);
    hidePopoversOutside(document, enclosingPopover(this));
    focus((!this.hasAttr("autofocus") && focusDelegate(this)) || this);
  }

  private giveFocusBack(): void {
    if (this.previouslyFocused) focus(this.previouslyFocused);
    if (hasFocusWithin(this)) blur(focusedElement(this.nodeDocument)!);
  }

  private leaveTopLayer(): void {
    if (!this.isModal) return;
    const modals = modalDialogsOf(this.nodeDocument);
    modals.splice(modals.indexOf(this), 1);
    this.stateChanged();
  }
}
