// What has been done on a document as its visitor, so that nothing is waited for twice.
import type { NodeId } from "../../reader/page/page-node.ts";
import type { ShownPage } from "../reading/shown-page.ts";

export class Visit {
  /** The address that the document was last seen at. Null until it has been. */
  route: string | null = null;
  /** Nothing more is to be scrolled to at that address. */
  isOver = false;
  /** What has been waited for, and what has been scrolled to, to no effect. */
  readonly stayedVeiled = new Set<NodeId>();
  readonly unmoved = new Set<NodeId>();
}

const visits = new WeakMap<ShownPage, Visit>();

export const visitOf = (shown: ShownPage): Visit => visits.get(shown) ?? visits.set(shown, new Visit()).get(shown)!;
