/** Why a module cannot be compiled. With `isUnsupported`, a browser would take it. */
export class ModuleFault extends Error {
  readonly isUnsupported: boolean;

  constructor(predicate: string, isUnsupported = false) {
    super(`The WebAssembly module ${predicate}.`);
    this.isUnsupported = isUnsupported;
  }
}

export const lacking = (feature: string): ModuleFault => new ModuleFault(`uses ${feature}, which the built-in engine lacks`, true);

export function known<T>(found: T | undefined): T {
  if (found === undefined) throw new ModuleFault("refers to something that it does not have");
  return found;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

// https://webassembly.github.io/spec/core/binary/values.html
export class ByteCursor {
  at: number;
  private readonly bytes: Uint8Array;
  readonly end: number;

  constructor(bytes: Uint8Array, at = 0, end = bytes.length) {
    this.bytes = bytes;
    this.at = at;
    this.end = end;
  }

  get isAtEnd(): boolean {
    return this.at >= this.end;
  }

  byte(): number {
    return this.bytes[this.skip(1)];
  }

  /** Gives where it stood. */
  skip(length: number): number {
    if (length > this.end - this.at) throw new ModuleFault("ends too early");
    return (this.at += length) - length;
  }

  /** A LEB128 number. It is exact only if it is unsigned and under 2 ** 53. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) value += ((byte = this.byte()) & 0x7f) * scale;
    return value;
  }

  /** A signed LEB128 number. */
  signed(): bigint {
    let [value, bits] = [0n, 0];
    for (let byte = 0x80; byte >= 0x80; bits += 7) {
      if (bits > 64) throw new ModuleFault("has a number that is too long");
      value |= BigInt((byte = this.byte()) & 0x7f) << BigInt(bits);
    }
    return BigInt.asIntN(bits, value);
  }

  float(length: 4 | 8): number {
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset + this.skip(length), length);
    return length === 4 ? view.getFloat32(0, true) : view.getFloat64(0, true);
  }

  /** Another cursor at the same place. */
  copy(): ByteCursor {
    return new ByteCursor(this.bytes, this.at, this.end);
  }

  /** A stretch that begins with its length. */
  part(): ByteCursor {
    return new ByteCursor(this.bytes, this.skip(this.number()), this.at);
  }

  name(): string {
    const { at, end } = this.part();
    try {
      return utf8.decode(this.bytes.subarray(at, end));
    } catch {
      throw new ModuleFault("has a name that is not UTF-8");
    }
  }

  /** `read` must take at least a byte. */
  each(read: () => void): number {
    const count = this.number();
    for (let index = 0; index < count; index++) read();
    return count;
  }
}
