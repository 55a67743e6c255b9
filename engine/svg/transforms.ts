// The `transform` attribute as objects. d3 parses every transform that it animates this way, and diagram editors place their shapes.
import { DOMMatrix } from "../css/geometry/dom-matrix.ts";
import { affinePart, matrixFromInit, type MatrixInit } from "../css/geometry/matrix.ts";
import type { Element } from "../dom/element.ts";
import { IDENTITY } from "../layout/geometry.ts";
import { affineOf, transformAttributeOf, transformCallsIn, type TransformCall } from "../layout/svg/attributes.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

/** In the order of the `SVG_TRANSFORM_…` constants, from 1. */
const TYPES = ["matrix", "translate", "scale", "rotate", "skewX", "skewY"];

export function transformFromMatrix(matrix: MatrixInit): SVGTransform {
  return new SVGTransform({ name: "matrix", numbers: affinePart(matrixFromInit(matrix)) });
}

// https://svgwg.org/svg2-draft/coords.html#InterfaceSVGTransform
export class SVGTransform extends PlatformObject {
  call: TransformCall;
  list: SVGTransformList | null = null;

  constructor(call: TransformCall = { name: "matrix", numbers: [...IDENTITY] }) {
    super();
    this.call = call;
  }

  get type(): number {
    return TYPES.indexOf(this.call.name) + 1;
  }

  get angle(): number {
    return /^(rotate|skew)/.test(this.call.name) ? (this.call.numbers[0] ?? 0) : 0;
  }

  /** Departure: it is a copy. */
  get matrix(): DOMMatrix {
    return new DOMMatrix([...affineOf(this.call)]);
  }

  setMatrix(matrix: MatrixInit): void {
    this.become("matrix", ...affinePart(matrixFromInit(matrix)));
  }

  setTranslate(x: number, y: number): void {
    this.become("translate", x, y);
  }

  setScale(x: number, y: number): void {
    this.become("scale", x, y);
  }

  setRotate(angle: number, x: number, y: number): void {
    this.become("rotate", angle, ...(x === 0 && y === 0 ? [] : [x, y]));
  }

  setSkewX(angle: number): void {
    this.become("skewX", angle);
  }

  setSkewY(angle: number): void {
    this.become("skewY", angle);
  }

  private become(name: string, ...numbers: number[]): void {
    this.call = { name, numbers };
    this.list?.itemChanged(this);
  }
}

// https://svgwg.org/svg2-draft/coords.html#InterfaceSVGTransformList
export class SVGTransformList extends PlatformObject {
  private readonly element: Element;
  /** The attribute that `known` stands for. */
  private text = "";
  private known: SVGTransform[] = [];

  constructor(element: Element) {
    super();
    this.element = element;
  }

  get length(): number {
    return this.items.length;
  }

  get numberOfItems(): number {
    return this.length;
  }

  item(index: number): SVGTransform {
    return this.items[index];
  }

  setIndexed(index: number, item: SVGTransform): void {
    this.replaceItem(item, index);
  }

  getItem(index: number): SVGTransform {
    if (index >= this.length) throw new DOMException("The list has no such item.", "IndexSizeError");
    return this.items[index];
  }

  clear(): void {
    this.write([]);
  }

  initialize(item: SVGTransform): SVGTransform {
    return this.put(item, 0, Infinity);
  }

  appendItem(item: SVGTransform): SVGTransform {
    return this.put(item, Infinity, 0);
  }

  insertItemBefore(item: SVGTransform, index: number): SVGTransform {
    return this.put(item, index, 0);
  }

  replaceItem(item: SVGTransform, index: number): SVGTransform {
    this.getItem(index);
    return this.put(item, index, 1);
  }

  removeItem(index: number): SVGTransform {
    const item = this.getItem(index);
    this.write(this.items.toSpliced(index, 1));
    return item;
  }

  createSVGTransformFromMatrix(matrix: MatrixInit): SVGTransform {
    return transformFromMatrix(matrix);
  }

  consolidate(): SVGTransform | null {
    return this.length ? this.initialize(new SVGTransform({ name: "matrix", numbers: [...transformAttributeOf(this.element)] })) : null;
  }

  itemChanged(item: SVGTransform): void {
    if (this.items.includes(item)) this.write(this.items);
  }

  private get items(): SVGTransform[] {
    const text = this.element.attr("transform") ?? "";
    if (text !== this.text)
      this.hold(
        transformCallsIn(text).map((call) => new SVGTransform(call)),
        text,
      );
    return this.known;
  }

  /** An item that is in a list already goes in as a copy. */
  private put(given: SVGTransform, index: number, replaced: number): SVGTransform {
    const item = given.list ? new SVGTransform(given.call) : given;
    this.write(this.items.toSpliced(index, replaced, item));
    return item;
  }

  private write(items: SVGTransform[]): void {
    this.hold(items, items.map(({ call }) => `${call.name}(${call.numbers.join(" ")})`).join(" "));
    this.element.setAttr("transform", this.text);
  }

  private hold(items: SVGTransform[], text: string): void {
    for (const item of this.known) item.list = null;
    for (const item of items) item.list = this;
    [this.known, this.text] = [items, text];
  }
}

export class SVGAnimatedTransformList extends PlatformObject {
  readonly baseVal: SVGTransformList;
  readonly animVal: SVGTransformList;

  constructor(element: Element) {
    super();
    this.baseVal = this.animVal = new SVGTransformList(element);
  }
}
