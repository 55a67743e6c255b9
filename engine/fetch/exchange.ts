import { addressOf, type HeldRequest } from "../../base/request-holds.ts";
import { Talk } from "../../base/talk.ts";
import { charge } from "../budget.ts";
import { mimeTypeOf } from "../encoding/decode.ts";
import type { Hold } from "../html/scripting/event-loop.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { NetRequest, NetResponseHead } from "../net/messages.ts";
import type { BodySource } from "./body-source.ts";
import { isServersFailure, unusable } from "./unusable.ts";

/** How far the body is read ahead of the page. A small one thus ends, and frees its connection, even if it is never read. */
const READ_AHEAD_BYTES = 1024 * 1024;

/** One request that a script made, from its start to the end of its body. It holds the answer while that is useful. */
export class Exchange implements BodySource {
  private readonly scope: GlobalScope;
  private readonly controller = new AbortController();
  private readonly chunks: Uint8Array[] = [];
  private hold: Hold | null = null;
  private held: HeldRequest | null = null;
  private forget: (() => void) | null = null;
  /** Once the body is read as it comes. */
  private talk: Talk | null = null;
  private method = "GET";
  private url = "";
  /** False where the page could not have read the answer. */
  private isReadable = true;
  private aheadBytes = 0;
  private isEventStream = false;
  private outcome: { error?: unknown } | null = null;
  private waiters: (() => void)[] = [];

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  /** Resolves at the headers. A failure is noted for the agent. */
  async start(request: NetRequest, integrity = ""): Promise<NetResponseHead> {
    const { scope } = this;
    const address = (this.url = addressOf(request.url));
    this.method = request.method;
    this.isReadable = request.mode !== "no-cors";
    const { loop, requestHolds } = scope.page;
    const held = (this.held = requestHolds.holdFor(request.url, request.body));
    function expired(): void {
      held!.ranOut();
      scope.loader.reportSlow(address);
    }
    if (held) this.hold = loop.hold(held.ms, expired);
    this.forget = scope.onEnd(() => this.cancel());
    try {
      const { body, ...head } = await scope.loader.stream(request, this.controller, integrity);
      requestHolds.answered(address);
      this.isEventStream = mimeTypeOf(head)?.essence === "text/event-stream";
      if (this.isEventStream) this.beginTalk();
      if (isServersFailure(head.status)) scope.loader.failed(unusable(head), request, this.isReadable);
      void this.pump(body);
      return head;
    } catch (error) {
      this.finish({ error });
      throw this.outcome!.error;
    }
  }

  async next(isStreaming: boolean): Promise<Uint8Array | undefined> {
    if (isStreaming && !this.talk) this.beginTalk();
    while (this.chunks.length === 0 && !this.outcome) await this.change();
    if (this.chunks.length === 0 && "error" in this.outcome!) throw this.outcome.error;
    const chunk = this.chunks.shift();
    this.aheadBytes -= chunk?.length ?? 0;
    this.announce();
    return chunk;
  }

  cancel(): void {
    this.finish({});
  }

  /** Whatever reads the body from now on fails with `reason`. */
  abort(reason: unknown): void {
    this.chunks.length = 0;
    this.finish({});
    this.outcome = { error: reason };
  }

  private async pump(body: AsyncIterable<Uint8Array>): Promise<void> {
    try {
      for await (const chunk of body) {
        if (this.outcome) return;
        charge(chunk.length);
        this.chunks.push(chunk);
        this.aheadBytes += chunk.length;
        this.talk?.heard();
        this.holdForTalk();
        this.announce();
        while (this.aheadBytes > READ_AHEAD_BYTES && !this.outcome) await this.change();
      }
      this.finish({});
    } catch (error) {
      this.finish({ error });
    }
  }

  private beginTalk(): void {
    if (this.outcome) return;
    const { talks, isAfterAction } = this.scope.page.requestHolds;
    this.held?.ended();
    talks.add((this.talk = new Talk()));
    this.talk.streamOpened({ isEventStream: this.isEventStream, method: this.method, isAfterAction, endsAt: this.hold?.until ?? 0 });
    this.holdForTalk();
  }

  private holdForTalk(): void {
    if (this.talk) this.hold = this.scope.page.loop.renewHold(this.hold, this.talk.until);
  }

  private finish(outcome: { error?: unknown }): void {
    if (this.outcome) return;
    this.outcome = outcome;
    // An event stream that breaks is taken up again.
    this.scope.loader.failed(outcome.error, { url: this.url, destination: "" }, this.isReadable && !this.isEventStream);
    this.controller.abort();
    this.forget?.();
    this.hold?.release();
    this.held?.ended();
    if (this.talk) this.scope.page.requestHolds.talks.delete(this.talk);
    this.announce();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  private announce(): void {
    for (const wake of this.waiters.splice(0)) wake();
  }
}
