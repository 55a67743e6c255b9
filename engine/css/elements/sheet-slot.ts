import type { Node } from "../../dom/node.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { sheetsOf, treeSheetsChanged, type SheetOwner } from "../sheets/tree-sheets.ts";

/** Holds the sheet of a `style` or `link` element, and keeps the element's place among the sheets of its tree. */
export class SheetSlot {
  sheet: Sheet | null = null;
  private readonly owner: SheetOwner;
  private root: Node | null = null;

  constructor(owner: SheetOwner) {
    this.owner = owner;
  }

  put(sheet: Sheet | null): void {
    const { owner } = this;
    const root = sheet && owner.treeRoot;
    if (this.sheet) this.sheet.owner = null;
    this.sheet = sheet && Object.assign(sheet, { owner, media: owner.attr("media") ?? "" });
    if (root !== this.root) {
      if (this.root) sheetsOf(this.root).delete(owner);
      if (root) sheetsOf(root).add(owner);
      this.root = root;
    } else if (root) treeSheetsChanged(root);
  }

  mediaChanged(): void {
    if (this.sheet) this.put(this.sheet);
  }
}
