import type { Element } from "../../dom/element.ts";
import { validateName } from "../../dom/names.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

const DASH_AND_LOWERCASE = /-[a-z]/;

const attributeFor = (name: string): string => `data-${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

// https://html.spec.whatwg.org/multipage/dom.html#domstringmap
export class DOMStringMap extends PlatformObject {
  private readonly element: Element;

  constructor(element: Element) {
    super();
    this.element = element;
  }

  supportedNames(): string[] {
    return this.element.attributeList
      .filter(({ localName, namespaceURI }) => namespaceURI === null && /^data-[^A-Z]*$/.test(localName))
      .map(({ localName }) => localName.slice("data-".length).replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase()));
  }

  getNamed(name: string): string | undefined {
    return DASH_AND_LOWERCASE.test(name) ? undefined : (this.element.attr(attributeFor(name)) ?? undefined);
  }

  setNamed(name: string, value: string): void {
    if (DASH_AND_LOWERCASE.test(name)) throw new DOMException(`'${name}' is not a valid name for a data attribute.`, "SyntaxError");
    validateName(attributeFor(name), "attribute");
    this.element.setAttr(attributeFor(name), value);
  }

  deleteNamed(name: string): void {
    this.element.setAttr(attributeFor(name), null);
  }
}
