// https://fetch.spec.whatwg.org/#body-mixin
import { mimeTypeOf } from "../encoding/decode.ts";
import { Blob } from "../file/blob.ts";
import { decodeUtf8, toArrayBuffer } from "../file/bytes.ts";
import { File } from "../file/file.ts";
import { encodeMultipart } from "../html/forms/encodings.ts";
import { FormData, type Entry } from "../html/forms/form-data.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { URLSearchParams } from "../url/url-search-params.ts";
import { currentScope } from "../webidl/current.ts";
import { GuestValue } from "../webidl/guest-value.ts";
import { PagePromise } from "../webidl/page-promise.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { readSource, readGuestStream, sourceOfBytes, teeSource, type BodySource } from "./body-source.ts";
import type { Headers } from "./headers.ts";

export type BodyInit = Blob | Uint8Array | FormData | URLSearchParams | string;

// https://fetch.spec.whatwg.org/#concept-bodyinit-extract
export function extractBody(init: BodyInit): { body: Uint8Array; contentType: string } {
  if (init instanceof Blob) return { body: init.bytesHeld, contentType: init.type };
  if (init instanceof FormData) return encodeMultipart(init.entryList);
  if (init instanceof Uint8Array) return { body: init, contentType: "" };
  const type = init instanceof URLSearchParams ? "application/x-www-form-urlencoded" : "text/plain";
  return { body: new TextEncoder().encode(String(init)), contentType: `${type};charset=UTF-8` };
}

/** A body is read on the host. It becomes a ReadableStream, which is costly to load, only when the page asks for one. */
export abstract class Body extends PlatformObject {
  abstract readonly headers: Headers;
  protected readonly scope: GlobalScope = currentScope();
  private content: BodySource | GuestValue | null = null;
  private isConsumed = false;

  get hasBody(): boolean {
    return this.content !== null;
  }

  get body(): GuestValue | null {
    const source = this.content;
    if (!source || source instanceof GuestValue) return source;
    const next = (): Promise<unknown> | undefined => (this.isConsumed ? undefined : source.next(true));
    return (this.content = this.scope.agent.callHelper(this.scope, "streamFrom", next, () => source.cancel()) as GuestValue);
  }

  get bodyUsed(): boolean {
    return (
      this.isConsumed ||
      (this.content instanceof GuestValue && this.scope.agent.callHelper(this.scope, "isStreamUsed", this.content) === true)
    );
  }

  arrayBuffer(): PagePromise<ArrayBuffer> {
    return this.consume(toArrayBuffer);
  }

  bytes(): PagePromise<Uint8Array> {
    return this.consume((bytes) => bytes);
  }

  blob(): PagePromise<Blob> {
    return this.consume((bytes) => new Blob([bytes], { type: mimeTypeOf({ headers: this.headers.list })?.toString() }));
  }

  text(): PagePromise<string> {
    return this.consume(decodeUtf8);
  }

  json(): PagePromise<unknown> {
    return this.consume((bytes) => this.scope.agent.callHelper(this.scope, "parseJson", decodeUtf8(bytes)));
  }

  formData(): Promise<FormData> {
    const hold = this.scope.page.loop.hold();
    const parsing = this.takeBytes().then((bytes) => parseFormData(bytes, this.headers.get("content-type") ?? ""));
    return parsing.finally(hold.release);
  }

  setBody(init: BodyInit | GuestValue | BodySource | null): void {
    if (init === null || init instanceof GuestValue || (typeof init === "object" && "next" in init)) return void (this.content = init);
    const { body, contentType } = extractBody(init);
    this.content = sourceOfBytes(body);
    if (contentType && !this.headers.has("content-type")) this.headers.append("content-type", contentType);
  }

  /** Uses the body up. */
  takeBytes(): Promise<Uint8Array> {
    const content = this.usableContent();
    this.isConsumed = content !== null && !(content instanceof GuestValue);
    return content instanceof GuestValue ? readGuestStream(content) : readSource(content ?? sourceOfBytes(new Uint8Array()));
  }

  protected moveBodyTo(other: Body): void {
    other.content = this.usableContent();
    this.isConsumed = this.hasBody;
  }

  protected copyBodyTo(other: Body): void {
    const content = this.usableContent();
    if (content instanceof GuestValue) {
      const branches = this.scope.agent.callHelper(this.scope, "teeStream", content) as GuestValue;
      [this.content, other.content] = branches.convert("sequence<any>") as GuestValue[];
    } else if (content) [this.content, other.content] = teeSource(content);
  }

  private usableContent(): BodySource | GuestValue | null {
    if (this.bodyUsed) throw new TypeError("The body has already been read.");
    return this.content;
  }

  private consume<T>(convert: (bytes: Uint8Array) => T): PagePromise<T> {
    return this.scope.promiseFrom(this.takeBytes(), convert);
  }
}

async function parseFormData(bytes: Uint8Array, type: string): Promise<FormData> {
  const parsed = await new globalThis.Response(bytes, { headers: { "content-type": type } }).formData();
  const entries = [...parsed].map(async ([name, value]): Promise<Entry> => {
    return [
      name,
      typeof value === "string" ? value : new File([new Uint8Array(await value.arrayBuffer())], value.name, { type: value.type }),
    ];
  });
  return new FormData(await Promise.all(entries));
}
