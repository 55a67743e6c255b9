// The C library keeps what a thread has freed, so a worker would stay as large as its largest passing buffers made it.
// V8 takes a buffer that can be resized straight from the system, and gives it back when it shrinks or is collected.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { MessageChannel, type MessagePort } from "node:worker_threads";

const LEAST_LARGE_BYTES = 128 * 1024;

export function largeBuffer(length: number): Buffer<ArrayBuffer> {
  return length < LEAST_LARGE_BYTES ? Buffer.alloc(length) : Buffer.from(new ArrayBuffer(length, { maxByteLength: length }), 0, length);
}

/** Gives its memory back at once. Nothing may use it afterwards. */
export function freeLargeBuffer({ buffer }: Uint8Array<ArrayBuffer>): void {
  if (buffer.resizable) buffer.resize(0);
}

let nowhere: MessagePort | undefined;

/** For one that Node made, and that nothing else shares. Left to the collector, many small ones in a row add up to a large one. */
export function discardBuffer({ buffer }: Uint8Array): void {
  if (!nowhere) (nowhere = new MessageChannel().port1).close();
  nowhere.postMessage(null, [buffer as ArrayBuffer]);
}

export function readLargeFile(path: string): Buffer<ArrayBuffer> {
  const file = openSync(path, "r");
  try {
    const bytes = largeBuffer(fstatSync(file).size);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}
