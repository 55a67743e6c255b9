// A document of a copy from Chromium, as the reader sees it.
import { groupBy } from "../../../base/groups.ts";
import type { Layer, NodeId, PageDocument, PageNode, Rectangle } from "../../../reader/page/page-node.ts";
import { hasLostItsSheets } from "../../driver/lost-sheets.ts";
import { addressKey } from "../address-key.ts";
import { COPIED_STYLES, type DocumentCopy, type FrameFacts, type PageCopy } from "../page-copy.ts";
import { CopiedNode } from "./copied-node.ts";
import { Ids } from "./ids.ts";
import { Layers } from "./layers.ts";

const [ELEMENT, TEXT, CDATA] = [1, 3, 4];
const STYLE_INDEX = new Map(Object.keys(COPIED_STYLES).map((name, index) => [name, index]));

const beginsAtRight = (node: PageNode): boolean =>
  node.style("writing-mode") === "horizontal-tb" ? node.style("direction") === "rtl" : node.style("writing-mode").endsWith("rl");

export class CopiedDocument implements PageDocument {
  readonly version = 0;
  readonly isDrawnAsMeant: boolean;
  readonly facts: FrameFacts;
  readonly runsScripts: boolean;
  readonly takingClicks: ReadonlySet<number>;
  readonly takingDrops: ReadonlySet<number>;
  readonly animations: ReadonlyMap<number, FrameFacts["animations"]>;
  /** In order. Pseudo-elements are not among them. */
  readonly elements: CopiedNode[] = [];
  readonly root: CopiedNode;
  readonly fileChooser: CopiedNode | null;
  readonly #copy: DocumentCopy;
  readonly #strings: string[];
  /** For each box, the element or pseudo-element that it, or its text, belongs to. */
  readonly #owners: (CopiedNode | undefined)[] = [];
  #lines: Map<number, number[][]> | undefined;
  #ids: Ids | undefined;
  #labels: Map<PageNode | null, CopiedNode[]> | undefined;
  #layers: Layers | undefined;

