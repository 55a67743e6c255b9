// All that the reader knows of a page, whichever engine draws it. Everything is read-only and synchronous.
// An engine may give a live view or a snapshot, so a node is compared with `===` only within one capture, and by its id across them.
import type { ParsedClasses } from "../../base/class-lists.ts";

/** The same for an element as long as it lasts, and never another's in any window or frame of its session. */
export type NodeId = number;

export type NodeState = "checked" | "indeterminate" | "selected" | "disabled" | "focused" | "modal" | "editingHost" | "submitButton";

/** In CSS pixels, from the corner of its document's viewport. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An element. */
export interface PageNode {
  readonly id: NodeId;
  /** Its local name. */
  readonly name: string;
  readonly document: PageDocument;
  readonly classes: ParsedClasses;
  /** By its name as written, such as `xlink:href`. */
  attr(name: string): string | null;
  hasAttr(name: string): boolean;

  // The flat tree: a shadow root's children stand for its host's, and what is assigned to a slot for the slot's.
  readonly parent: PageNode | null;
  /** Elements and texts, drawn or not, in a new list. */
  children(): (PageNode | string)[];
  /** The document in a frame. */
  readonly frame: PageDocument | null;

  /** A computed value. `property` is in lower case, with hyphens. */
  style(property: string): string;
  /** Whether the value is the element's own, and not inherited. */
  setsStyle(property: string): boolean;
  /** It has a box, or `display: contents`. */
  readonly isRendered: boolean;
  /** False where an engine can tell cheaply that the element's own style puts nothing out of sight. */
  readonly mayConceal: boolean;
  readonly rectangle: Rectangle;

  is(state: NodeState): boolean;
  /** Of an input, a text area or an option, or the text of an editable region. It may be a password. */
  readonly value: string;
  /** A script listens for a press on this very element. */
  readonly takesClicks: boolean;

  /** The element of that id in the same document or shadow tree. */
  findById(id: string): PageNode | null;
  labels(): readonly PageNode[];
  /** For a label, the field that it labels. */
  readonly labelledField: PageNode | null;
  readonly form: PageNode | null;
  /** For a form, its fields and buttons, drawn or not, in order. */
  fields(): readonly PageNode[];
}

export interface PageDocument {
  readonly url: string;
  /** "null" if it is opaque. */
  readonly origin: string;
  readonly title: string;
  /** An empty `html` element if the document has none. */
  readonly root: PageNode;
  readonly runsScripts: boolean;
  /** Differs once anything in the document has changed, or its frame has left it. */
  readonly version: number;
  /** An address, relative to the document. */
  resolve(address: string): URL | null;
  /** Outside shadow trees and frames, in order. */
  elementsNamed(name: string): PageNode[];
}
