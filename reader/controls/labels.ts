// Gives each control its label, and marks the page's own copy of that text so that it is written once.
import type { PageNode } from "../page/page-node.ts";
import { closestNode } from "../page/tree.ts";
import { COUNT, hasWords, oneLine, says, shorten } from "../text/words.ts";
import { closestBranch, filterBranches, findBranch, lineageOf, textOf, visit, type Branch, wordedIn } from "../tree/branch.ts";
import { isToggle, type Control } from "../tree/control.ts";
import { authoredName, joinedNames, labelledBy, nameFromContent, withoutBlunder } from "./accessible-name.ts";
import { hiddenListIn } from "./captions.ts";
import { columnNameOf, headerRowOver } from "./column-names.ts";
import { embeddedFileLabel, isEmbeddedFile } from "./embedded-files.ts";
import { guessName } from "./guessed-name.ts";
import { iconOrSignIn, mayBeIcon } from "./icons.ts";
import { isListWithoutTyping, nativeKind, opensList } from "./kinds.ts";
import { MAX_NEARBY_LENGTH, takeCaption, takeEnclosingLabel, takeLooseLabel, takeNearestText } from "./nearby-names.ts";
import { MASK } from "./state.ts";
import { titleOfItem, treeItemAround } from "./tree-items.ts";

/** For a name that is not on the screen. */
const MAX_NAME_LENGTH = 150;
/** A link's text that is longer needs no help from its accessible name. */
const MAX_VAGUE_LENGTH = 12;
const [MAX_ICON_NAME_LENGTH, MAX_COUNT_LENGTH] = [20, 5];
/** What a switch says of its state is no name. */
const STATE_WORDS = /^((on|off|yes|no) ?)+$/i;
const DEFAULT_CAPTIONS: Readonly<Record<string, string>> = { submit: "Submit", reset: "Reset" };

export function labelControls(controls: readonly Control[], root: Branch, captions: ReadonlyMap<Control, Branch>): void {
  const labels = new LabelBranches(root);
  for (const control of controls) {
    if (isEmbeddedFile(control)) control.label = shorten(oneLine(embeddedFileLabel(control)), MAX_NAME_LENGTH);
    else control.label = control.kind === "link" ? linkLabel(control) : fieldLabel(control, labels, captions.get(control));
    nameCount(control);
    releaseCaption(control);
  }
}

/** Not a year, nor the number of a telephone. */
const isSmallCount = (words: string): boolean => words.length <= MAX_COUNT_LENGTH && COUNT.test(words) && !/^\d{4}/.test(words);

/** A bare number has only its icon to say what it counts, as on a cart. */
function nameCount(control: Control): void {
  const { kind, label, node, branch } = control;
  const isCount = (kind === "link" || kind === "button") && isSmallCount(label) && branch.node === node && !node.hasAttr("aria-label");
  const name = isCount && findBranch(branch, (each) => mayBeIcon(each.node)) ? iconOrSignIn(node) : "";
  if (name && name.length <= MAX_ICON_NAME_LENGTH && !/chevron|caret|angle/.test(name)) control.label = `${name} ${label}`;
}

/** The words round a button's inner controls stay on the page, unless its label says them. */
function releaseCaption(control: Control): void {
  const around = control.branch.parent;
  if (around?.labelOf !== control || around.node !== control.node) return;
  if (
    !says(
      control.label,
      textOf(around, Infinity, (each) => each.control !== null),
    )
  )
    around.labelOf = null;
}

/** The branches that may name a field, found in one walk when a field first has a label. */
class LabelBranches {
  private readonly root: Branch;
  private found: Map<PageNode, Branch> | null = null;
  private byTarget: Map<string | null, Branch> | null = null;

  constructor(root: Branch) {
    this.root = root;
  }

