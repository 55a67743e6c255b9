import { EventTarget } from "../../dom/events/event-target.ts";
import { currentScope } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { serializeOrigin } from "../origin.ts";
import { deliverMessage } from "./message-event.ts";
import { serialize } from "./structured-clone.ts";

/** The open channels by agent, which is to say by origin within one page. */
const openChannels = new WeakMap<object, Set<BroadcastChannel>>();

// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts
export class BroadcastChannel extends EventTarget {
  readonly name: string;
  private readonly scope = currentScope();
  private readonly peers = openChannels.get(this.scope.agent) ?? new Set();

  constructor(name: string) {
    super();
    this.name = name;
    openChannels.set(this.scope.agent, this.peers.add(this));
  }

  override get hasPendingActivity(): boolean {
    return this.peers.has(this);
  }

  postMessage(message: unknown): void {
    if (!this.peers.has(this)) throw new DOMException("The channel is closed.", "InvalidStateError");
    const serialized = serialize(this.scope, message);
    const origin = serializeOrigin(this.scope.securityOrigin);
    for (const peer of this.peers) {
      if (peer === this || peer.name !== this.name) continue;
      peer.scope.queueTask(() => this.peers.has(peer) && deliverMessage(peer.scope, peer, serialized, { origin }));
    }
  }

  close(): void {
    this.peers.delete(this);
  }
}
