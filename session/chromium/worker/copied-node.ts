// An element of a copy from Chromium, as the reader sees it.
import { type ParsedClasses, parseClassList } from "../../../base/class-lists.ts";
import { isRtl } from "../../../reader/page/direction.ts";
import type { Generated, NodeId, NodeState, PageNode, Rectangle } from "../../../reader/page/page-node.ts";
import { closestNode, descendantText, filterDescendants, findDescendant, isNode } from "../../../reader/page/tree.ts";
import { COPIED_STYLES, SETTLED_STYLES } from "../page-copy.ts";
import { nodeIdOf } from "../protocol.ts";
import type { CopiedDocument } from "./copied-document.ts";

const INHERITED = /^(-webkit-text|color|cursor|direction|fill|font|letter|line|pointer|stroke|text-(indent|shadow)|visibility|white-space)/;
const FIELDS = /^(button|fieldset|input|object|output|select|textarea)$/;
const CAN_BE_DISABLED = /^(button|fieldset|input|optgroup|option|select|textarea)$/;
const PLAIN_MARKER = /^\s*([•◦▪■▸▾]|-\d+\.)?\s*$/;
const NOWHERE: Rectangle = { x: 0, y: 0, width: 0, height: 0 };

const isLabelable = (node: PageNode): boolean =>
  /^(button|input|meter|output|progress|select|textarea)$/.test(node.name) && node.attr("type")?.toLowerCase() !== "hidden";

/** A pseudo-element is one too, though it is nobody's child. */
export class CopiedNode implements PageNode, Generated {
  readonly id: NodeId;
  readonly backendId: number;
  readonly name: string;
  readonly isInSvg: boolean;
  readonly document: CopiedDocument;
  readonly parent: CopiedNode | null;
  readonly attributes: ReadonlyMap<string, string>;
  readonly mayConceal = true;
  readonly mayPaint = true;
  readonly maySpace = true;
  readonly mayMark = true;
  // The document fills these in.
  readonly content: (CopiedNode | string)[] = [];
  readonly pseudoElements: Record<string, CopiedNode | undefined> = {};
  /** Indexes into the document's boxes: its own, and those of its texts. */
  box = -1;
  readonly textBoxes: number[] = [];
  holdsBoxes = false;
  isInShadowTree = false;
  frame: CopiedDocument | null = null;
  fieldValue: string | undefined;
  isChosen = false;
  /** The ARIA attributes that it has by default. */
  semantics: ReadonlyMap<string, string> | undefined;
  #classes: ParsedClasses | undefined;

  constructor(document: CopiedDocument, parent: CopiedNode | null, backendId: number, nodeName: string, attributes: Map<string, string>) {
    [this.document, this.parent, this.backendId, this.attributes] = [document, parent, backendId, attributes];
    this.id = nodeIdOf(document.facts.serial, backendId);
    this.name = /[a-z]/.test(nodeName) ? nodeName : nodeName.toLowerCase();
    this.isInSvg = this.name === "svg" || (parent?.isInSvg === true && parent.name !== "foreignObject");
  }

