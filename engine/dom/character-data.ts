import { checkLength } from "../budget.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import type { Document } from "./document.ts";
import { Node } from "./node.ts";
import { queueDataRecord } from "./observers/records.ts";

// https://dom.spec.whatwg.org/#interface-characterdata
export abstract class CharacterData extends Node {
  private characters: string;

  constructor(nodeType: number, document: Document, data: string) {
    super(nodeType, document);
    this.characters = data;
  }

  get data(): string {
    return this.characters;
  }

  set data(value: string) {
    this.replaceData(0, this.characters.length, value);
  }

  override get nodeValue(): string {
    return this.characters;
  }

  override set nodeValue(value: string | null) {
    this.data = value ?? "";
  }

  get length(): number {
    return this.characters.length;
  }

  substringData(offset: number, count: number): string {
    this.checkOffset(offset);
    return this.characters.slice(offset, offset + count);
  }

  appendData(data: string): void {
    this.replaceData(this.characters.length, 0, data);
  }

  insertData(offset: number, data: string): void {
    this.replaceData(offset, 0, data);
  }

  deleteData(offset: number, count: number): void {
    this.replaceData(offset, count, "");
  }

  // https://dom.spec.whatwg.org/#concept-cd-replace
  replaceData(offset: number, count: number, data: string): void {
    this.checkOffset(offset);
    const old = this.characters;
    count = Math.min(count, old.length - offset);
    checkLength(old.length - count + data.length);
    queueDataRecord(this, old);
    this.characters = offset === old.length ? old + data : old.slice(0, offset) + data + old.slice(offset + count);
    this.nodeDocument.contentChanged();
    for (const watcher of this.nodeDocument.watchers) watcher.dataReplaced?.(this, offset, count, data.length, old);
    this.parentNode?.childrenChangedSteps();
  }

  private checkOffset(offset: number): void {
    if (offset > this.length) throw new DOMException(`The offset ${offset} is past the node's end.`, "IndexSizeError");
  }
}
