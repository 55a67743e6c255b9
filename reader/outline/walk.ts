// Walks the rendered tree into branches. It is a loop, since a script can nest elements deeper than any stack.
import { isTypedInto, survivesConcealment, veilsField, wrapsField } from "../controls/concealed.ts";
import { embeddedFileOf, mayEmbed, viewsMadeFile } from "../controls/embedded-files.ts";
import { place, showsHand } from "../controls/faces.ts";
import { isControlRole, isOpaqueField } from "../controls/kinds.ts";
import { formula } from "../formulas/tex.ts";
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { descendantText } from "../page/tree.ts";
import { asSigns, type Signs, signsOf } from "../text/symbol-fonts.ts";
import { asDrawn, withoutNoise } from "../text/words.ts";
import { Branch, hasContent, isBranch, MAX_DEPTH, type Flow } from "../tree/branch.ts";
import { dropBlurredText, isIllegible } from "../visibility/blur.ts";
import { dropCoveredText, mayOverlap } from "../visibility/covers.ts";
import { Curtains } from "../visibility/curtains.ts";
import { isSpeck } from "../visibility/pictures.ts";
import type { Place } from "../visibility/place.ts";
import { placeOfBox, placeOfText, placesOfDigits, type Sight, sightOfDocument, sightOfPage, sightWithin } from "../visibility/sight.ts";
import { facesAway } from "../visibility/turning.ts";
import { withCiphersMarked } from "./ciphers.ts";
import { isMonospaced, markCodeBlocks, mayIndentCode, withIndent } from "./code-blocks.ts";
import { type Children, drawnChildren, NO_CHILDREN } from "./drawn-children.ts";
import { shownOfStrip } from "./drums.ts";
import { strikesOut } from "./figures.ts";
import { Finisher } from "./finisher.ts";
import { generatedWords } from "./generated-words.ts";
import { ImageMaps } from "./image-maps.ts";
import { LeftOut } from "./left-out.ts";
import { mayBeRating } from "./ratings.ts";
import { roleOf, tagInPlace, tagOf } from "./roles.ts";
import { standInFor } from "./stand-ins.ts";

/** An element whose children are being read. */
interface Level {
  node: PageNode;
  branch: Branch;
  children: Children;
  /** The index of the next child. */
  next: number;
  isVisible: boolean;
  sight: Sight;
  /** Where its own text is, once that has been asked: all of it, or each child's. */
  textPlace: Place | Place[] | null;
  /** "near" is after an editor's hidden text area, in the same box. "within" is in the text that it draws there. */
  editor?: "near" | "within";
  /** It is in a table, and in none of its rows. */
  awaitsRows: boolean;
  /** What its font draws in place of letters. */
  signs: Signs | null;
  /** Its letters are drawn as dots. */
  isMasked: boolean;
}

const PHRASING = new Set(
  "a abbr b button cite code data em i img input kbd label li mark s select small span strong sub sup svg time".split(" "),
);
/** Each is in reach or out of it as a whole. A grid's columns go on outside its frame, and its header with them. */
const WHOLES = new Set("a button input select textarea summary img svg iframe table".split(" "));
const STRUCK = new Set(["s", "del", "strike"]);

export class Walk {
  readonly documents: PageDocument[] = [];
  readonly leftOut = new LeftOut();
  /** It shows a document that a script has made. */
  hasUnreadViewer = false;
  readonly finisher = new Finisher();
  readonly curtains: Curtains;
  private readonly document: PageDocument;
  private readonly overlapping: Branch[] = [];
  private readonly imageMaps = new ImageMaps();
  private readonly blurred = new Set<Branch>();
  private readonly indented = new Set<Branch>();
  private readonly levels: Level[] = [];
  private top: Branch | null = null;

  constructor(document: PageDocument) {
    this.document = document;
    this.curtains = new Curtains(document);
  }

