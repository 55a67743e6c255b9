import type { Event } from "../../dom/events/event.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { isEditable, isEditingHost } from "../editing/editable.ts";
import { customControlOf, type CustomControl } from "../forms/custom-control.ts";
import { isDisabledControl } from "../forms/disabled.ts";
import type { ElementInternals } from "../forms/element-internals.ts";
import { matchesValidity, type FormControl } from "../forms/validation.ts";
import { fireSyntheticClick } from "../input/synthetic-click.ts";
import { hidePopoverQuietly, isPopoverOpen, popoverAttributeChanged } from "../popovers/popover.ts";
import type { HTMLFormElement } from "./html-form-element.ts";
import { HtmlOrForeignElement } from "./html-or-foreign-element.ts";

const ELEMENTS_WITH_FRAMES = new Set(["iframe", "frame"]);

// Other standards add members to HTMLElement in:
// - html/elements/global-attributes.ts
// - html/elements/inner-text.ts
// - html/elements/shared-attributes.ts
// - html/forms/element-internals.ts
// - html/popovers/popover-methods.ts

// https://html.spec.whatwg.org/multipage/dom.html#htmlelement
export class HTMLElement extends HtmlOrForeignElement {
  // prettier-ignore
  static override readonly tags: readonly string[] = [
    "*-*", "abbr", "acronym", "address", "article", "aside", "b", "basefont", "bdi", "bdo", "big", "center", "cite", "code", "dd", "dfn",
    "dt", "em", "figcaption", "figure", "footer", "header", "hgroup", "i", "kbd", "main", "mark", "nav", "nobr", "noembed", "noframes",
    "noscript", "plaintext", "rb", "rp", "rt", "rtc", "ruby", "s", "samp", "search", "section", "small", "strike", "strong", "sub",
    "summary", "sup", "tt", "u", "var", "wbr",
  ];

  /** The form that the parser gave this control, while that is not its ancestor. */
  declare parserForm: HTMLFormElement | undefined;
  declare customControl: CustomControl | undefined;
  declare attachedInternals: ElementInternals | undefined;
  declare private isBeingClicked: boolean | undefined;

  /** This element's part in a form, if it is a listed element. */
  get formControl(): FormControl | null {
    return this.definition?.formAssociated ? customControlOf(this) : null;
  }

  // https://html.spec.whatwg.org/multipage/forms.html#category-label
  get isLabelable(): boolean {
    return this.definition?.formAssociated ?? false;
  }

  override get isDisabled(): boolean {
    return this.formControl !== null && isDisabledControl(this);
  }

  override get isNaturallyFocusable(): boolean {
    return this.isSummaryOfDetails || ELEMENTS_WITH_FRAMES.has(this.localName) || isEditingHost(this);
  }

  // https://html.spec.whatwg.org/multipage/interactive-elements.html#summary-for-its-parent-details
  private get isSummaryOfDetails(): boolean {
    return this.localName === "summary" && isHtml(this.parentNode, "details") && this.parentNode.summaryElement === this;
  }

  override hasActivationBehavior(): boolean {
    return this.localName === "summary";
  }

  override activate(_event: Event): void {
    if (this.isSummaryOfDetails) this.parentElement!.toggleAttribute("open");
  }

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "popover") popoverAttributeChanged(this);
    else if (name === "form" || name === "disabled") this.customControl?.refresh();
  }

  override insertionSteps(): void {
    super.insertionSteps();
    this.customControl?.refresh();
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    this.customControl?.refresh();
    if (this.hasAttr("popover")) hidePopoverQuietly(this);
  }

  override becameCustom(): void {
    if (this.definition?.formAssociated) customControlOf(this).refresh();
  }

  override matchesState(pseudoClass: string): boolean {
    switch (pseudoClass) {
      case "disabled":
        return this.isDisabled;
      case "enabled":
        return this.formControl !== null && !this.isDisabled;
      case "valid":
      case "invalid":
        return matchesValidity(this.formControl, pseudoClass === "valid");
      case "read-write":
        return isEditable(this);
      case "popover-open":
        return isPopoverOpen(this);
      default:
        return this.attachedInternals?.states.matches(pseudoClass) || super.matchesState(pseudoClass);
    }
  }

  // https://html.spec.whatwg.org/multipage/interaction.html#dom-click
  click(): void {
    if (this.isBeingClicked || (this.isDisabled && this.isLabelable)) return;
    this.isBeingClicked = true;
    try {
      fireSyntheticClick(this, { isTrusted: false });
    } finally {
      this.isBeingClicked = false;
    }
  }
}

// https://html.spec.whatwg.org/multipage/dom.html#htmlunknownelement
export class HTMLUnknownElement extends HTMLElement {
  static override readonly tags = ["*"];
}
