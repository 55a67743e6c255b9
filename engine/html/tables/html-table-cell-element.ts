import { isHtml } from "../../dom/node-types.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { keywordOf } from "../keywords.ts";

// https://html.spec.whatwg.org/multipage/tables.html#htmltablecellelement
export class HTMLTableCellElement extends HTMLElement {
  static override readonly tags = ["td", "th"];

  get cellIndex(): number {
    return isHtml(this.parentNode, "tr") ? this.parentNode.cells.members().indexOf(this) : -1;
  }

  get scope(): string {
    return keywordOf(this, "scope", ["row", "col", "rowgroup", "colgroup"], "");
  }

  set scope(value: string) {
    this.setAttr("scope", value);
  }
}