  private get branches(): Map<PageNode, Branch> {
    if (this.found) return this.found;
    const found = new Map<PageNode, Branch>();
    visit(
      this.root,
      (branch) => void (branch.tag && (branch.tag === "label" || branch.node.hasAttr("id")) && found.set(branch.node, branch)),
    );
    return (this.found = found);
  }

  /** A label that is out of sight serves where none is drawn. */
  labelsOf(field: PageNode): readonly PageNode[] {
    const all = field.hasAttr("id") || closestNode(field, (each) => each.name === "label") ? field.labels().slice(0, 5) : [];
    const drawn = all.filter((label) => this.branches.has(label));
    return drawn.length > 0 ? drawn : all.slice(0, 1);
  }

  /** `for` ties a label only to a real field, and authors point it at drawn lists too. */
  untiedLabelOf(list: PageNode): Branch | undefined {
    const id = opensList(list) && nativeKind(list) === null ? list.attr("id") : null;
    if (!id) return undefined;
    this.byTarget ??= new Map([...this.branches].flatMap(([node, branch]) => (branch.tag === "label" ? [[node.attr("for"), branch]] : [])));
    const label = this.byTarget.get(id);
    return label?.node.findById(id) === list && label.textLength > 0 ? label : undefined;
  }

  absorb(nodes: PageNode[], control: Control, label: string): void {
    for (const node of nodes) {
      const branch = this.branches.get(node);
      if (!branch || branch.headingLevel || branch.control || /^t[dh]$/.test(branch.tag) || !isNear(branch, control.branch)) continue;
      const shown = textOf(branch, MAX_NAME_LENGTH * 4, (each) => each.control === control).replace(/[\s*:]+$/, "");
      if (label.includes(shown) && !headsDescription(branch, control)) branch.labelOf = control;
    }
  }
}

/** A switch may follow its name and a line on what it does. Without the name, that line would read as the last switch's. */
function headsDescription(label: Branch, { kind, branch }: Control): boolean {
  const words = isToggle(kind) ? closestBranch(label, ({ textLength }) => textLength > label.textLength) : null;
  if (!words?.parent || !words.holdsBlocks || words.fieldCount > 0 || !lineageOf(label).includes(wordedIn(words)[0])) return false;
  const { children } = words.parent;
  const own = closestBranch(branch, ({ parent }) => parent === words.parent);
  return own !== null && children.indexOf(own) > children.indexOf(words);
}

/** Under a table's headers, a label in another cell is that column's value, and keeps its place. */
function isNear(label: Branch, field: Branch): boolean {
  const above = new Set(lineageOf(field).slice(0, 6));
  const shared = lineageOf(label).filter((each, steps) => steps < 4 && above.has(each));
  return shared.some(({ tag }) => tag !== "tr") && !(shared[0].tag === "tr" && headerRowOver(shared[0]));
}

function linkLabel(control: Control): string {
  const { branch, node } = control;
  const shown = textOf(branch);
  if (shown.length > MAX_VAGUE_LENGTH) return shown;
  if (branch.node !== node || !branch.tag) return shown || shorten(authoredName(node), MAX_NAME_LENGTH) || guessName(control);
  const isPlain = shown !== "" && branch.branches.length === 0 && !node.hasAttr("aria-label") && node.children().length === 1;
  const name = isPlain ? shown : shorten(withoutAccessKey(authoredName(node) || nameFromContent(node), node), MAX_NAME_LENGTH);
  if (hasWords(shown)) return name.split(shown).length === 2 ? name : shown;
  return (hasWords(name) ? name : titleOf(node)) || shown || guessName(control);
}

const titleOf = (node: PageNode): string => shorten(withoutAccessKey(oneLine(node.attr("title") ?? ""), node), MAX_NAME_LENGTH);

const placeholderOf = (node: PageNode): string =>
  oneLine(node.attr("placeholder") ?? node.attr("aria-placeholder") ?? node.attr("data-placeholder") ?? "");