  run(): Branch {
    const { document, levels } = this;
    this.enterDocument(document, null);
    while (levels.length > 0) {
      const level = levels[levels.length - 1];
      if (level.next === level.children.length) this.leave();
      else {
        const child = level.children[level.next++];
        if (typeof child !== "string") this.enter(child, level, false);
        else if (level.isVisible && this.showsText(level, child)) this.addOwnText(level, child);
      }
    }
    if (!this.top) return new Branch(document.root, "html", "", "block", null);
    this.leftOut.clipped += dropCoveredText(this.top, this.overlapping);
    this.leftOut.blurred = dropBlurredText(this.top, this.blurred);
    markCodeBlocks(this.indented);
    return this.top;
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
    if (node.style("display") === "none" && !isWholePage) return this.leaveOut(node, above!);
    const role = roleOf(node);
    const outer = isRoot ? sightOfDocument(node.document, above?.sight) : above!.sight;
    let sight = isWholePage ? sightOfPage(node, outer) : sightWithin(node, outer);
    if (sight.concealment === "transparent" && !outer.concealment && this.curtains.lifts(node)) sight = sightOfPage(node, outer);
    if (sight.concealment === "transparent" && !outer.concealment && veilsField(node)) sight = { ...outer, opacity: 0, hidesText: true };
    if (sight.inDoubt && !sight.concealment) sight = this.settle(node, role, sight);
    // A field that no key can reach only holds what a widget has gathered.
    const isConcealed = sight.concealment !== null && node.attr("tabindex") !== "-1";
    if (sight.concealment) {
      const survives = survivesConcealment(node, role, sight.concealment, outer.concealment !== null);
      if (!survives || placeOfBox(node.parent!, outer) !== "in reach") return this.passOver(node, role, sight, above!);
      sight = sightOfDocument(node.document, undefined);
    }

    const isVeiled = sight.opacity === 0 && !isTypedInto(node);
    const isVisible = !isVeiled && (node.style("visibility") === "visible" || this.isHiddenWithPage(node));
    if (!isVisible && above) this.leaveOut(node, above);
    const branch = this.levels.length < MAX_DEPTH ? this.open(node, role, above) : above!.branch;
    const awaitsRows = branch.tag === "table" || (above?.awaitsRows === true && branch.tag !== "tr");
    const signs = node.mayMark || name === "font" || above?.signs ? signsOf(node.style("font-family")) : null;
    const isMasked = (node.mayMark || above?.isMasked === true) && node.style("-webkit-text-security") !== "none";
    const level: Level = { node, branch, children: NO_CHILDREN, next: 0, isVisible, sight, textPlace: null, awaitsRows, signs, isMasked };
    this.levels.push(level);
    if (isConcealed && branch.node === node) branch.isConcealed = true;
    level.editor = above?.editor && branch.tag === "pre" ? "within" : above?.editor;
    if (isConcealed && name === "textarea") this.levels.findLast((each) => each !== level && !each.sight.concealment)!.editor = "near";
    if (name === "img" && isVisible) this.imageMaps.addAreas(node, above!.branch);
    if (isVisible && node.mayConceal && node.document.isDrawnAsMeant && mayOverlap(node)) this.overlapping.push(branch);
    if (mayEmbed(name) && isVisible && branch.node === node && !isSpeck(node)) this.addEmbeddedFile(branch);
    if (name === "rt" && isVisible) branch.append("(");
    const standIn = standInFor(node, role);
    if (standIn !== null && branch.node === node) branch.standIn = isVisible ? standIn : "";
    else if (name === "iframe" || name === "frame") this.enterFrame(node, level, isVisible);
    else if (!isOpaqueField(node, role)) {
      level.children = drawnChildren(node);
      if (name === "li" && isVisible && branch.node === node) branch.marker = node.marker;
      if (level.children !== NO_CHILDREN) this.addGenerated(level, "before");
    }
  }

  private leaveOut(node: PageNode, above: Level): void {
    if (above.isVisible) this.leftOut.add(node, above.branch);
  }

  private isHiddenWithPage(node: PageNode): boolean {
    let origin = node;
    while (origin.parent && !origin.setsStyle("visibility")) origin = origin.parent;
    return !origin.parent || origin.name === "body" || this.curtains.lifts(origin);
  }

  private settle(node: PageNode, role: string, sight: Sight): Sight {
    const tag = tagOf(node, role);
    if (!WHOLES.has(tag) && !isControlRole(role)) return sight;
    const place = placeOfBox(node, sight);
    if (place === "clipped") this.leftOut.clipped += descendantText(node).trim().length;
    if (place !== "in reach") return { ...sight, concealment: "gone" };
    return tag === "table" || sight.inDoubt === "text" ? { ...sight, inDoubt: null } : sight;
  }

  private passOver(node: PageNode, role: string, sight: Sight, above: Level): void {
    this.leaveOut(node, above);
    if (sight.concealment === "gone" && facesAway(node)) this.leftOut.turned += descendantText(node).trim().length;
    // Its neighbours stay in their columns.
    const keepsItsColumn =
      above.branch.node === above.node &&
      /^t[dh]$/.test(tagOf(node, role)) &&
      (sight.concealment === "transparent" || node.style("position") === "static");
    if (keepsItsColumn) this.open(node, role, above);
    if (sight.concealment === "away" ? isOpaqueField(node, role) : !wrapsField(node)) return;
    const within: Sight = sight.concealment === "away" ? sight : { ...sight, concealment: "away", letsAbsoluteOut: false };
    this.levels.push({
      node,
      branch: above.branch,
      children: drawnChildren(node),
      next: 0,
      isVisible: false,
      sight: within,
      textPlace: null,
      awaitsRows: false,
      signs: null,
      isMasked: false,
    });
  }

  private showsText(level: Level, text: string): boolean {
    const { sight } = level;
    if (sight.blur > 0 && isIllegible(level.node, sight.blur)) this.blurred.add(level.branch);
    if (!sight.inDoubt && !sight.faintInk) return !sight.hidesText;
    if (!/\S/.test(text)) return true;
    level.textPlace ??= placesOfDigits(level.node, level.children, sight) ?? placeOfText(level.node, sight);
    if (typeof level.textPlace !== "string") return level.textPlace[level.next - 1] === "in reach";
    if (level.textPlace !== "in reach") this.leftOut.addText(level.node, text, level.textPlace === "clipped");
    return level.textPlace === "in reach";
  }

