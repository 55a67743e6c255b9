import type { Document } from "./document.ts";
import { CDATA_SECTION_NODE } from "./node-types.ts";
import { Text } from "./text.ts";

// https://dom.spec.whatwg.org/#interface-cdatasection
export class CDATASection extends Text {
  constructor(document: Document, data: string) {
    super(document, data, CDATA_SECTION_NODE);
  }

  override get nodeName(): string {
    return "#cdata-section";
  }

  override cloneAlone(document: Document): CDATASection {
    return new CDATASection(document, this.data);
  }
}
