import type { NodeId } from "../page/page-node.ts";
import type { Control, ControlKind } from "../tree/control.ts";

/** What a number stands for. It holds no branch and no node, so it keeps no part of a page alive. */
export type Identity = Pick<Control, "id" | "kind" | "label" | "target" | "row">;

export type Series = "link" | "field";

const MAX_ABSENT = 20_000;
const MAX_NUMBERS_OF_A_NODE = 20;

export const seriesOf = (kind: ControlKind): Series => (kind === "link" ? "link" : "field");

export function isSameButForRow(a: Identity, b: Identity): boolean {
  return a.id === b.id && a.kind === b.kind && a.label === b.label && a.target === b.target;
}

/** A control that gains or loses its twins may gain or lose its row, and is still the same. */
export function isSameControl(a: Identity, b: Identity): boolean {
  return isSameButForRow(a, b) && (!a.row || !b.row || a.row.text === b.row.text);
}

interface Issue {
  identity: Identity;
  number: number;
}

/** The numbers given out for one document. None is ever given twice. */
export class Numbering {
  private readonly counts: Record<Series, number> = { link: 0, field: 0 };
  private readonly identities: Record<Series, Map<number, Identity>> = { link: new Map(), field: new Map() };
  private readonly byNode = new Map<NodeId, Issue[]>();

  numberOf(control: Control): number {
    const { id, kind, label, target, row } = control;
    const earlier = this.byNode.get(id) ?? [];
    const known = earlier.findLast(({ identity }) => isSameControl(identity, control));
    if (known) return known.number;
    const issue = { identity: { id, kind, label, target, row }, number: ++this.counts[seriesOf(kind)] };
    this.identities[seriesOf(kind)].set(issue.number, issue.identity);
    if (earlier.length > MAX_NUMBERS_OF_A_NODE) this.forget(earlier.shift()!);
    this.byNode.set(id, [...earlier, issue]);
    return issue.number;
  }

  hasIssued(series: Series, number: number): boolean {
    return number >= 1 && number <= this.counts[series];
  }

  /** Undefined also once it has been forgotten. */
  identityOf(series: Series, number: number): Identity | undefined {
    return this.identities[series].get(number);
  }

  /** A page that keeps redrawing would otherwise be remembered without end. A control that is only hidden for a while keeps its number. */
  forgetAbsent(present: readonly Control[]): void {
    if (this.byNode.size < present.length + MAX_ABSENT) return;
    const ids = new Set(present.map(({ id }) => id));
    for (const [id, issues] of this.byNode) {
      if (ids.has(id)) continue;
      for (const issue of issues) this.forget(issue);
      this.byNode.delete(id);
    }
  }

  private forget({ identity, number }: Issue): void {
    this.identities[seriesOf(identity.kind)].delete(number);
  }
}