  private addOwnText({ branch, signs, isMasked }: Level, text: string): void {
    if (isMasked) return addText(branch, text.replace(/\S/gu, "•"));
    const isIndented = mayIndentCode(text, branch);
    if (isIndented) this.indented.add(branch);
    if (isIndented && !branch.keepsLines) branch.append(withIndent(text));
    else addText(branch, signs ? asSigns(text, signs) : withCiphersMarked(text, branch.node));
  }

  private addGenerated({ node, branch, sight }: Level, which: "before" | "after"): void {
    const generated = node.generated(which);
    if (!generated || sight.opacity === 0) return;
    if (node.document.isDrawnAsMeant && mayOverlap(generated) && generated.style("z-index")[0] !== "-") this.overlapping.push(branch);
    if (branch.node === node && strikesOut(generated, node)) branch.isStruck = true;
    const words = generatedWords(generated, branch, sight);
    if (words && placeOfBox(node, sight) === "in reach") addText(branch, words);
  }

  private open(node: PageNode, role: string, above: Level | null): Branch {
    const parent = above?.branch ?? null;
    const isCode = above?.editor === "near" && node.name === "div" && isMonospaced(node);
    const tag = isCode ? "pre" : tagInPlace(node, role, above?.awaitsRows === true);
    const branch = new Branch(node, tag, role, flowOf(node), parent);
    branch.keepsLines =
      isCode ||
      above?.editor === "within" ||
      keepsLines(node.style("white-space")) ||
      (parent?.keepsLines === true && parent.tag === "pre");
    branch.isStruck = STRUCK.has(node.name) || (node.mayMark && node.style("text-decoration-line").includes("line-through"));
    parent?.append(branch);
    this.top ??= branch;
    return branch;
  }

  private addEmbeddedFile(branch: Branch): void {
    const url = embeddedFileOf(branch.node);
    if (url) place("link", branch.node, branch.wrap(0, 0), branch, url.href);
    else this.hasUnreadViewer ||= viewsMadeFile(branch.node);
  }

  private enterFrame(node: PageNode, level: Level, isVisible: boolean): void {
    if (node.frame && isVisible && !isSpeck(node)) this.enterDocument(node.frame, level);
  }

  private leave(): void {
    const level = this.levels.pop()!;
    const { node, branch, isVisible, sight } = level;
    if (sight.concealment) return;
    if (level.children !== NO_CHILDREN) this.addGenerated(level, "after");
    if (node.name === "rt" && isVisible) closeReading(branch);
    if (branch.node !== node) return void branch.append(" ");
    this.finisher.finish(branch, isVisible && !isAwayWithParent(level, this.levels.at(-1)));
  }
}

/** A box that would be a control or a rating, and has no words to show that it lies in a closed drawer, or on another slide. */
function isAwayWithParent({ node, branch, sight }: Level, above: Level | undefined): boolean {
  if (above?.sight.inDoubt !== "all" || !(node.takesClicks || node.name === "label" || showsHand(node) || mayBeRating(branch)))
    return false;
  return branch.children.every((child) => (isBranch(child) ? !hasContent(child) : !child.trim())) && placeOfBox(node, sight) !== "in reach";
}

const keepsLines = (whiteSpace: string): boolean => whiteSpace !== "normal" && /^(pre|break)/.test(whiteSpace);

function flowOf(node: PageNode): Flow {
  // Each text of a drawing has a place of its own.
  if ((node.name === "text" && node.isInSvg) || (node.name === "tspan" && beginsLine(node))) return "spaced";
  const display = node.style("display");
  if (display === "inline" || display === "contents" || display === "math" || display.startsWith("ruby") || node.name === "rt")
    return "inline";
  if (display !== "block" && (display.startsWith("inline") || display === "table-cell")) return "spaced";
  return PHRASING.has(node.name) && standsInRow(node) ? "spaced" : "block";
}

const beginsLine = (span: PageNode): boolean =>
  span.hasAttr("x") && (parseFloat(span.attr("dy") ?? "") > 0 || (span.hasAttr("y") && descendantText(span).length > 1));

function standsInRow(node: PageNode): boolean {
  const { parent } = node;
  if (!parent?.style("display").endsWith("flex")) return node.style("float") !== "none";
  return node.name !== "li" || !parent.style("flex-direction").startsWith("column");
}

function addText(branch: Branch, data: string): void {
  const text = branch.keepsLines ? shownOfStrip(withoutNoise(data), branch.node, branch.node.parent) : asDrawn(data);
  if (text) branch.append(text);
}

/** Ruby is written after its base, in the parentheses that a browser without ruby would show. */
function closeReading(branch: Branch): void {
  if (branch.children.at(-1) === "(") branch.children.pop();
  else branch.append(")");
}

/** MathJax 2 keeps a formula's source in a script. */
function addScriptedFormula(script: PageNode, parent: Branch | undefined): void {
  const type = script.attr("type");
  if (!parent || !type?.startsWith("math/tex")) return;
  const branch = new Branch(script, "math", "", "spaced", parent);
  branch.standIn = formula(descendantText(script), type.includes("display"));
  parent.append(branch);
}
