// Walks the rendered tree into boxes. It is a loop, since a script can nest elements deeper than any stack.
import { computed } from "../../engine/css/cascade/computed.ts";
import { styleOf, type ElementStyle } from "../../engine/css/cascade/element-style.ts";
import { showsChild } from "../../engine/css/rendering.ts";
import type { Document } from "../../engine/dom/document.ts";
import type { Element } from "../../engine/dom/element.ts";
import { isElement, isHtml, isText } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { flatChildren } from "../../engine/dom/slots.ts";
import { descendantText } from "../../engine/dom/tree.ts";
import { attachControl, isOpaqueField, survivesConcealment } from "../controls/recognition.ts";
import { collapseSpaces, withoutNoise } from "../text.ts";
import { Box, MAX_DEPTH, type Flow } from "./box.ts";
import { concealmentOf } from "./concealment.ts";
import { roleOf, tagOf } from "./roles.ts";
import { formula, standInFor } from "./stand-ins.ts";

/** An element whose children are being read. */
interface Level {
  element: Element;
  box: Box;
  nodes: Node[];
  next: number;
  isVisible: boolean;
  hidesText: boolean;
  showsText: boolean;
}

const PHRASING = new Set(
  "a abbr b button cite code data em i img input kbd label li mark s select small span strong sub sup svg time".split(" "),
);

export class Walk {
  readonly documents: Document[] = [];
  private readonly levels: Level[] = [];
  private top: Box | null = null;

  /** Null if the document has no element. */
  run(document: Document): Box | null {
    this.enterDocument(document, null);
    for (let level; (level = this.levels.at(-1));) {
      const node = level.nodes[level.next++];
      if (!node) this.leave();
      else if (isElement(node)) this.enter(node, level);
      else if (isText(node) && level.showsText) addText(level.box, node.data);
    }
    return this.top;
  }

  private enterDocument(document: Document, level: Level | null): void {
    this.documents.push(document);
    if (document.documentElement) this.enter(document.documentElement, level);
  }

  private enter(element: Element, above: Level | null): void {
    if (element.localName === "script") return addScriptedFormula(element, above!.box);
    if (element.localName === "noscript" && element.nodeDocument.scriptingEnabled) return;
    const style = styleOf(element);
    // A page that hides its whole body until a script has run is still worth reading.
    const isWholePage = !style.parent || element.localName === "body";
    if (computed(style, "display") === "none" && !isWholePage) return;
    const role = roleOf(element);
    const concealment = isWholePage ? null : concealmentOf(style, above!.hidesText);
    if (concealment && concealment !== "text" && !survivesConcealment(element, role, concealment)) return;

    const isVisible = isShown(style);
    const box = this.levels.length < MAX_DEPTH ? this.open(style, role, above) : above!.box;
    const level: Level = {
      element,
      box,
      nodes: [],
      next: 0,
      isVisible,
      hidesText: concealment === "text",
      showsText: isVisible && concealment !== "text",
    };
    this.levels.push(level);
    const standIn = standInFor(element, role);
    if (standIn !== null && box.element === element) box.standIn = isVisible ? standIn : "";
    else if (isHtml(element, "iframe") || isHtml(element, "frame")) this.enterFrame(element, level, isVisible);
    else if (!isOpaqueField(element, role)) level.nodes = drawnChildren(element);
  }

  private open(style: ElementStyle, role: string, above: Level | null): Box {
    const box = new Box(style.element, tagOf(style.element, role), role, flowOf(style), above?.box ?? null);
    box.keepsLines = keepsLines(computed(style, "white-space")) || (box.parent?.keepsLines === true && box.parent.tag === "pre");
    box.parent?.children.push(box);
    this.top ??= box;
    return box;
  }

  private enterFrame(frame: Element & { contentNavigable?: { document: Document } | null }, level: Level, isVisible: boolean): void {
    const isSpeck = ["width", "height"].some(
      (side) => /^[01](px)?$/.test(frame.attr(side) ?? "") || /^[01]px$/.test(computed(styleOf(frame), side)),
    );
    if (frame.contentNavigable && isVisible && !isSpeck) this.enterDocument(frame.contentNavigable.document, level);
  }

  private leave(): void {
    const { element, box, isVisible } = this.levels.pop()!;
    if (box.element !== element) return void box.children.push(" ");
    box.addUp();
    if (isVisible) attachControl(box);
  }
}

const keepsLines = (whiteSpace: string): boolean => whiteSpace.startsWith("pre") || whiteSpace.startsWith("break");

function isShown(style: ElementStyle): boolean {
  if (computed(style, "visibility") === "visible") return true;
  let origin = style;
  while (origin.parent && !origin.cascaded("visibility")) origin = origin.parent;
  return !origin.parent || origin.element.localName === "body";
}

function drawnChildren(element: Element): Node[] {
  const children = element.firstChild || element.attachedShadow || element.localName === "slot" ? flatChildren(element) : [];
  if (element.localName === "details")
    return element.hasAttr("open") ? children : children.filter((child) => isHtml(child, "summary")).slice(0, 1);
  return children.length > 0 && showsChild(element, children[0]) ? children : [];
}

function flowOf(style: ElementStyle): Flow {
  const display = computed(style, "display");
  if (display === "inline" || display === "contents" || display === "ruby") return "inline";
  if (display.startsWith("inline") || display === "table-cell") return "spaced";
  return PHRASING.has(style.element.localName) && standsInRow(style) ? "spaced" : "block";
}

function standsInRow(style: ElementStyle): boolean {
  return (style.parent !== null && computed(style.parent, "display").endsWith("flex")) || computed(style, "float") !== "none";
}

function addText(box: Box, data: string): void {
  if (!box.keepsLines && !/\S/.test(data)) return void (data && box.children.push(" "));
  const text = withoutNoise(data);
  if (text) box.children.push(box.keepsLines ? text : collapseSpaces(text));
}

/** MathJax 2 keeps a formula's source in a script. */
function addScriptedFormula(script: Element, parent: Box): void {
  const type = script.attr("type");
  if (!type?.startsWith("math/tex")) return;
  const box = new Box(script, "math", "", "spaced", parent);
  box.standIn = formula(descendantText(script), type.includes("display"));
  parent.children.push(box);
}
