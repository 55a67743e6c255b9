import { currentWindow } from "../webidl/current.ts";
import { CharacterData } from "./character-data.ts";
import type { Document } from "./document.ts";
import { insert } from "./mutation.ts";
import { isText, TEXT_NODE } from "./node-types.ts";
import type { Node } from "./node.ts";

// https://dom.spec.whatwg.org/#interface-text
export class Text extends CharacterData {
  constructor(document: Document, data: string, nodeType = TEXT_NODE) {
    super(nodeType, document, data);
  }

  static construct(data: string): Text {
    return new Text(currentWindow().document, data);
  }

  get nodeName(): string {
    return "#text";
  }

  cloneAlone(document: Document): Text {
    return new Text(document, this.data);
  }

  // https://dom.spec.whatwg.org/#concept-text-split
  splitText(offset: number): Text {
    const tail = new Text(this.nodeDocument, this.substringData(offset, this.length));
    if (this.parentNode) {
      insert(tail, this.parentNode, this.nextSibling);
      for (const watcher of this.nodeDocument.watchers) watcher.textSplit?.(this, tail, offset);
    }
    this.deleteData(offset, this.length);
    return tail;
  }

  get wholeText(): string {
    let first: Node = this;
    while (isText(first.previousSibling)) first = first.previousSibling;
    let text = "";
    for (let node: Node | null = first; isText(node); node = node.nextSibling) text += node.data;
    return text;
  }
}
