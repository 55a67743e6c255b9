import { ListedElement } from "../forms/listed-element.ts";

/**
 * Departure: what it names is never loaded, so it always shows its fallback content.
 * https://html.spec.whatwg.org/multipage/iframe-embed-object.html#the-object-element
 */
export class HTMLObjectElement extends ListedElement {
  static override readonly tags = ["object"];

  override get isDisabled(): boolean {
    return false;
  }

  override matchesState(pseudoClass: string): boolean {
    return pseudoClass !== "enabled" && super.matchesState(pseudoClass);
  }

  get contentDocument(): null {
    return null;
  }

  get contentWindow(): null {
    return null;
  }

  getSVGDocument(): null {
    return null;
  }
}
