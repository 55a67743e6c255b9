import type { Element } from "../../engine/dom/element.ts";
import type { Control, ControlKind } from "./control.ts";

/** What a number stands for. It holds no box, so it keeps no outline alive. */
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
  private readonly issued: Record<Series, Identity[]> = { link: [], field: [] };
  private readonly byElement = new WeakMap<Element, { identity: Identity; number: number }[]>();

  numberOf(control: Control): number {
    const { element, kind, label, target, row } = control;
    const earlier = this.byElement.get(element) ?? [];
    const known = earlier.findLast(({ identity }) => isSameControl(identity, control));
    if (known) return known.number;
    const identity = { element, kind, label, target, row };
    const number = this.issued[seriesOf(kind)].push(identity);
    this.byElement.set(element, [...earlier.slice(-20), { identity, number }]);
    return number;
  }

  identityOf(series: Series, number: number): Identity | undefined {
    return this.issued[series][number - 1];
  }
}
