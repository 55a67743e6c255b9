import type { Document } from "../dom/document.ts";
import { fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { Node } from "../dom/node.ts";
import { extractBody, type BodyInit } from "../fetch/body.ts";
import { Exchange } from "../fetch/exchange.ts";
import { Headers } from "../fetch/headers.ts";
import { normalizeMethod } from "../fetch/request.ts";
import { serializeChildren } from "../html/markup/html-serializer.ts";
import { serializeXml } from "../html/markup/xml-serializer.ts";
import { headerValue, type NetRequest, type NetResponseHead } from "../net/messages.ts";
import { withoutFragment } from "../url/href.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { fireProgress } from "./progress-event.ts";
import { ReceivedResponse, type ResponseType } from "./received-response.ts";

const UNSENT = 0;
const OPENED = 1;
const HEADERS_RECEIVED = 2;
const LOADING = 3;
const DONE = 4;

const invalidState = (message: string): DOMException => new DOMException(message, "InvalidStateError");

export class XMLHttpRequestEventTarget extends EventTarget {}

export class XMLHttpRequestUpload extends XMLHttpRequestEventTarget {}

// https://xhr.spec.whatwg.org/#interface-xmlhttprequest
export class XMLHttpRequest extends XMLHttpRequestEventTarget {
  readyState = UNSENT;
  timeout = 0;
  withCredentials = false;
  responseType: ResponseType = "";
  readonly upload = new XMLHttpRequestUpload();
  private readonly scope = currentScope();
  private opened = { method: "", url: "", isSynchronous: false, headers: new Headers() };
  private overrideType: string | null = null;
  private received: ReceivedResponse | null = null;
  /** Set from `send` until the request ends. */
  private exchange: Exchange | null = null;
  /** The size of a body whose upload has not been reported as complete. */
  private uploading: number | null = null;

  override get hasPendingActivity(): boolean {
    return this.exchange !== null;
  }

  get status(): number {
    return this.received?.head.status ?? 0;
  }

  get statusText(): string {
    return this.received?.head.statusText ?? "";
  }

  get responseURL(): string {
    return withoutFragment(this.received?.head.url ?? "");
  }

  get responseText(): string {
    if (this.responseType !== "" && this.responseType !== "text") throw invalidState("The response type is not text.");
    return this.received?.text ?? "";
  }

  get responseXML(): unknown {
    if (this.responseType !== "" && this.responseType !== "document") throw invalidState("The response type is not document.");
    return this.wholeResponse;
  }

  get response(): unknown {
    return this.responseType === "" || this.responseType === "text" ? this.responseText : this.wholeResponse;
  }

  getResponseHeader(name: string): string | null {
    return headerValue(this.received?.head.headers ?? [], name.toLowerCase());
  }

  getAllResponseHeaders(): string {
    const headers = Object.assign(new Headers(), { list: this.received?.head.headers ?? [] });
    return headers
      .pairs()
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join("");
  }

  overrideMimeType(type: string): void {
    this.overrideType = type;
  }

  open(givenMethod: string, input: string, isAsync = true, username?: string | null, password?: string | null): void {
    const method = normalizeMethod(givenMethod);
    const url = URL.parse(input, this.scope.baseUrl);
    if (!method || !url) throw new DOMException(`'${method ? input : givenMethod}' is not valid here.`, "SyntaxError");
    url.username = username ?? url.username;
    url.password = password ?? url.password;
    this.stop();
    this.received = null;
    this.opened = { method, url: url.href, isSynchronous: !isAsync, headers: new Headers() };
    if (this.readyState !== OPENED) this.changeState(OPENED);
  }

  setRequestHeader(name: string, value: string): void {
    this.ensureOpened();
    const { headers } = this.opened;
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  }

  send(data: Document | BodyInit | null): void {
    this.ensureOpened();
    const request = this.requestWith(data);
    if (this.opened.isSynchronous) return this.sendSynchronously(request);
    const exchange = (this.exchange = new Exchange(this.scope));
    this.uploading = request.body?.length ?? null;
    fireProgress(this, "loadstart");
    if (this.uploading !== null) fireProgress(this.upload, "loadstart", 0, this.uploading);
    if (this.exchange !== exchange) return;
    if (this.timeout) this.scope.setTimer(() => this.exchange === exchange && this.fail("timeout"), this.timeout);
    void this.receive(exchange, request);
  }

  abort(): void {
    if (this.exchange) this.fail("abort");
    if (this.readyState === DONE) [this.readyState, this.received] = [UNSENT, null];
  }

  private get wholeResponse(): unknown {
    return this.readyState === DONE && this.received ? this.received.objectOf(this.responseType, this.scope) : null;
  }

  private ensureOpened(): void {
    if (this.readyState !== OPENED || this.exchange) throw invalidState("The request must be opened, and not yet sent.");
  }

  private requestWith(data: Document | BodyInit | null): NetRequest {
    const { method, url, headers } = this.opened;
    const content =
      data === null || method === "GET" || method === "HEAD" ? null : data instanceof Node ? documentBody(data) : extractBody(data);
    if (content?.contentType && !headers.has("content-type")) headers.append("content-type", content.contentType);
    const credentials = this.withCredentials ? "include" : "same-origin";
    return this.scope.loader.request(url, { method, headers: headers.list, body: content?.body ?? null, mode: "cors", credentials });
  }

  private sendSynchronously(request: NetRequest): void {
    const response = this.scope.loader.loadSync(request.url, request);
    if (!response) {
      this.readyState = DONE;
      throw new DOMException(`Failed to load '${request.url}'.`, "NetworkError");
    }
    this.received = new ReceivedResponse(response, this.overrideType);
    this.received.add(response.bytes);
    this.complete();
  }

  private async receive(exchange: Exchange, request: NetRequest): Promise<void> {
    const { cause } = this.scope.page.loop;
    const later = (work: () => void): void => this.scope.queueTask(() => this.exchange === exchange && work(), cause);
    try {
      const head = await exchange.start(request);
      later(() => this.receiveHead(head));
      for (let chunk; (chunk = await exchange.next(false));) later(this.receiveChunk.bind(this, chunk));
      later(() => this.complete());
    } catch {
      later(() => this.fail("error"));
    }
  }

  private receiveHead(head: NetResponseHead): void {
    this.endUpload(["progress", "load", "loadend"], this.uploading ?? 0);
    this.received = new ReceivedResponse(head, this.overrideType);
    this.changeState(HEADERS_RECEIVED);
  }

  private receiveChunk(chunk: Uint8Array): void {
    const received = this.received!;
    received.add(chunk);
    this.changeState(LOADING);
    fireProgress(this, "progress", received.length, received.expectedLength);
  }

  private complete(): void {
    const { length, expectedLength } = this.received!;
    this.exchange = null;
    this.changeState(DONE);
    for (const type of ["load", "loadend"]) fireProgress(this, type, length, expectedLength);
  }

  // https://xhr.spec.whatwg.org/#request-error-steps
  private fail(type: "error" | "abort" | "timeout"): void {
    this.stop();
    this.received = null;
    this.changeState(DONE);
    this.endUpload([type, "loadend"], 0);
    for (const each of [type, "loadend"]) fireProgress(this, each);
  }

  private endUpload(types: string[], size: number): void {
    if (this.uploading === null) return;
    this.uploading = null;
    for (const type of types) fireProgress(this.upload, type, size, size);
  }

  private stop(): void {
    this.exchange?.cancel();
    this.exchange = null;
  }

  private changeState(state: number): void {
    this.readyState = state;
    fireEvent(this, "readystatechange");
  }
}

function documentBody(document: Document): ReturnType<typeof extractBody> {
  const [markup, type] = document.isHtmlDocument
    ? [serializeChildren(document), "text/html"]
    : [serializeXml([document]), "application/xml"];
  return { body: new TextEncoder().encode(markup), contentType: `${type};charset=UTF-8` };
}
