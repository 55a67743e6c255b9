// A page as it stands, as plain data from which a picture can be made. It holds no script.
import type { RequestPolicy } from "../../engine/security/request-policy.ts";

export interface SnapshotElement {
  name: string;
  namespace: string | null;
  attributes: [name: string, value: string, namespace: string | null][];
  children: SnapshotNode[];
  /** What a person has typed or chosen, where the attributes do not say. */
  state?: { value?: string; checked?: boolean; selected?: boolean };
  /** It is an open modal dialog or popover. */
  topLayer?: "modal" | "popover";
  shadow?: SnapshotTree;
  frame?: Snapshot;
}

export type SnapshotNode = SnapshotElement | string;

export interface SnapshotTree {
  children: SnapshotNode[];
  /** The text of its adopted style sheets. */
  sheets: string[];
}

export interface Snapshot extends SnapshotTree {
  url: string;
  baseUrl: string;
  isQuirks: boolean;
  /** Where the document may get what only a picture needs. */
  allowed: Record<"image" | "font", RequestPolicy>;
}

export interface Picture {
  url: string;
  png: Uint8Array;
}
