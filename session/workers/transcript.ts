// What the current document's scripts have asked of servers, and were told. If the page moves to Chromium its scripts run again,
// and get these answers: so no order is sent twice, and no one-time token is spent twice.
import { LecternError } from "../../base/errors.ts";
import { MB } from "../../base/units.ts";
import { joinChunks } from "../../engine/net/bodies.ts";
import type { NetRequest, NetResponseHead, WholeResponse } from "../../engine/net/messages.ts";

const MAX_BYTES = 16 * MB;
const ENTRY_BYTES = 4096;

export interface TranscriptEntry {
  add(bytes: Uint8Array): void;
  end(head: NetResponseHead): void;
  fail(error: unknown): void;
}

export class Transcript {
  readonly replies: { request: NetRequest; response: WholeResponse }[] = [];
  #bytes = 0;
  /** Requests that may have changed something, and whose answers are not here. */
  #unanswered = 0;

  /** Whether running the page again would repeat nothing that matters. */
  get isWhole(): boolean {
    return this.#unanswered === 0;
  }

  /** Scripts and sheets are not kept, and are asked for again. */
  begin(request: NetRequest): TranscriptEntry | undefined {
    if (request.destination !== "" && request.destination !== "iframe") return undefined;
    const weight = /^(GET|HEAD)$/.test(request.method) ? 0 : 1;
    const fits = (bytes: number): boolean => (this.#bytes += bytes) <= MAX_BYTES;
    const chunks: Uint8Array[] = [];
    this.#unanswered += weight;
    return {
      add: (bytes) => void (fits(bytes.length) && chunks.push(bytes.slice())),
      end: (head) => {
        if (!fits(ENTRY_BYTES + request.url.length + (request.body?.length ?? 0))) return;
        this.replies.push({ request, response: { ...head, bytes: joinChunks(chunks) } });
        this.#unanswered -= weight;
      },
      fail: (error) => {
        if (error instanceof LecternError && /^(private_address|host_not_allowed)$/.test(error.code)) this.#unanswered -= weight;
      },
    };
  }
}