  get classes(): ParsedClasses {
    return (this.#classes ??= parseClassList(this.attr("class") ?? ""));
  }

  attr(name: string): string | null {
    return this.attributes.get(name) ?? (name === "href" ? this.attributes.get("xlink:href") : this.semantics?.get(name)) ?? null;
  }

  hasAttr(name: string): boolean {
    return this.attr(name) !== null;
  }

  children(): (PageNode | string)[] {
    return [...this.content];
  }

  style(property: string): string {
    if (property === "width" || property === "height") return this.box < 0 ? "auto" : `${this.document.sizeOf(this.box, property)}px`;
    // Chromium gives both offsets, whichever was set. The one at the start of the line is taken for that.
    if ((property === "left" || property === "right") && this.style("position") === "relative" && isRtl(this))
      return property === "left" ? "auto" : `${-parseFloat(this.document.styleOf(this.box, "left"))}px`;
    if (property in SETTLED_STYLES) return SETTLED_STYLES[property];
    if (this.box >= 0) return this.document.styleOf(this.box, property);
    if (property === "display") return this.#displayWithoutBox;
    if (!INHERITED.test(property)) return COPIED_STYLES[property] ?? "";
    const source = this.textBoxes[0] ?? (closestNode(this, (each) => (each as CopiedNode).box >= 0) as CopiedNode | null)?.box;
    return source === undefined ? COPIED_STYLES[property] : this.document.styleOf(source, property);
  }

  /** A pseudo-element's animations are listed as its element's. */
  animates(property: string): boolean {
    const { backendId } = this.name.startsWith("::") ? (this.parent ?? this) : this;
    return this.document.animations.get(backendId)?.some(([, properties]) => properties.split(" ").includes(property)) ?? false;
  }

  setsStyle(property: string): boolean {
    return this.style(property) !== this.parent?.style(property);
  }

  get isRendered(): boolean {
    return this.box >= 0 || this.holdsBoxes;
  }

  get styleKey(): object {
    return this;
  }

  generated(which: "before" | "after"): Generated | null {
    return this.pseudoElements[which] ?? null;
  }

  get text(): string {
    return this.textBoxes.map((box) => this.document.textOf(box)).join("");
  }

  get marker(): string | null {
    const text = this.pseudoElements.marker?.text ?? "";
    return PLAIN_MARKER.test(text) ? null : text.trim();
  }

  get rectangle(): Rectangle {
    return this.box < 0 ? NOWHERE : this.document.rectangleOf(this.box);
  }

  get textRectangles(): Rectangle[] {
    // A drawing's lines are not given in the page's pixels.
    if (this.isInSvg && this.name !== "foreignObject") return this.textBoxes.length > 0 ? [this.rectangle] : [];
    return this.textBoxes.flatMap((box) => (/\S/.test(this.document.textOf(box)) ? this.document.linesOf(box) : []));
  }

  get scrollArea(): Rectangle {
    return this.box < 0 ? NOWHERE : this.document.scrollAreaOf(this.box);
  }

  // https://drafts.csswg.org/css-position/#def-cb
  get container(): PageNode | null {
    const position = this.style("position");
    const holdsFixed = (each: PageNode): boolean =>
      ["transform", "translate", "scale", "rotate", "filter"].some((name) => each.style(name) !== "none") ||
      /paint|layout|strict|content/.test(each.style("contain"));
    const holds = (each: PageNode): boolean =>
      position === "fixed" ? holdsFixed(each) : position !== "absolute" || each.style("position") !== "static" || holdsFixed(each);
    return this.style("overlay") === "auto" ? null : closestNode(this.parent, (each) => (each as CopiedNode).box >= 0 && holds(each));
  }

  is(state: NodeState): boolean {
    const { name, document, backendId } = this;
    const type = this.attr("type")?.toLowerCase();
    switch (state) {
      case "checked":
      case "selected":
        return this.isChosen && name === (state === "checked" ? "input" : "option");
      case "indeterminate":
        return document.facts.indeterminate.includes(backendId);
      case "folded":
        return name === "details" && this.hasAttr("open") === document.facts.overruled.includes(backendId);
      case "focused":
        return document.facts.focused === backendId;
      case "modal":
        return name === "dialog" && this.style("overlay") === "auto" && !this.hasAttr("popover");
      case "editingHost":
        return (
          this.#saysEditable === true &&
          (closestNode(this.parent, (each) => (each as CopiedNode).#saysEditable !== null) as CopiedNode | null)?.isEditable !== true
        );
      case "submitButton":
        return name === "button" ? type !== "button" && type !== "reset" : name === "input" && (type === "submit" || type === "image");
      case "disabled":
        return CAN_BE_DISABLED.test(name) && this.#isDisabled;
    }
  }

  get isEditable(): boolean {
    return this.#saysEditable === true;
  }

  get value(): string {
    if (this.name === "option") return this.attr("value") ?? descendantText(this).trim().replace(/\s+/g, " ");
    return this.fieldValue ?? (this.name === "input" || this.name === "textarea" ? "" : drawnText(this));
  }

  get takesClicks(): boolean {
    return this.document.takingClicks.has(this.backendId);
  }

  get takesDrops(): boolean {
    return this.document.takingDrops.has(this.backendId);
  }

  findById(id: string): PageNode | null {
    return this.document.ids.find(id, this);
  }

  labels(): PageNode[] {
    return this.document.labelsOf(this);
  }

  get labelledField(): PageNode | null {
    if (this.name !== "label") return null;
    const named = this.attr("for");
    const field = named === null ? findDescendant(this, isLabelable) : this.findById(named);
    return field && (isLabelable(field) || field.name.includes("-")) ? field : null;
  }

  get form(): PageNode | null {
    if (!FIELDS.test(this.name)) return null;
    const named = this.attr("form");
    const form = named === null ? closestNode(this, ({ name }) => name === "form") : this.findById(named);
    // The parser ties a field to a form that stands in a table, though it leaves that form empty.
    const table = !form && named === null && closestNode(this, ({ name }) => name === "table");
    return table
      ? findDescendant(table, (each) => each.name === "form" && each.children().length === 0)
      : form?.name === "form"
        ? form
        : null;
  }

  fields(): PageNode[] {
    return this.name === "form" ? filterDescendants(this.document.root, (each) => each.form === this) : [];
  }

  get #displayWithoutBox(): string {
    if (this.holdsBoxes) return "contents";
    // A closed list draws its options itself.
    const isListed = /^opt(ion|group)$/.test(this.name) && !this.hasAttr("hidden");
    return isListed ? "block" : this.name === "area" || this.name === "map" ? "inline" : "none";
  }

  get #saysEditable(): boolean | null {
    if (this.name === "body" && this.document.facts.isDesigned) return true;
    const said = this.attr("contenteditable")?.toLowerCase();
    return said === "false" ? false : /^(|true|plaintext-only)$/.test(said ?? "no") || null;
  }

  // https://html.spec.whatwg.org/#concept-fe-disabled
  get #isDisabled(): boolean {
    if (this.hasAttr("disabled")) return true;
    if (this.name.startsWith("opt")) return this.parent?.name === "optgroup" && this.parent.hasAttr("disabled");
    const isShutOut = ({ parent, name }: PageNode): boolean =>
      parent?.name === "fieldset" && parent.hasAttr("disabled") && name !== "legend";
    return closestNode(this, isShutOut) !== null;
  }
}

function drawnText(root: PageNode): string {
  let text = "";
  for (let pending: (PageNode | string)[] = root.children().reverse(), item; (item = pending.pop()) !== undefined;) {
    if (!isNode(item)) text += item;
    else if (item.name === "br") text += "\n";
    else if (item.isRendered) {
      const edge = item.style("display").startsWith("inline") ? "" : "\0";
      for (const each of [edge, ...item.children(), edge].reverse()) pending.push(each);
    }
  }
  return text.replace(/\n?\0+/g, "\n").trim();
}
