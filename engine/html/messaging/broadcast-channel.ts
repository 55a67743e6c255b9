import { EventTarget } from "../../dom/events/event-target.ts";
import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { serializeOrigin } from "../origin.ts";
import { deliverMessage } from "./message-event.ts";
import { serialize } from "./structured-clone.ts";

/** The open channels of each page. */
const openChannels = new WeakMap<object, Set<BroadcastChannel>>();

// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts
export class BroadcastChannel extends EventTarget {
  readonly name: string;
  private readonly scope = currentScope();
  private readonly peers = openChannels.get(this.scope.page) ?? new Set();
  private readonly forgetEnd: () => void;

  constructor(name: string) {
    super();
    this.name = name;
    openChannels.set(this.scope.page, this.peers.add(this));
    this.forgetEnd = this.scope.onEnd(() => this.close());
  }

  override get hasPendingActivity(): boolean {
    return this.peers.has(this);
  }

  postMessage(message: unknown): void {
    if (!this.peers.has(this)) throw new DOMException("The channel is closed.", "InvalidStateError");
    const serialized = serialize(this.scope, message);
    const origin = serializeOrigin(this.scope.securityOrigin);
    for (const peer of this.peers) {
      if (peer === this || peer.name !== this.name || peer.scope.securityOrigin !== this.scope.securityOrigin) continue;
      peer.scope.queueTask(() => this.peers.has(peer) && deliverMessage(peer.scope, peer, serialized, { origin }));
    }
  }

  close(): void {
    this.peers.delete(this);
    this.forgetEnd();
  }
}
