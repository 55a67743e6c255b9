import type { Element } from "../../engine/dom/element.ts";
import type { Control, ControlKind } from "../tree/control.ts";

/** What a number stands for. It holds no branch, so it keeps no outline alive. */
export type Identity = Pick<Control, "element" | "kind" | "label" | "target" | "row">;

export type Series = "link" | "field";

export const seriesOf = (kind: ControlKind): Series => (kind === "link" ? "link" : "field");

export function isSameButForRow(a: Identity, b: Identity): boolean {
  return a.element === b.element && a.kind === b.kind && a.label === b.label && a.target === b.target;
}

/** A control that gains or loses its twins may gain or lose its row, and is still the same. */
export function isSameControl(a: Identity, b: Identity): boolean {
  return isSameButForRow(a, b) && (!a.row || !b.row || a.row.text === b.row.text);
}

/** The numbers given out for one document. None is ever given twice. */
export class Numbering {
  /** Weak, so that a page which keeps redrawing is not kept whole. `byElement` holds an identity while its element lasts. */
  private readonly issued: Record<Series, WeakRef<Identity>[]> = { link: [], field: [] };
  private readonly byElement = new WeakMap<Element, { identity: Identity; number: number }[]>();

  numberOf(control: Control): number {
    const { element, kind, label, target, row } = control;
    const earlier = this.byElement.get(element) ?? [];
    const known = earlier.findLast(({ identity }) => isSameControl(identity, control));
    if (known) return known.number;
    const identity = { element, kind, label, target, row };
    const number = this.issued[seriesOf(kind)].push(new WeakRef(identity));
    this.byElement.set(element, [...earlier.slice(-20), { identity, number }]);
    return number;
  }

  hasIssued(series: Series, number: number): boolean {
    return this.issued[series][number - 1] !== undefined;
  }

  /** Undefined also once the element has gone for good. */
  identityOf(series: Series, number: number): Identity | undefined {
    return this.issued[series][number - 1]?.deref();
  }
}
