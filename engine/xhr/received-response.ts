import type { Document } from "../dom/document.ts";
import { decodeText, mimeTypeOf } from "../encoding/decode.ts";
import { Blob } from "../file/blob.ts";
import { decodeUtf8, joinBytes, toArrayBuffer } from "../file/bytes.ts";
import { parseDocument } from "../html/markup/dom-parser.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { headerValue, type HeaderList, type NetResponseHead } from "../net/messages.ts";

export type ResponseType = "" | "text" | "arraybuffer" | "blob" | "document" | "json";

/** What an XMLHttpRequest has received so far, in the forms that it can give it. */
export class ReceivedResponse {
  readonly head: NetResponseHead;
  length = 0;
  private readonly typeHeaders: HeaderList;
  private chunks: Uint8Array[] = [];
  private decoded: string | null = null;
  private object: { value: unknown } | null = null;

  constructor(head: NetResponseHead, overrideType: string | null) {
    this.head = head;
    this.typeHeaders = overrideType === null ? head.headers : [["content-type", overrideType]];
  }

  get expectedLength(): number {
    return Number(headerValue(this.head.headers, "content-length")) || 0;
  }

  add(chunk: Uint8Array): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
    this.decoded = null;
  }

  get text(): string {
    return (this.decoded ??= decodeText({ headers: this.typeHeaders, bytes: this.bytes }, false, "UTF-8").text);
  }

  /** For a whole response. The same object is given every time. */
  objectOf(type: ResponseType, scope: GlobalScope): unknown {
    return (this.object ??= { value: this.convert(type, scope) }).value;
  }

  private get bytes(): Uint8Array {
    if (this.chunks.length !== 1) this.chunks = [joinBytes(this.chunks)];
    return this.chunks[0];
  }

  private convert(type: ResponseType, scope: GlobalScope): unknown {
    if (type === "arraybuffer") return scope.agent.callHelper(scope, "same", toArrayBuffer(this.bytes));
    if (type === "blob") return new Blob([this.bytes], { type: mimeTypeOf({ headers: this.typeHeaders })?.toString() });
    if (type !== "json") return this.document(scope, type === "document");
    return scope.agent.callHelper(scope, "parseJsonOrNull", decodeUtf8(this.bytes));
  }

  // https://xhr.spec.whatwg.org/#document-response
  private document(scope: GlobalScope, allowsHtml: boolean): Document | null {
    const type = mimeTypeOf({ headers: this.typeHeaders });
    if (type && !type.isXML() && !(allowsHtml && type.isHTML())) return null;
    const { text } = decodeText({ headers: this.typeHeaders, bytes: this.bytes }, true, "UTF-8");
    const document = parseDocument(scope, text, type?.essence ?? "text/xml", this.head.url);
    return document.documentElement?.localName === "parsererror" ? null : document;
  }
}
