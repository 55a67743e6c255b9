// A booted sandbox's memory, saved at build time. Copying it in takes a small part of the time that booting does.
import { closeSync, openSync, readSync } from "node:fs";
import { assetUrl } from "../assets.ts";

/** Addresses that stay valid in every copy. */
export interface Roots {
  runtime: number;
  context: number;
  scratch: number;
  /** The object that the prelude gave. */
  helpers: number;
  /** The state of `Math.random`, which each copy must change. */
  randomState: number;
}

/** The file's first block, as JSON. The bytes of the runs, the stretches of memory that are not zero, follow it. */
interface Header {
  roots: Roots;
  runs: [start: number, end: number][];
}

export const IMAGE_FILE = "sandbox.image";
const BLOCK_BYTES = 4096;

export function encodeImage(roots: Roots, memory: Buffer): Buffer {
  const runs: Header["runs"] = [];
  for (let start = 0; start < memory.length; start += BLOCK_BYTES) {
    if (memory.subarray(start, start + BLOCK_BYTES).every((byte) => byte === 0)) continue;
    if (runs.at(-1)?.[1] === start) runs.at(-1)![1] += BLOCK_BYTES;
    else runs.push([start, start + BLOCK_BYTES]);
  }
  const header = Buffer.from(JSON.stringify({ roots, runs }).padEnd(BLOCK_BYTES));
  return Buffer.concat([header, ...runs.map(([start, end]) => memory.subarray(start, end))]);
}

/** Reads straight into the memory. The system's file cache is shared between threads, as a kept copy would not be. */
export function restoreImage(memory: Uint8Array): Roots {
  const file = openSync(assetUrl(IMAGE_FILE), "r");
  try {
    const block = Buffer.alloc(BLOCK_BYTES);
    readSync(file, block);
    const { roots, runs } = JSON.parse(block.toString()) as Header;
    for (const [start, end] of runs) readSync(file, memory.subarray(start, end));
    return roots;
  } finally {
    closeSync(file);
  }
}
