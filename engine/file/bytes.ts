import { charge } from "../budget.ts";
import { joinChunks } from "../net/bodies.ts";

const UTF8 = new TextDecoder();

/** Joins at the page's expense. */
export function joinBytes(pieces: Uint8Array[]): Uint8Array {
  charge(pieces.reduce((total, piece) => total + piece.length, 0));
  return joinChunks(pieces);
}

export function toArrayBuffer(bytes: Uint8Array): ArrayBuffer {
  charge(bytes.length);
  return new Uint8Array(bytes).buffer;
}

// https://encoding.spec.whatwg.org/#utf-8-decode
export function decodeUtf8(bytes: Uint8Array): string {
  charge(bytes.length);
  return UTF8.decode(bytes);
}
