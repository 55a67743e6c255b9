// https://www.rfc-editor.org/rfc/rfc9112#name-chunked-transfer-coding
import { invalidHttp } from "../failures.ts";

const LINE_FEED = 0x0a;
const MAX_LINE_BYTES = 16 * 1024;
/** Sizes, extensions and trailers count towards no limit on the body, so they may be only this much, and this much for each byte of it. */
const MAX_FRAMING_BYTES = 256 * 1024;
const MAX_FRAMING_PER_BYTE = 16;
const SIZE_LINE = /^0*([\da-f]{1,12})( *)(?:;|$)/i;

export class ChunkDecoder {
  /** Another reader might have found another end. */
  isSloppy = false;
  #state: "size" | "data" | "data-end" | "trailer" | "done" = "size";
  #remaining = 0;
  #line = "";
  #framingAllowance = MAX_FRAMING_BYTES;

  get isDone(): boolean {
    return this.#state === "done";
  }

  /** The last chunk has come, so no data is missing even if the trailers never end. */
  get hasAllData(): boolean {
    return this.isDone || this.#state === "trailer";
  }

  get isInsideChunk(): boolean {
    return this.#state === "data";
  }

  /** Gives the data in `bytes`, and whatever of them lies after the body. */
  decode(bytes: Buffer): { data: Buffer[]; rest: Buffer } {
    const data = [];
    let at = 0;
    while (at < bytes.length && !this.isDone) {
      if (this.#state === "data") {
        const piece = bytes.subarray(at, at + this.#remaining);
        data.push(piece);
        at += piece.length;
        this.#framingAllowance += piece.length * MAX_FRAMING_PER_BYTE;
        if ((this.#remaining -= piece.length) === 0) this.#state = "data-end";
      } else {
        at = this.#readLine(bytes, at);
      }
    }
    return { data, rest: bytes.subarray(at) };
  }

  #readLine(bytes: Buffer, start: number): number {
    const feed = bytes.indexOf(LINE_FEED, start);
    const end = feed < 0 ? bytes.length : feed + 1;
    this.#line += bytes.toString("latin1", start, end);
    this.#framingAllowance -= end - start;
    if (this.#line.length > MAX_LINE_BYTES || this.#framingAllowance < 0) throw invalidHttp("its chunks have too much between them");
    if (feed < 0) return end;

    const endsWell = this.#line.endsWith("\r\n");
    const line = this.#line.slice(0, endsWell ? -2 : -1);
    if (!endsWell || line.includes("\r")) this.isSloppy = true;
    this.#line = "";
    this.#takeLine(line);
    return end;
  }

  #takeLine(line: string): void {
    if (this.#state === "trailer") {
      if (!line) this.#state = "done";
    } else if (this.#state === "data-end") {
      if (line) throw invalidHttp("a chunk is longer than its size");
      this.#state = "size";
    } else {
      const [, digits, padding] = SIZE_LINE.exec(line) ?? [];
      if (!digits) throw invalidHttp("a chunk's size is no number");
      if (padding) this.isSloppy = true;
      this.#remaining = Number.parseInt(digits, 16);
      this.#state = this.#remaining ? "data" : "trailer";
    }
  }
}
