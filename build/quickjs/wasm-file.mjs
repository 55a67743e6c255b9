// Just enough of the WebAssembly binary format to add to a module.

export const SECTION = { type: 1, function: 3, table: 4, export: 7, element: 9, code: 10 };

export class WasmFile {
  sections = new Map();

  constructor(bytes) {
    this.header = bytes.subarray(0, 8);
    this.functionImports = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter(({ kind }) => kind === "function");
    for (let at = 8; at < bytes.length;) {
      const [size, start] = readLeb(bytes, at + 1);
      this.sections.set(bytes[at], bytes.subarray(start, start + size));
      at = start + size;
    }
  }

  /** Adds an item to a section's list, and gives its index. */
  append(id, item) {
    const [count, start] = readLeb(this.sections.get(id), 0);
    this.sections.set(id, Buffer.concat([Buffer.from(leb(count + 1)), this.sections.get(id).subarray(start), Buffer.from(item)]));
    return count;
  }

  /** Gives the new function's index. */
  addFunction(parameters, results, body) {
    const type = this.append(SECTION.type, [0x60, parameters.length, ...parameters, results.length, ...results]);
    this.append(SECTION.code, [...leb(body.length), ...body]);
    return this.functionImports.length + this.append(SECTION.function, leb(type));
  }

  exportFunction(name, index) {
    this.append(SECTION.export, [name.length, ...Buffer.from(name), 0, ...leb(index)]);
  }

  /** Replaces the first occurrence of some bytes in one function's body. */
  replaceInFunction(index, found, replacement) {
    const code = this.sections.get(SECTION.code);
    let [, sizeAt] = readLeb(code, 0);
    let [size, start] = readLeb(code, sizeAt);
    for (let skipped = this.functionImports.length; skipped < index; skipped++) [size, start] = readLeb(code, (sizeAt = start + size));
    const at = code.indexOf(Buffer.from(found), start);
    if (at < 0 || at >= start + size) throw new Error(`Function ${index} lacks the bytes to be replaced.`);
    const newSize = Buffer.from(leb(size + replacement.length - found.length));
    const parts = [code.subarray(0, sizeAt), newSize, code.subarray(start, at), Buffer.from(replacement), code.subarray(at + found.length)];
    this.sections.set(SECTION.code, Buffer.concat(parts));
  }

  toBytes() {
    return Buffer.concat([
      this.header,
      ...[...this.sections].flatMap(([id, content]) => [Buffer.from([id, ...leb(content.length)]), content]),
    ]);
  }
}

export function readLeb(bytes, at) {
  let value = 0;
  for (let shift = 0; ; shift += 7) {
    value += (bytes[at] & 0x7f) << shift;
    if (bytes[at++] < 0x80) return [value, at];
  }
}

/** The last byte stays under 0x40, so the result reads the same signed and unsigned. */
export function leb(value) {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)];
}
