import { createParser } from "eventsource-parser";
import { checkLength } from "../budget.ts";
import { dispatch, fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { mimeTypeOf } from "../encoding/decode.ts";
import { LecternError } from "../../base/errors.ts";
import { Exchange } from "../fetch/exchange.ts";
import { MessageEvent } from "../html/messaging/message-event.ts";
import type { HeaderList } from "../net/messages.ts";
import { isRefusal } from "../security/refusals.ts";
import { invalidUrl } from "../url/parse.ts";
import { currentScope } from "../webidl/current.ts";

const CONNECTING = 0;
const OPEN = 1;
const CLOSED = 2;
const LEAST_RETRY_MS = 100;

// https://html.spec.whatwg.org/multipage/server-sent-events.html#the-eventsource-interface
export class EventSource extends EventTarget {
  readonly url: string;
  readonly withCredentials: boolean;
  readyState = CONNECTING;
  private readonly scope = currentScope();
  private exchange!: Exchange;
  private lastEventId = "";
  private retryMs = 3000;

  constructor(input: string, { withCredentials }: { withCredentials: boolean }) {
    super();
    const url = URL.parse(input, this.scope.baseUrl);
    if (!url) throw invalidUrl(input);
    this.url = url.href;
    this.withCredentials = withCredentials;
    void this.connect();
  }

  override get hasPendingActivity(): boolean {
    return this.readyState !== CLOSED;
  }

  close(): void {
    this.readyState = CLOSED;
    this.exchange.cancel();
  }

  private async connect(): Promise<void> {
    const headers: HeaderList = [["accept", "text/event-stream"]];
    if (this.lastEventId) headers.push(["last-event-id", this.lastEventId]);
    const credentials = this.withCredentials ? "include" : "same-origin";
    const request = this.scope.loader.request(this.url, { headers, mode: "cors", credentials, cache: "no-store" });
    this.exchange = new Exchange(this.scope);
    try {
      const head = await this.exchange.start(request);
      if (head.status !== 200 || mimeTypeOf(head)?.essence !== "text/event-stream") return this.announce(CLOSED, "error");
      this.announce(OPEN, "open");
      await this.read(new URL(head.url).origin);
    } catch (error) {
      const mayPass = !(error instanceof LecternError) || (["network", "timeout"].includes(error.code) && !isRefusal(error));
      if (!mayPass) return this.announce(CLOSED, "error");
    }
    this.announce(CONNECTING, "error");
    this.scope.setTimer(() => this.readyState === CONNECTING && void this.connect(), this.retryMs, true);
  }

  private async read(origin: string): Promise<void> {
    let unparsed = 0;
    const decoder = new TextDecoder();
    const parser = createParser({
      onRetry: (milliseconds) => (this.retryMs = Math.max(milliseconds, LEAST_RETRY_MS)),
      onEvent: ({ event, data, id }) => {
        const lastEventId = (this.lastEventId = id ?? this.lastEventId);
        unparsed = 0;
        this.whileOpen(() => dispatch(this, new MessageEvent(event || "message", { data, origin, lastEventId })));
      },
    });
    for (let chunk; (chunk = await this.exchange.next(true));) {
      checkLength((unparsed += chunk.length));
      parser.feed(decoder.decode(chunk, { stream: true }));
    }
  }

  private announce(state: number, type: string): void {
    if (state !== OPEN) this.exchange.cancel();
    this.whileOpen(() => {
      this.readyState = state;
      fireEvent(this, type);
    });
  }

  private whileOpen(work: () => void): void {
    this.scope.queueTask(() => this.readyState !== CLOSED && work());
  }
}
