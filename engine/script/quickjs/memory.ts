// A thread uses one wasm memory again and again. A new one faults in every page that it touches, and V8 counts each as
// 16 MB of pressure, which brings on a full collection every few pages.
export const WASM_PAGE_BYTES = 65536;
const INITIAL_PAGES = 256;
const MAXIMUM_PAGES = 32767;
const ZEROS = new Uint8Array(4096);

let spare: WebAssembly.Memory | null = null;

/** All zeros. */
export function takeMemory(): WebAssembly.Memory {
  const memory = spare ?? new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES });
  spare = null;
  return memory;
}

/** Its instance must never run again. A memory cannot shrink, so one that has grown is left to the collector. */
export function giveBackMemory(memory: WebAssembly.Memory): void {
  if (spare || memory.buffer.byteLength > INITIAL_PAGES * WASM_PAGE_BYTES) return;
  // Growing, even by nothing, empties every view that the last owner has.
  memory.grow(0);
  const bytes = Buffer.from(memory.buffer);
  // A block that was never written takes no room, and must stay so.
  for (let start = 0, end = ZEROS.length; start < bytes.length; start = end, end += ZEROS.length) {
    if (bytes.compare(ZEROS, 0, ZEROS.length, start, end) !== 0) bytes.fill(0, start, end);
  }
  spare = memory;
}
