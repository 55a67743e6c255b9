import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { childrenNamed, deleteMember, insertMember } from "./table-parts.ts";

// https://html.spec.whatwg.org/multipage/tables.html#htmltablesectionelement
export class HTMLTableSectionElement extends HTMLElement {
  static override readonly tags = ["tbody", "thead", "tfoot"];

  declare private rowCollection: HTMLCollection | undefined;

  get rows(): HTMLCollection {
    return (this.rowCollection ??= new HTMLCollection(this, () => childrenNamed(this, "tr"), "children"));
  }

  insertRow(index: number): Element {
    return insertMember(this, this.rows, index, "tr");
  }

  deleteRow(index: number): void {
    deleteMember(this.rows.members(), index);
  }
}