/** It shows what a value looks like, and not what it is for. */
const isExample = (hint: string): boolean =>
  hint !== "" && hint.length <= MAX_NAME_LENGTH && (MASK.test(hint) || /^(e\.?g\b|https?:|\S+@\S+$|[\d+() ./-]+$)/i.test(hint));

/** Sites write it at the end of a tooltip, as in "Edit this page [e]". */
const withoutAccessKey = (name: string, node: PageNode): string =>
  node.hasAttr("accesskey") ? name.replace(/ ?\[([\w-]+-)?.\]$/, "") : name;

function fieldLabel(control: Control, branches: LabelBranches, beside: Branch | undefined): string {
  const { node } = control;
  const untied = beside ?? branches.untiedLabelOf(node);
  if (untied) return takeCaption(control, untied);
  const name = statedName(node, control, branches);
  if (name) return name;
  const list = hiddenListIn(control);
  const nameOfList = list && (statedName(list, control, branches) || takeLooseLabel(control));
  if (nameOfList) return nameOfList;
  const caption = captionOf(control);
  if (hasWords(caption)) return caption;
  const hint = titleOf(node) || (caption ? "" : placeholderOf(node));
  return (
    (isExample(hint) && takeLooseLabel(control)) ||
    shorten(withoutBlunder(hint), MAX_NAME_LENGTH) ||
    caption ||
    (control.kind === "button" && !isListWithoutTyping(node)
      ? ""
      : columnNameOf(control) || takeNearestText(control) || itemNameOf(control)) ||
    takeEnclosingLabel(control) ||
    guessName(control)
  );
}

/** By the ARIA attributes or the labels of `node`, which is the control's own or one that it stands for. */
function statedName(node: PageNode, control: Control, branches: LabelBranches): string {
  const labels = branches.labelsOf(node);
  const authored = shorten(authoredName(node), MAX_NAME_LENGTH);
  const name = authored || shorten(joinedNames(labels.map((label) => nameFromContent(label, node))), MAX_NAME_LENGTH * 4);
  if (name) branches.absorb([...labelledBy(node), ...labels], control, name);
  return name.replace(/(?<=.)\s?:$/, "");
}

/** The box that ticks an item of a tree. */
function itemNameOf({ kind, branch }: Control): string {
  const item = isToggle(kind) ? treeItemAround(branch) : null;
  const title = item && titleOfItem(item);
  return title ? textOf(title, MAX_NEARBY_LENGTH) : "";
}

/** What is written on the control itself. */
function captionOf({ node, branch, kind }: Control): string {
  if (node.name === "input" && isToggle(kind)) return textOf(branch).replace(STATE_WORDS, "");
  if (node.name === "input") {
    const caption = node.attr("alt") ?? node.attr("value") ?? DEFAULT_CAPTIONS[node.attr("type")?.toLowerCase() ?? ""];
    return kind === "button" && !isListWithoutTyping(node) && typeof caption === "string" ? oneLine(caption) : "";
  }
  if (kind !== "button" && !isToggle(kind)) return "";
  const shown = textOf(branch);
  if (isToggle(kind) && /^[✓✔]/.test(shown) && !hasWords(shown)) return "";
  // The icons that it holds are buttons of their own, and their names are none of its.
  const around = branch.parent?.labelOf?.branch === branch && branch.parent.node === node ? branch.parent : null;
  if (around && filterBranches(around, ({ control }) => control !== null).every(({ textLength }) => textLength === 0))
    return shorten(textOf(around), MAX_NAME_LENGTH);
  const isWhole = branch.node === node && branch.tag !== "";
  const name = isWhole || !shown ? shorten(nameFromContent(node), Math.max(shown.length + 20, MAX_NAME_LENGTH)) : "";
  // Its words may be in it again, out of sight, and each of their letters in a box of its own.
  return name.replaceAll(" ", "").replaceAll(shown.replaceAll(" ", ""), "") ? name : shown;
}
