import { DOMException } from "../webidl/dom-exception.ts";
import { currentWindow } from "../webidl/current.ts";
import { CharacterData } from "./character-data.ts";
import type { Document } from "./document.ts";
import { PROCESSING_INSTRUCTION_NODE } from "./node-types.ts";

const XML_NAME = /^[:_\p{L}\p{Nl}][-.:\u00b7\w\p{L}\p{M}\p{N}]*$/u;

// https://dom.spec.whatwg.org/#interface-processinginstruction
export class ProcessingInstruction extends CharacterData {
  readonly target: string;

  constructor(document: Document, target: string, data: string) {
    super(PROCESSING_INSTRUCTION_NODE, document, data);
    this.target = target;
  }

  static construct(target: string, data: string, document = currentWindow().document): ProcessingInstruction {
    if (!XML_NAME.test(target) || data.includes("?>")) {
      throw new DOMException("This is not a valid processing instruction.", "InvalidCharacterError");
    }
    return new ProcessingInstruction(document, target, data);
  }

  get nodeName(): string {
    return this.target;
  }

  cloneAlone(document: Document): ProcessingInstruction {
    return new ProcessingInstruction(document, this.target, this.data);
  }
}
