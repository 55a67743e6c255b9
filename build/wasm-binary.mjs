// The little that the build must know of WebAssembly's binary format.

export const SECTION = { types: 1, functions: 3, code: 10 };

/** Reads on from a place in some bytes. */
export class Cursor {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** It passes over a signed number too. */
  number() {
    const low = this.byte();
    return low < 0x80 ? low : (low & 0x7f) + 0x80 * this.number();
  }

  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }

  /** Bytes with their count before them. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

export function encodeNumber(value) {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encodeNumber(value >>> 7)];
}

const withSize = (bytes) => Buffer.concat([Buffer.from(encodeNumber(bytes.length)), bytes]);

function findSection(module, id) {
  const cursor = new Cursor(module, 8);
  while (cursor.byte() !== id) cursor.sized();
  return cursor;
}

export function sectionOf(module, id) {
  return new Cursor(findSection(module, id).sized());
}

export function bodiesOf(module) {
  const code = sectionOf(module, SECTION.code);
  return code.list(() => code.sized());
}

export function withBodies(module, bodies) {
  const cursor = findSection(module, SECTION.code);
  const before = module.subarray(0, cursor.at);
  cursor.sized();
  const code = Buffer.concat([Buffer.from(encodeNumber(bodies.length)), ...bodies.map(withSize)]);
  return Buffer.concat([before, withSize(code), module.subarray(cursor.at)]);
}
