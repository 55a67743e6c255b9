import { currentWindow } from "../webidl/current.ts";
import { CharacterData } from "./character-data.ts";
import type { Document } from "./document.ts";
import { COMMENT_NODE } from "./node-types.ts";

// https://dom.spec.whatwg.org/#interface-comment
export class Comment extends CharacterData {
  constructor(document: Document, data: string) {
    super(COMMENT_NODE, document, data);
  }

  static construct(data: string): Comment {
    return new Comment(currentWindow().document, data);
  }

  get nodeName(): string {
    return "#comment";
  }

  cloneAlone(document: Document): Comment {
    return new Comment(document, this.data);
  }
}
