import type { NodeId, PageNode } from "../page/page-node.ts";
import type { Branch } from "./branch.ts";

export type FieldKind = "input" | "password" | "textarea" | "select" | "checkbox" | "radio" | "file" | "button";
export type ControlKind = "link" | FieldKind;

/** Something that a person could follow, fill or press. */
export interface Control {
  kind: ControlKind;
  readonly node: PageNode;
  readonly id: NodeId;
  /** Where it is written. For a card this is the title, and for a hidden input its label. */
  readonly branch: Branch;
  /** Where a link leads. */
  readonly target: string | null;
  /** Whether a link leads to an element of its own page. */
  readonly isInPage: boolean;
  label: string;
  /** The repeated row that it belongs to, and that row's text. */
  row: { id: NodeId; text: string } | null;
  /** Words that tell it from other fields with the same label. */
  distinction: string;
  /** Shown in place of its value, which is a secret. */
  mask: string | null;
}

export const isToggle = (kind: ControlKind): boolean => kind === "checkbox" || kind === "radio";
export const takesText = (kind: ControlKind): boolean => kind === "input" || kind === "password" || kind === "textarea";
