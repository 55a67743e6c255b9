import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import type { Node } from "../../dom/node.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { HTMLTableElement } from "./html-table-element.ts";
import { HTMLTableSectionElement } from "./html-table-section-element.ts";
import { childrenNamed, deleteMember, insertMember } from "./table-parts.ts";

// https://html.spec.whatwg.org/multipage/tables.html#the-tr-element
export class HTMLTableRowElement extends HTMLElement {
  static override readonly tags = ["tr"];

  declare private cellCollection: HTMLCollection | undefined;

  get cells(): HTMLCollection {
    return (this.cellCollection ??= new HTMLCollection(this, () => childrenNamed(this, "td", "th"), "children"));
  }

  get rowIndex(): number {
    const table = this.parentNode instanceof HTMLTableSectionElement ? this.parentNode.parentNode : this.parentNode;
    return table instanceof HTMLTableElement ? this.indexAmongRowsOf(table) : -1;
  }

  get sectionRowIndex(): number {
    return this.indexAmongRowsOf(this.parentNode);
  }

  insertCell(index: number): Element {
    return insertMember(this, this.cells, index, "td");
  }

  deleteCell(index: number): void {
    deleteMember(this.cells.members(), index);
  }

  private indexAmongRowsOf(owner: Node | null): number {
    return owner instanceof HTMLTableElement || owner instanceof HTMLTableSectionElement ? owner.rows.members().indexOf(this) : -1;
  }
}
