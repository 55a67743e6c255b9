import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import type { Element } from "../../dom/element.ts";
import { remove } from "../../dom/mutation.ts";
import { isHtml } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { childElements, findChild } from "../../dom/tree.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { HTMLElement } from "../elements/html-element.ts";
import { childrenNamed, deleteMember, insertMember } from "./table-parts.ts";

type Part = "caption" | "thead" | "tfoot";

// https://html.spec.whatwg.org/multipage/tables.html#the-table-element
export class HTMLTableElement extends HTMLElement {
  static override readonly tags = ["table"];

  declare private rowCollection: HTMLCollection | undefined;
  declare private bodyCollection: HTMLCollection | undefined;

  get rows(): HTMLCollection {
    return (this.rowCollection ??= new HTMLCollection(this, () => this.collectRows(), "tree"));
  }

  get tBodies(): HTMLCollection {
    return (this.bodyCollection ??= new HTMLCollection(this, () => childrenNamed(this, "tbody"), "children"));
  }

  get caption(): Element | null {
    return this.findPart("caption");
  }

  set caption(caption: Element | null) {
    this.replacePart("caption", caption);
  }

  get tHead(): Element | null {
    return this.findPart("thead");
  }

  set tHead(section: Element | null) {
    this.replacePart("thead", section);
  }

  get tFoot(): Element | null {
    return this.findPart("tfoot");
  }

  set tFoot(section: Element | null) {
    this.replacePart("tfoot", section);
  }

  createCaption(): Element {
    return this.ensurePart("caption");
  }

  createTHead(): Element {
    return this.ensurePart("thead");
  }

  createTFoot(): Element {
    return this.ensurePart("tfoot");
  }

  deleteCaption(): void {
    this.caption = null;
  }

  deleteTHead(): void {
    this.tHead = null;
  }

  deleteTFoot(): void {
    this.tFoot = null;
  }

  createTBody(): Element {
    return this.insertBefore(this.nodeDocument.createHtmlElement("tbody"), this.tBodies.members().at(-1)?.nextSibling ?? null);
  }

  insertRow(index: number): Element {
    return insertMember(this, this.rows, index, "tr", () => this.parentOfLastRow() ?? this.tBodies.members().at(-1) ?? this.createTBody());
  }

  deleteRow(index: number): void {
    deleteMember(this.rows.members(), index);
  }

  /** The sections, and the rows that stand outside any, in the order in which they are drawn. */
  private rowHolders(): Element[] {
    return [childrenNamed(this, "thead"), childrenNamed(this, "tbody", "tr"), childrenNamed(this, "tfoot")].flat();
  }

  private collectRows(): Element[] {
    return this.rowHolders().flatMap((holder) => (holder.localName === "tr" ? holder : childrenNamed(holder, "tr")));
  }

  private parentOfLastRow(): Node | undefined {
    const last = this.rowHolders().findLast((holder) => holder.localName === "tr" || findChild(holder, (node) => isHtml(node, "tr")));
    return last?.localName === "tr" ? this : last;
  }

  private findPart(name: Part): Element | null {
    return childrenNamed(this, name)[0] ?? null;
  }

  private ensurePart(name: Part): Element {
    return this.findPart(name) ?? this.insertBefore(this.nodeDocument.createHtmlElement(name), this.childAfterPart(name));
  }

  private replacePart(name: Part, part: Element | null): void {
    if (part && part.localName !== name) throw new DOMException(`The element is not a ${name}.`, "HierarchyRequestError");
    const old = this.findPart(name);
    if (old) remove(old);
    if (part) this.insertBefore(part, this.childAfterPart(name));
  }

  private childAfterPart(name: Part): Node | null {
    if (name !== "thead") return name === "caption" ? this.firstChild : null;
    return childElements(this).find((child) => !isHtml(child, "caption") && !isHtml(child, "colgroup")) ?? null;
  }
}
