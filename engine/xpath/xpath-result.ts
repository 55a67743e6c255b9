import type { Node } from "../dom/node.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { xpathLibrary, type XPathValue } from "./library.ts";

const ANY_TYPE = 0;
const NUMBER_TYPE = 1;
const STRING_TYPE = 2;
const BOOLEAN_TYPE = 3;
const UNORDERED_NODE_ITERATOR_TYPE = 4;

// https://dom.spec.whatwg.org/#interface-xpathresult
export class XPathResult extends PlatformObject {
  readonly resultType: number;
  readonly invalidIteratorState = false;
  private readonly value: XPathValue;
  private readonly nodes: Node[];
  private position = 0;

  constructor(value: XPathValue, type: number) {
    super();
    this.resultType = type === ANY_TYPE ? naturalTypeOf(value) : type;
    this.value = value;
    const wantsNodes = this.resultType >= UNORDERED_NODE_ITERATOR_TYPE;
    if (wantsNodes && !value.toArray) throw new TypeError("The result is not a node set.");
    this.nodes = wantsNodes ? value.toArray!() : [];
  }

  get numberValue(): number {
    return this.value.numberValue();
  }

  get stringValue(): string {
    return this.value.stringValue();
  }

  get booleanValue(): boolean {
    return this.value.booleanValue();
  }

  get singleNodeValue(): Node | null {
    return this.snapshotItem(0);
  }

  get snapshotLength(): number {
    return this.nodes.length;
  }

  snapshotItem(index: number): Node | null {
    return this.nodes[index] ?? null;
  }

  iterateNext(): Node | null {
    return this.snapshotItem(this.position++);
  }
}

function naturalTypeOf(value: XPathValue): number {
  const { XString, XNumber } = xpathLibrary();
  if (value.toArray) return UNORDERED_NODE_ITERATOR_TYPE;
  return value instanceof XString ? STRING_TYPE : (value as object) instanceof XNumber ? NUMBER_TYPE : BOOLEAN_TYPE;
}
