import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { isHtml } from "../../dom/node-types.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { HTMLElement } from "./html-element.ts";

// https://html.spec.whatwg.org/multipage/image-maps.html#the-map-element
export class HTMLMapElement extends HTMLElement {
  static override readonly tags = ["map"];

  readonly areas: HTMLCollection = new HTMLCollection(this, () => filterDescendants(this, (element) => isHtml(element, "area")), "tree");
}
