// Keeps an idle sandbox's memory on disk. It holds what was typed, so the file has no name, and its key never leaves this thread.
import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { discardBuffer } from "../../../base/large-buffers.ts";

const BLOCK_BYTES = 4096;
/** Small enough for the C library to use the same few pieces again. */
const RUN_BYTES = 16 * BLOCK_BYTES;
const ZEROS = new Uint8Array(BLOCK_BYTES);
const CIPHER = "aes-256-ctr";

/** A thread that is ended closes its files itself. */
export class SwapFile {
  readonly length: number;
  private readonly file: number;
  private readonly secret = [randomBytes(32), randomBytes(16)] as const;
  /** The stretches that are not zero. A block that was never written takes no room, and must stay so. */
  private readonly runs: [start: number, end: number][] = [];

  /** Throws if the file cannot be written. */
  constructor(memory: Buffer) {
    this.length = memory.length;
    for (let start = 0, end = BLOCK_BYTES; start < memory.length; start = end, end += BLOCK_BYTES) {
      if (memory.compare(ZEROS, 0, BLOCK_BYTES, start, end) === 0) continue;
      const last = this.runs.at(-1);
      if (last?.[1] === start && end - last[0] <= RUN_BYTES) last[1] = end;
      else this.runs.push([start, end]);
    }
    const [path, cipher] = [join(tmpdir(), `lectern-${randomUUID()}`), createCipheriv(CIPHER, ...this.secret)];
    this.file = openSync(path, "wx+", 0o600);
    try {
      unlinkSync(path);
      for (const [start, end] of this.runs) {
        const encrypted = cipher.update(memory.subarray(start, end));
        writeFileSync(this.file, encrypted);
        discardBuffer(encrypted);
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Into a memory that is all zeros. */
  restore(memory: Uint8Array): void {
    const decipher = createDecipheriv(CIPHER, ...this.secret);
    let position = 0;
    for (const [start, end] of this.runs) {
      const run = memory.subarray(start, end);
      if (readSync(this.file, run, 0, run.length, position) !== run.length) throw new Error("The sandbox's memory could not be read back.");
      const plain = decipher.update(run);
      run.set(plain);
      discardBuffer(plain);
      position += run.length;
    }
  }

  close(): void {
    closeSync(this.file);
  }
}
