import { copyStyleVerdict, styleAttributeChanged } from "../../css/cascade/inline-style.ts";
import { Element } from "../../dom/element.ts";
import type { ParentNode } from "../../dom/parent-node.ts";
import { parseInteger } from "../../../base/strings.ts";
import { offerAutofocus } from "../focus/autofocus.ts";
import { blur, dropFocus, focus, hasFocus, hasFocusWithin, showsFocus } from "../focus/focus.ts";
import { isHovered, isPressed } from "../input/pointer-state.ts";
import { DOMStringMap } from "./dom-string-map.ts";

/**
 * What HTML, SVG and MathML elements share.
 * https://html.spec.whatwg.org/multipage/dom.html#htmlorsvgelement
 */
export abstract class HtmlOrForeignElement extends Element {
  /** Only focus.ts writes this. */
  declare isFocused: boolean | undefined;
  declare private dataMap: DOMStringMap | undefined;
  declare private cryptographicNonce: string | undefined;

  /** Whether this kind of element takes the focus without a `tabindex`. */
  get isNaturallyFocusable(): boolean {
    return false;
  }

  /** Whether this is a form control that is switched off, by itself or by its surroundings. */
  get isDisabled(): boolean {
    return false;
  }

  /** This has just lost the focus, and `blur` is about to fire. */
  losingFocus(): void {}

  override attributeChanged(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChanged(name, oldValue, value);
    if (name === "nonce") this.cryptographicNonce = value ?? "";
    else if (name === "style") styleAttributeChanged(this, value);
  }

  override insertionSteps(): void {
    super.insertionSteps();
    if (this.isConnected && this.hasAttr("autofocus")) offerAutofocus(this);
    if (this.cryptographicNonce && this.isConnected) this.hideNonce();
  }

  /**
   * So that a selector in an injected sheet cannot read it.
   * https://html.spec.whatwg.org/multipage/urls-and-fetching.html#nonce-attributes
   */
  private hideNonce(): void {
    const { nonce } = this;
    const policies = this.nodeDocument.defaultView?.enforcer.container.policies;
    if (!this.attr("nonce") || !policies?.some(({ delivery }) => delivery !== "meta")) return;
    this.setAttr("nonce", "");
    this.nonce = nonce;
  }

  override removingSteps(oldParent: ParentNode): void {
    super.removingSteps(oldParent);
    if (this.isFocused) dropFocus(this.nodeDocument);
  }

  override cloningSteps(copy: this, subtree: boolean): void {
    super.cloningSteps(copy, subtree);
    if (this.cryptographicNonce) copy.cryptographicNonce = this.cryptographicNonce;
    copyStyleVerdict(this, copy);
  }

  override matchesState(pseudoClass: string): boolean {
    switch (pseudoClass) {
      case "focus":
        return hasFocus(this);
      case "focus-visible":
        return showsFocus(this);
      case "focus-within":
        return hasFocusWithin(this);
      case "hover":
        return isHovered(this);
      case "active":
        return isPressed(this);
      default:
        return super.matchesState(pseudoClass);
    }
  }

  get dataset(): DOMStringMap {
    return (this.dataMap ??= new DOMStringMap(this));
  }

  get nonce(): string {
    return this.cryptographicNonce ?? "";
  }

  set nonce(value: string) {
    this.cryptographicNonce = value;
  }

  // https://html.spec.whatwg.org/multipage/interaction.html#dom-tabindex
  get tabIndex(): number {
    const index = parseInteger(this.attr("tabindex"));
    if (index !== null && index === (index | 0)) return index | 0;
    return this.isNaturallyFocusable || this.localName === "a" || this.localName === "area" || this.localName === "object" ? 0 : -1;
  }

  focus(): void {
    focus(this);
  }

  blur(): void {
    blur(this);
  }
}