  constructor({ facts, document, strings }: PageCopy["frames"][number], runsScripts: boolean) {
    [this.facts, this.#copy, this.#strings, this.runsScripts] = [facts, document, strings, runsScripts];
    this.takingClicks = new Set(facts.takingClicks);
    this.takingDrops = new Set(facts.takingDrops);
    this.animations = groupBy(facts.animations, ([element]) => element);
    this.#placeBoxes(this.#buildTree());
    const semantics = new Map(facts.semantics.map(([element, ...attributes]) => [element, pairsOf(attributes, String)]));
    if (semantics.size > 0) for (const each of this.elements) each.semantics = semantics.get(each.backendId);
    this.root = this.elements[0] ?? new CopiedNode(this, null, 0, "html", new Map());
    this.isDrawnAsMeant =
      facts.lostSheets.length === 0 ||
      !hasLostItsSheets(this.#sheetAddresses().map((address) => ({ address, isLost: facts.lostSheets.includes(address) })));
    const { backendId = 0, attributes = [] } = facts.fileChooser ?? {};
    const detached = () => new CopiedNode(this, null, backendId, "input", pairsOf(attributes, String));
    this.fileChooser = facts.fileChooser && (this.elements.find((each) => each.backendId === backendId) ?? detached());
  }

  get url(): string {
    return this.#strings[this.#copy.documentURL] ?? "about:blank";
  }

  get origin(): string {
    return this.facts.origin;
  }

  get title(): string {
    return this.#strings[this.#copy.title] ?? "";
  }

  get viewport(): Rectangle {
    return { x: 0, y: 0, width: this.facts.width, height: this.facts.height };
  }

  get scrollArea(): Rectangle {
    const { contentWidth = 0, contentHeight = 0 } = this.#copy;
    const width = Math.max(contentWidth, this.facts.width);
    const start = beginsAtRight(this.elementsNamed("body")[0] ?? this.root) ? this.facts.width - width : 0;
    return this.#inViewport([start, 0, width, Math.max(contentHeight, this.facts.height)]);
  }

  layersAt(x: number, y: number): Layer[] {
    return (this.#layers ??= new Layers(this, this.#owners, this.#copy.layout.paintOrders ?? [])).at(x, y);
  }

  resolve(address: string): URL | null {
    return URL.parse(address, this.#strings[this.#copy.baseURL]);
  }

  #sheetAddresses(): string[] {
    const links = this.elementsNamed("link").filter(
      (link) => /^\s*stylesheet\s*$/i.test(link.attr("rel") ?? "") && !link.hasAttr("disabled"),
    );
    return links.flatMap((link) => (link.attr("href") ? addressKey(this.resolve(link.attr("href")!)?.href ?? "") : []));
  }

  elementsNamed(name: string): PageNode[] {
    return this.elements.filter((each) => each.name === name);
  }

  node(id: NodeId): CopiedNode | null {
    return this.elements.find((each) => each.id === id) ?? (this.fileChooser?.id === id ? this.fileChooser : null);
  }

  get ids(): Ids {
    return (this.#ids ??= new Ids(this.elements));
  }

  labelsOf(field: PageNode): CopiedNode[] {
    const labels = () => this.elements.filter(({ name }) => name === "label");
    return (this.#labels ??= groupBy(labels(), (label) => label.labelledField)).get(field) ?? [];
  }

  styleOf(box: number, property: string): string {
    return this.#strings[this.#copy.layout.styles[box][STYLE_INDEX.get(property) ?? -1]] ?? "";
  }

  textOf(box: number): string {
    return this.#strings[this.#copy.layout.text[box]] ?? "";
  }

  /** Of its border box, before any transform. */
  sizeOf(box: number, side: "width" | "height"): number {
    const { offsetRects, bounds } = this.#copy.layout;
    const at = side === "width" ? 2 : 3;
    return offsetRects?.[box][at] ?? bounds[box][at];
  }

  rectangleOf(box: number): Rectangle {
    return this.#inViewport(this.#copy.layout.bounds[box]);
  }

  linesOf(box: number): Rectangle[] {
    const { layoutIndex, bounds } = this.#copy.textBoxes;
    this.#lines ??= groupBy(bounds, (_, at) => layoutIndex[at]);
    return this.#lines.get(box)?.map((line) => this.#inViewport(line)) ?? [];
  }

  scrollAreaOf(box: number): Rectangle {
    const own = this.rectangleOf(box);
    const [left = 0, top = 0, across = 0, down = 0] = this.#copy.layout.scrollRects?.[box] ?? [];
    const [width, height] = [Math.max(across, own.width), Math.max(down, own.height)];
    // Where content starts at the right or the bottom, it overflows the other way and the offsets count from there.
    const flow = this.styleOf(box, "display").endsWith("flex") ? this.styleOf(box, "flex-direction") : "";
    const startsRight = beginsAtRight(this.#owners[box]!) !== (flow === "row-reverse");
    const [before, above] = [startsRight ? width - own.width : 0, flow === "column-reverse" ? height - own.height : 0];
    return { x: own.x - left - before, y: own.y - top - above, width, height };
  }

  #inViewport([x, y, width, height]: number[]): Rectangle {
    return { x: x - (this.#copy.scrollOffsetX ?? 0), y: y - (this.#copy.scrollOffsetY ?? 0), width, height };
  }

  /** Gives, for each of the copy's nodes, the element that it is. */
  #buildTree(): (CopiedNode | undefined)[] {
    const {
      parentIndex = [],
      nodeType = [],
      nodeName = [],
      nodeValue = [],
      backendNodeId = [],
      attributes = [],
      ...sparse
    } = this.#copy.nodes;
    const text = (index: number | undefined): string => this.#strings[index ?? -1] ?? "";
    const pseudoTypes = new Map(sparse.pseudoType?.index.map((at, each) => [at, text(sparse.pseudoType!.value![each])]));
    const made: (CopiedNode | undefined)[] = [];
    for (let at = 0; at < nodeType.length; at++) {
      const parent = made[parentIndex[at]];
      if (nodeType[at] === TEXT || nodeType[at] === CDATA) parent?.content.push(text(nodeValue[at]));
      // What a template holds is under a fragment, and so under no element.
      if (nodeType[at] !== ELEMENT || (!parent && parentIndex[at] !== 0)) continue;
      const node = (made[at] = new CopiedNode(this, parent ?? null, backendNodeId[at], text(nodeName[at]), pairsOf(attributes[at], text)));
      if (pseudoTypes.has(at)) parent!.pseudoElements[pseudoTypes.get(at)!] = node;
      else {
        parent?.content.push(node);
        this.elements.push(node);
      }
    }
    for (const { index = [], value = [] } of [{ ...sparse.inputValue }, { ...sparse.textValue }]) {
      index.forEach((at, each) => made[at] && (made[at].fieldValue = text(value[each])));
    }
    for (const at of [...(sparse.inputChecked?.index ?? []), ...(sparse.optionSelected?.index ?? [])])
      if (made[at]) made[at].isChosen = true;
    for (const at of sparse.shadowRootType?.index ?? []) if (made[at]) made[at].isInShadowTree = true;
    return made;
  }

  #placeBoxes(made: (CopiedNode | undefined)[]): void {
    const { parentIndex = [] } = this.#copy.nodes;
    this.#copy.layout.nodeIndex.forEach((at, box) => {
      const owner = (this.#owners[box] = made[at] ?? made[parentIndex[at]]);
      if (!owner) return;
      if (owner === made[at] && owner.box < 0) owner.box = box;
      else owner.textBoxes.push(box);
      for (let above: CopiedNode | null = owner; above && !above.holdsBoxes; above = above.parent) above.holdsBoxes = true;
    });
  }
}

function pairsOf<T>(flat: readonly T[], text: (item: T) => string): Map<string, string> {
  const pairs = new Map<string, string>();
  for (let at = 0; at < flat.length; at += 2) pairs.set(text(flat[at]), text(flat[at + 1]));
  return pairs;
}
