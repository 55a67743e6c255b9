import type { Element } from "../../dom/element.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

// https://html.spec.whatwg.org/multipage/custom-elements.html#customstateset
export class CustomStateSet extends PlatformObject {
  readonly backing = new Set<string>();
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  backingChanged(): void {
    this.element.stateChanged();
  }

  /** Answers for a pseudo-class such as "state(checked)". */
  matches(pseudoClass: string): boolean {
    return pseudoClass.startsWith("state(") && this.backing.has(pseudoClass.slice("state(".length, -1));
  }
}
