// Walks the rendered tree into branches. It is a loop, since a script can nest elements deeper than any stack.
import { attachControl, isOpaqueField, survivesConcealment } from "../controls/recognition.ts";
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { descendantText } from "../page/tree.ts";
import { asDrawn, withoutNoise } from "../text/words.ts";
import { Branch, MAX_DEPTH, type Flow } from "../tree/branch.ts";
import { concealmentOf } from "./concealment.ts";
import { roleOf, tagOf } from "./roles.ts";
import { formula, standInFor } from "./stand-ins.ts";

/** An element whose children are being read. */
interface Level {
  node: PageNode;
  branch: Branch;
  children: readonly (PageNode | string)[];
  /** The index of the next child. */
  next: number;
  isVisible: boolean;
  hidesText: boolean;
}

const PHRASING = new Set(
  "a abbr b button cite code data em i img input kbd label li mark s select small span strong sub sup svg time".split(" "),
);
/** Their children are fallback, which a browser does not draw. */
const REPLACED = new Set(["audio", "video", "iframe", "textarea", "meter", "progress", "img", "input"]);
const NO_CHILDREN: Level["children"] = [];

export class Walk {
  readonly documents: PageDocument[] = [];
  private readonly levels: Level[] = [];
  private top: Branch | null = null;

  run(document: PageDocument): Branch {
    this.enterDocument(document, null);
    const { levels } = this;
    while (levels.length > 0) {
      const level = levels[levels.length - 1];
      if (level.next === level.children.length) this.leave();
      else {
        const child = level.children[level.next++];
        if (typeof child !== "string") this.enter(child, level, false);
        else if (level.isVisible && !level.hidesText) addText(level.branch, child);
      }
    }
    return this.top ?? new Branch(document.root, "html", "", "block", null);
  }

  private enterDocument(document: PageDocument, level: Level | null): void {
    this.documents.push(document);
    this.enter(document.root, level, true);
  }

  private enter(node: PageNode, above: Level | null, isRoot: boolean): void {
    const { name } = node;
    if (name === "script") return addScriptedFormula(node, above?.branch);
    if (name === "noscript" && node.document.runsScripts) return;
    // A page that hides its whole body until a script has run is still worth reading.
    const isWholePage = isRoot || name === "body";
    if (node.style("display") === "none" && !isWholePage) return;
    const role = roleOf(node);
    const concealment = isWholePage ? null : concealmentOf(node, above!.hidesText);
    if (concealment && concealment !== "text" && !survivesConcealment(node, role, concealment)) return;

    const isVisible = isShown(node);
    const branch = this.levels.length < MAX_DEPTH ? this.open(node, role, above) : above!.branch;
    const level: Level = { node, branch, children: NO_CHILDREN, next: 0, isVisible, hidesText: concealment === "text" };
    this.levels.push(level);
    const standIn = standInFor(node, role);
    if (standIn !== null && branch.node === node) branch.standIn = isVisible ? standIn : "";
    else if (name === "iframe" || name === "frame") this.enterFrame(node, level, isVisible);
    else if (!isOpaqueField(node, role)) level.children = drawnChildren(node);
  }

  private open(node: PageNode, role: string, above: Level | null): Branch {
    const parent = above?.branch ?? null;
    const branch = new Branch(node, tagOf(node, role), role, flowOf(node), parent);
    branch.keepsLines = keepsLines(node.style("white-space")) || (parent?.keepsLines === true && parent.tag === "pre");
    parent?.append(branch);
    this.top ??= branch;
    return branch;
  }

  private enterFrame(node: PageNode, level: Level, isVisible: boolean): void {
    const isSpeck = ["width", "height"].some((side) => /^[01](px)?$/.test(node.attr(side) ?? "") || /^[01]px$/.test(node.style(side)));
    if (node.frame && isVisible && !isSpeck) this.enterDocument(node.frame, level);
  }

  private leave(): void {
    const { node, branch, isVisible } = this.levels.pop()!;
    if (branch.node !== node) return void branch.append(" ");
    branch.addUp();
    if (isVisible) attachControl(branch);
  }
}

const keepsLines = (whiteSpace: string): boolean => whiteSpace !== "normal" && /^(pre|break)/.test(whiteSpace);

function isShown(node: PageNode): boolean {
  if (node.style("visibility") === "visible") return true;
  let origin = node;
  while (origin.parent && !origin.setsStyle("visibility")) origin = origin.parent;
  return !origin.parent || origin.name === "body";
}

function drawnChildren(node: PageNode): Level["children"] {
  if (node.name !== "details")
    return REPLACED.has(node.name) || node.style("content-visibility") === "hidden" ? NO_CHILDREN : node.children();
  const children = node.children();
  return node.hasAttr("open") ? children : children.filter((child) => typeof child !== "string" && child.name === "summary").slice(0, 1);
}

function flowOf(node: PageNode): Flow {
  const display = node.style("display");
  if (display === "inline" || display === "contents" || display === "ruby") return "inline";
  if (display !== "block" && (display.startsWith("inline") || display === "table-cell")) return "spaced";
  return PHRASING.has(node.name) && standsInRow(node) ? "spaced" : "block";
}

function standsInRow(node: PageNode): boolean {
  return node.parent?.style("display").endsWith("flex") || node.style("float") !== "none";
}

function addText(branch: Branch, data: string): void {
  const text = branch.keepsLines ? withoutNoise(data) : asDrawn(data);
  if (text) branch.append(text);
}

/** MathJax 2 keeps a formula's source in a script. */
function addScriptedFormula(script: PageNode, parent: Branch | undefined): void {
  const type = script.attr("type");
  if (!parent || !type?.startsWith("math/tex")) return;
  const branch = new Branch(script, "math", "", "spaced", parent);
  branch.standIn = formula(descendantText(script), type.includes("display"));
  parent.append(branch);
}
