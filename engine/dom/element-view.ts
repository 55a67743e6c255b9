import { valueAmong, type Attribute } from "./attributes.ts";
import type { ParsedClasses } from "../../base/class-lists.ts";
import type { Element } from "./element.ts";

/**
 * An element's name and attributes, for passes over every element. It stands until an attribute changes.
 * Elements are of a hundred classes, so V8 looks up each read of one, and recompiles a function for each class that it has not met.
 */
export class ElementView {
  readonly element: Element;
  readonly localName: string;
  readonly attributeList: readonly Attribute[];
  readonly parsedClasses: ParsedClasses;

  constructor(element: Element) {
    this.element = element;
    this.localName = element.localName;
    this.attributeList = element.attributeList;
    this.parsedClasses = element.parsedClasses;
  }

  attr(localName: string): string | null {
    return valueAmong(this.attributeList, localName);
  }

  hasAttr(localName: string): boolean {
    return valueAmong(this.attributeList, localName) !== null;
  }
}
