import { EventTarget, type ListenerCallback, type ListenerOptions } from "../../dom/events/event-target.ts";
import { currentScope } from "../../webidl/current.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { GlobalScope } from "../scripting/global-scope.ts";
import { deliverMessage } from "./message-event.ts";
import { dataCloneError, serialize, type SerializedValue, type Transferable } from "./structured-clone.ts";

export type TransferOptions = unknown[] | { transfer: unknown[] };

export const transferListOf = (options: TransferOptions): unknown[] => (Array.isArray(options) ? options : options.transfer);

/** One end of a channel. It passes from port to port as it is transferred. */
class End {
  other: End | null = null;
  port: MessagePort | null = null;
  readonly queue: SerializedValue[] = [];
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
export class MessagePort extends EventTarget implements Transferable {
  private readonly scope: GlobalScope;
  private end: End | null;
  private isStarted = false;

  constructor(scope: GlobalScope, end: End) {
    super();
    this.scope = scope;
    this.end = end;
    end.port = this;
  }

  get isDetached(): boolean {
    return this.end === null;
  }

  override get hasPendingActivity(): boolean {
    return (this.end?.queue.length ?? 0) > 0 || (this.end?.other?.port?.scope ?? this.scope) !== this.scope;
  }

  override addEventListener(type: string, callback: ListenerCallback | null, options?: ListenerOptions | boolean): void {
    super.addEventListener(type, callback, options);
    // Setting `onmessage` starts the port.
    if (this.eventHandlers?.has("onmessage")) this.start();
  }

  postMessage(message: unknown, options: TransferOptions): void {
    const transfer = transferListOf(options);
    const isSelf = (each: unknown): boolean =>
      each === this || (each instanceof GuestValue && this.scope.agent.callHelper(this.scope, "same", each) === this);
    if (transfer.some(isSelf)) throw dataCloneError("A port cannot be sent through itself.");
    const serialized = serialize(this.scope, message, transfer);
    const target = this.end?.other;
    target?.queue.push(serialized);
    target?.port?.deliverLater();
  }

  start(): void {
    if (this.isStarted) return;
    this.isStarted = true;
    this.end?.queue.forEach(() => this.deliverLater());
  }

  close(): void {
    if (this.end?.other) this.end.other.other = null;
    this.end = null;
  }

  detach(): (receiver: GlobalScope) => MessagePort {
    const end = this.end!;
    this.end = end.port = null;
    return (receiver) => new MessagePort(receiver, end);
  }

  private deliverLater(): void {
    if (!this.isStarted) return;
    this.scope.queueTask(() => {
      const message = this.end?.queue.shift();
      if (message) deliverMessage(this.scope, this, message);
    });
  }
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#message-channels
export class MessageChannel extends PlatformObject {
  readonly port1: MessagePort;
  readonly port2: MessagePort;

  constructor() {
    super();
    const [first, second] = [new End(), new End()];
    [first.other, second.other] = [second, first];
    this.port1 = new MessagePort(currentScope(), first);
    this.port2 = new MessagePort(currentScope(), second);
  }
}
