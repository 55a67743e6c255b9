// Walks the rendered tree into branches. It is a loop, since a script can nest elements deeper than any stack.
import { computed, flowValuesOf } from "../../engine/css/cascade/computed.ts";
import { styleOf, styleUnder, type ElementStyle } from "../../engine/css/cascade/element-style.ts";
import { showsChildren } from "../../engine/css/rendering.ts";
import type { Document } from "../../engine/dom/document.ts";
import type { Element } from "../../engine/dom/element.ts";
import { isElement, isHtml, isHtmlElement, isText } from "../../engine/dom/node-types.ts";
import type { Node } from "../../engine/dom/node.ts";
import { flatChildren } from "../../engine/dom/slots.ts";
import { descendantText } from "../../engine/dom/tree.ts";
import { attachControl, isOpaqueField, survivesConcealment } from "../controls/recognition.ts";
import { asDrawn, withoutNoise } from "../text/words.ts";
import { Branch, MAX_DEPTH, type Flow } from "../tree/branch.ts";
import { concealmentOf } from "./concealment.ts";
import { roleOf, tagOf } from "./roles.ts";
import { formula, standInFor } from "./stand-ins.ts";

/** An element whose children are being read. */
interface Level {
  style: ElementStyle;
  branch: Branch;
  /** The next child. Where a shadow root, a slot or a closed `details` picks the children, `picked` has them, the last first. */
  next: Node | null;
  picked: Node[] | null;
  isVisible: boolean;
  hidesText: boolean;
}

const PHRASING = new Set(
  "a abbr b button cite code data em i img input kbd label li mark s select small span strong sub sup svg time".split(" "),
);

export class Walk {
  readonly documents: Document[] = [];
  private readonly levels: Level[] = [];
  private top: Branch | null = null;

  /** Null if the document has no element. */
  run(document: Document): Branch | null {
    this.enterDocument(document, null);
    const { levels } = this;
    while (levels.length > 0) {
      const level = levels[levels.length - 1];
      const node = level.picked ? level.picked.pop() : level.next;
      if (!node) this.leave();
      else {
        level.next = node.nextSibling;
        if (isElement(node)) this.enter(node, level);
        else if (level.isVisible && !level.hidesText && isText(node)) addText(level.branch, node.data);
      }
    }
    return this.top;
  }

  private enterDocument(document: Document, level: Level | null): void {
    this.documents.push(document);
    if (document.documentElement) this.enter(document.documentElement, level);
  }

  private enter(element: Element, above: Level | null): void {
    const { localName } = element;
    if (localName === "script") return addScriptedFormula(element, above?.branch);
    if (localName === "noscript" && element.nodeDocument.scriptingEnabled) return;
    const style = above?.style.element === element.parentNode && !above.picked ? styleUnder(above.style, element) : styleOf(element);
    // A page that hides its whole body until a script has run is still worth reading.
    const isWholePage = !style.parent || localName === "body";
    if (flowValuesOf(style).display === "none" && !isWholePage) return;
    const role = roleOf(style);
    const concealment = isWholePage ? null : concealmentOf(style, above!.hidesText);
    if (concealment && concealment !== "text" && !survivesConcealment(style, role, concealment)) return;

    const isVisible = isShown(style);
    const branch = this.levels.length < MAX_DEPTH ? this.open(style, role, above) : above!.branch;
    const level: Level = { style, branch, next: null, picked: null, isVisible, hidesText: concealment === "text" };
    this.levels.push(level);
    const standIn = standInFor(style, role);
    if (standIn !== null && branch.element === element) branch.standIn = isVisible ? standIn : "";
    else if ((localName === "iframe" || localName === "frame") && isHtmlElement(element)) this.enterFrame(element, level, isVisible);
    else if (!isOpaqueField(style, role)) findChildren(level);
  }

  private open(style: ElementStyle, role: string, above: Level | null): Branch {
    const parent = above?.branch ?? null;
    const branch = new Branch(style, tagOf(style, role), role, flowOf(style), parent);
    branch.keepsLines = keepsLines(flowValuesOf(style)["white-space"]) || (parent?.keepsLines === true && parent.tag === "pre");
    parent?.append(branch);
    this.top ??= branch;
    return branch;
  }

  private enterFrame(frame: Element & { contentNavigable?: { document: Document } | null }, level: Level, isVisible: boolean): void {
    const isSpeck = ["width", "height"].some(
      (side) => /^[01](px)?$/.test(frame.attr(side) ?? "") || /^[01]px$/.test(computed(styleOf(frame), side)),
    );
    if (frame.contentNavigable && isVisible && !isSpeck) this.enterDocument(frame.contentNavigable.document, level);
  }

  private leave(): void {
    const { style, branch, isVisible } = this.levels.pop()!;
    if (branch.element !== style.element) return void branch.append(" ");
    branch.addUp();
    if (isVisible) attachControl(branch);
  }
}

const keepsLines = (whiteSpace: string): boolean => whiteSpace !== "normal" && /^(pre|break)/.test(whiteSpace);

function isShown(style: ElementStyle): boolean {
  if (flowValuesOf(style).visibility === "visible") return true;
  let origin = style;
  while (origin.parent && !origin.cascaded("visibility")) origin = origin.parent;
  return !origin.parent || origin.localName === "body";
}

function findChildren(level: Level): void {
  const { element, localName } = level.style;
  const { firstChild } = element;
  if (element.attachedShadow || localName === "slot" || localName === "details") level.picked = drawnChildren(element).reverse();
  else if (firstChild && showsChildren(level.style)) level.next = firstChild;
}

function drawnChildren(element: Element): Node[] {
  const children = flatChildren(element);
  if (element.localName !== "details") return showsChildren(styleOf(element)) ? children : [];
  return element.hasAttr("open") ? children : children.filter((child) => isHtml(child, "summary")).slice(0, 1);
}

function flowOf(style: ElementStyle): Flow {
  const { display } = flowValuesOf(style);
  if (display === "inline" || display === "contents" || display === "ruby") return "inline";
  if (display !== "block" && (display.startsWith("inline") || display === "table-cell")) return "spaced";
  return PHRASING.has(style.localName) && standsInRow(style) ? "spaced" : "block";
}

function standsInRow(style: ElementStyle): boolean {
  return (style.parent !== null && flowValuesOf(style.parent).display.endsWith("flex")) || flowValuesOf(style).float !== "none";
}

function addText(branch: Branch, data: string): void {
  const text = branch.keepsLines ? withoutNoise(data) : asDrawn(data);
  if (text) branch.append(text);
}

/** MathJax 2 keeps a formula's source in a script. */
function addScriptedFormula(script: Element, parent: Branch | undefined): void {
  const type = script.attr("type");
  if (!parent || !type?.startsWith("math/tex")) return;
  const branch = new Branch(styleOf(script), "math", "", "spaced", parent);
  branch.standIn = formula(descendantText(script), type.includes("display"));
  parent.append(branch);
}
