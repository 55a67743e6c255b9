// All that the reader knows of a page, whichever engine draws it. Everything is read-only and synchronous.
// An engine may give a live view or a snapshot, so a node is compared with `===` only within one capture, and by its id across them.
import type { ParsedClasses } from "../../base/class-lists.ts";

/** The same for an element as long as it lasts, and never another's in any window or frame of its session. */
export type NodeId = number;

/** "folded" is a `details` element that shows only its summary. */
export type NodeState =
  "folded" | "checked" | "indeterminate" | "selected" | "disabled" | "focused" | "modal" | "editingHost" | "submitButton";

/** In CSS pixels, from the corner of its document's viewport. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Styled {
  /** A computed value of a physical longhand. `property` is in lower case, with hyphens. */
  style(property: string): string;
  /** Whether a CSS animation changes the property. */
  animates(property: string): boolean;
}

/** A `::before` or an `::after`. */
export interface Generated extends Styled {
  readonly text: string;
}

/** Something that is drawn: an element's box, a generated one, or text. */
export interface Layer extends Styled {
  /** The element that it belongs to. */
  readonly node: PageNode;
  readonly kind: "box" | "text";
  readonly rectangle: Rectangle;
}

/** An element. */
export interface PageNode extends Styled {
  readonly id: NodeId;
  /** Its local name. */
  readonly name: string;
  readonly isInSvg: boolean;
  readonly document: PageDocument;
  readonly classes: ParsedClasses;
  /** By its name as written, such as `xlink:href`. An engine may add the ARIA attributes that a custom element has by default. */
  attr(name: string): string | null;
  hasAttr(name: string): boolean;

  // The flat tree: a shadow root's children stand for its host's, and what is assigned to a slot for the slot's.
  readonly parent: PageNode | null;
  /** Elements and texts, drawn or not, in a new list. */
  children(): (PageNode | string)[];
  /** The document in a frame. */
  readonly frame: PageDocument | null;

  /** Whether the value is the element's own, and not inherited. */
  setsStyle(property: string): boolean;
  /** It has a box, or `display: contents`. */
  readonly isRendered: boolean;
  // Each is false where an engine can tell cheaply that the element's own style does no such thing.
  /** Moves it far, cuts it, fades it or lays it over another. */
  readonly mayConceal: boolean;
  /** Sets a colour, a background or the size of its text. */
  readonly mayPaint: boolean;
  /** Sets a margin or a padding. */
  readonly maySpace: boolean;
  /** The same for a style that strikes text out, raises it, lowers it, changes its order or draws it as signs. */
  readonly mayMark: boolean;
  /** Elements for which this is the same object have the same styles. */
  readonly styleKey: object;
  generated(which: "before" | "after"): Generated | null;
  /** A list item's marker, unless it is a bullet or the number that the markup gives it. */
  readonly marker: string | null;

  // Geometry. An engine may have to lay the whole page out to answer.
  readonly rectangle: Rectangle;
  /** One for each line of the texts that are its children. */
  readonly textRectangles: readonly Rectangle[];
  /** All that scrolling it can bring into its box. */
  readonly scrollArea: Rectangle;
  /** The element that it scrolls and is clipped with. Null for the viewport. */
  readonly container: PageNode | null;

  is(state: NodeState): boolean;
  /** Of an input, a text area or an option, or the text of an editable region. It may be a password. */
  readonly value: string;
  /** A script listens for a press on this very element. */
  readonly takesClicks: boolean;
  /** A script listens for something to be dragged over this very element. */
  readonly takesDrops: boolean;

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
  /** False if no window shows it, or if most of its sheets could not be loaded. Its boxes then prove nothing against its text. */
  readonly isDrawnAsMeant: boolean;
  readonly viewport: Rectangle;
  readonly scrollArea: Rectangle;
  /** What is drawn at a point, the frontmost first. The point may be outside the viewport. */
  layersAt(x: number, y: number): Layer[];
  /** The input, in the tree or not, whose file chooser is open. */
  readonly fileChooser: PageNode | null;
  /** An address, relative to the document. */
  resolve(address: string): URL | null;
  /** Outside shadow trees and frames, in order. */
  elementsNamed(name: string): PageNode[];
}
