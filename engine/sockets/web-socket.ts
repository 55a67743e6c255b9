import { LecternError } from "../../base/errors.ts";
import { Talk } from "../../base/talk.ts";
import { charge } from "../budget.ts";
import { dispatch, fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { Blob } from "../file/blob.ts";
import { toArrayBuffer } from "../file/bytes.ts";
import { MessageEvent } from "../html/messaging/message-event.ts";
import { serializeOrigin } from "../html/origin.ts";
import type { Hold } from "../html/scripting/event-loop.ts";
import { ABNORMAL_CLOSURE, isToken, type Socket, type SocketEvent } from "../net/messages.ts";
import { refusal } from "../security/refusals.ts";
import { isInsecure } from "../security/request-policy.ts";
import { addressUnder } from "../security/requests.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { CloseEvent } from "./close-event.ts";

const CONNECTING = 0;
const OPEN = 1;
const CLOSING = 2;
const CLOSED = 3;

const HANDSHAKE_HOLD_MS = 2000;
/** A chain of timers this long is a heartbeat, whose reply nobody waits for. */
const HEARTBEAT_MS = 1000;

// https://websockets.spec.whatwg.org/#the-websocket-interface
export class WebSocket extends EventTarget {
  readonly url: string;
  readyState = CONNECTING;
  protocol = "";
  extensions = "";
  binaryType = "blob";
  readonly bufferedAmount = 0;
  private readonly scope = currentScope();
  /** Null if the page's policy forbids it. */
  private readonly socket: Socket | null;
  private readonly forget: () => void;
  private hold: Hold | null = null;
  private readonly talk = new Talk();

  constructor(input: string, given: string | string[]) {
    super();
    const { scope } = this;
    const url = URL.parse(input, scope.baseUrl)?.href.replace(/^http/, "ws");
    const protocols = [given].flat();
    if (!url || !/^wss?:[^#]*$/.test(url)) throw new DOMException(`'${input}' is not a WebSocket address.`, "SyntaxError");
    if (!protocols.every(isToken) || new Set(protocols).size < protocols.length)
      throw new DOMException("A protocol is not valid.", "SyntaxError");
    this.url = addressUnder(scope.enforcer.container, url).href;
    this.socket = this.connect(protocols);
    this.forget = scope.onEnd(() => this.close());
    scope.page.requestHolds.talks.add(this.talk);
    this.holdUntil(Date.now() + HANDSHAKE_HOLD_MS);
  }

  override get hasPendingActivity(): boolean {
    return this.readyState !== CLOSED;
  }

  send(data: string | Uint8Array | Blob): void {
    if (this.readyState === CONNECTING) throw new DOMException("The socket is still connecting.", "InvalidStateError");
    if (this.readyState !== OPEN) return;
    this.socket?.send(data instanceof Blob ? data.bytesHeld : data);
    const { loop, requestHolds } = this.scope.page;
    if (loop.cause.waitedMs >= HEARTBEAT_MS) return;
    this.talk.sent(requestHolds.isAfterAction);
    this.holdUntil(this.talk.until);
  }

  close(code?: number, reason?: string): void {
    if (code !== undefined && code !== 1000 && (code < 3000 || code > 4999))
      throw new DOMException(`${code} is not a close code.`, "InvalidAccessError");
    if (this.readyState >= CLOSING) return;
    this.readyState = CLOSING;
    this.endTalk();
    this.socket?.close(code, reason);
  }

  private connect(protocols: string[]): Socket | null {
    const { scope, url } = this;
    const listener = (event: SocketEvent): void => scope.queueTask(() => this.receive(event));
    if (scope.enforcer.container.isSecure && isInsecure(new URL(url))) {
      scope.loader.failed(refusal("mixed", url), { url, destination: "" });
      throw new DOMException("An insecure WebSocket may not be opened from a page that came over https.", "SecurityError");
    }
    if (scope.enforcer.allowsUrl("connect-src", new URL(url))) {
      const request = { url, protocols, origin: serializeOrigin(scope.securityOrigin), topUrl: scope.traversable.document.URL };
      return scope.page.embedder.openSocket(request, listener);
    }
    scope.loader.failed(refusal("policy", url), { url, destination: "" });
    listener({ type: "close", code: ABNORMAL_CLOSURE, reason: "", wasClean: false });
    return null;
  }

  private holdUntil(time: number): void {
    this.hold = this.scope.page.loop.renewHold(this.hold, time);
  }

  private endTalk(): void {
    this.hold?.release();
    this.scope.page.requestHolds.talks.delete(this.talk);
  }

  private receive(event: SocketEvent): void {
    if (event.type === "close") return this.closed(event);
    if (this.readyState >= CLOSING) return;
    if (event.type === "open") this.talk.socketOpened();
    else this.talk.heard();
    this.holdUntil(this.talk.until);
    if (event.type === "open") {
      Object.assign(this, { readyState: OPEN, protocol: event.protocol, extensions: event.extensions });
      return void fireEvent(this, "open");
    }
    const { data } = event;
    charge(data.length);
    const binary = (bytes: Uint8Array): unknown => (this.binaryType === "blob" ? new Blob([bytes]) : toArrayBuffer(bytes));
    dispatch(this, new MessageEvent("message", { data: typeof data === "string" ? data : binary(data), origin: new URL(this.url).origin }));
  }

  private closed({ code, reason, wasClean, failure }: SocketEvent & { type: "close" }): void {
    if (failure) {
      const error = new LecternError(failure.code, failure.message, failure.quoted);
      this.scope.loader.failed(error, { url: this.url, destination: "" }, this.readyState === CONNECTING);
    }
    this.readyState = CLOSED;
    this.endTalk();
    this.forget();
    if (code === ABNORMAL_CLOSURE) fireEvent(this, "error");
    dispatch(this, new CloseEvent("close", { code, reason, wasClean }));
  }
}
