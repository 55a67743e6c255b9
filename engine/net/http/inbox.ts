import type { Readable } from "node:stream";
import { LecternError } from "../../../base/errors.ts";

const MAX_WAITING_BYTES = 256 * 1024;
/** A piece this small waits for those that came with it, so that its reader is not run once for each. */
const SMALL_PIECE_BYTES = 256;
/** This many pieces at once, and on average this small, are no way to send content. */
const FLOOD = { pieces: 8192, bytesEach: 12 };

/** What a stream has received and nobody has read yet. Unlike the stream's own iterator, it gives out what came before a failure. */
export class Inbox {
  readonly #stream: Readable;
  readonly #pieces: Buffer[] = [];
  #bytes = 0;
  readonly #flooded: () => void;
  #end: { failure: unknown } | undefined;
  #wake: (() => void) | undefined;

  /** `failureAtEnd` says why the stream's end is not that of its content, if so. `flooded` must drop the connection. */
  constructor(stream: Readable, failureAtEnd: () => unknown, flooded: () => void) {
    this.#flooded = flooded;
    this.#stream = stream;
    stream.on("data", (piece: Buffer) => this.#receive(piece));
    stream.on("error", (error) => this.#finish(error));
    for (const event of ["end", "close"]) stream.on(event, () => this.#finish(failureAtEnd()));
  }

  get isEmpty(): boolean {
    return this.#pieces.length === 0;
  }

  /** Undefined at the end. */
  async next(): Promise<Buffer | undefined> {
    while (this.isEmpty && !this.#end) {
      this.#stream.resume();
      await new Promise<void>((wake) => (this.#wake = wake));
    }
    if (this.isEmpty && this.#end?.failure) throw this.#end.failure;
    const pieces = this.#pieces.splice(0, this.#pieces[0]?.length < SMALL_PIECE_BYTES ? Infinity : 1);
    const bytes = pieces.length > 1 ? Buffer.concat(pieces) : pieces[0];
    this.#bytes -= bytes?.length ?? 0;
    return bytes;
  }

  #receive(piece: Buffer): void {
    if (this.#end || piece.length === 0) return;
    const count = this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (count > FLOOD.pieces && this.#bytes < count * FLOOD.bytesEach) {
      this.#finish(new LecternError("network", "The server flooded the connection with tiny frames. Use another address."));
      return this.#flooded();
    }
    if (this.#bytes > MAX_WAITING_BYTES) this.#stream.pause();
    if (piece.length >= SMALL_PIECE_BYTES) this.#wake?.();
    else if (count === 1) setImmediate(() => this.#wake?.());
  }

  #finish(failure: unknown): void {
    if (this.#end) return;
    this.#end = { failure };
    // A stream that was paused still holds some.
    for (let piece; (piece = this.#stream.read());) this.#pieces.push(piece);
    this.#wake?.();
  }
}
