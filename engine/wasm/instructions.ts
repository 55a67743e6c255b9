// Steps over instructions, to find those that the sandbox cannot run before a page relies on them.
// https://webassembly.github.io/spec/core/binary/instructions.html
import { type ByteCursor, lacking, ModuleFault } from "./byte-cursor.ts";

const VALUE_TYPES: Readonly<Record<number, string>> = {
  0x7f: "i32",
  0x7e: "i64",
  0x7d: "f32",
  0x7c: "f64",
  0x70: "anyfunc",
  0x6f: "externref",
};
const V128 = 0x7b;
export const [ELSE, END] = [0x05, 0x0b];
/** How many numbers follow each instruction that begins with 0xFC. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

export function valueTypeOf(code: number): string {
  if (code === V128) throw lacking("SIMD");
  if (code >= 0x63 && code <= 0x74 && !VALUE_TYPES[code]) throw lacking("typed references");
  if (!VALUE_TYPES[code]) throw new ModuleFault("has an unknown type");
  return VALUE_TYPES[code];
}

/** Reads past the `end` of the block, body or constant expression that it is in or, if asked, past its `else`. Gives which. */
export function skipExpression(code: ByteCursor, stopsAtElse = false): number {
  for (let depth = 1; depth > 0;) {
    const opcode = code.byte();
    if (opcode === ELSE && depth === 1 && stopsAtElse) return ELSE;
    if (opcode === END) depth--;
    else if (opcode >= 0x02 && opcode <= 0x04) {
      depth++;
      const blockType = code.number();
      if (blockType === V128) valueTypeOf(blockType);
    } else skipOperands(opcode, code);
  }
  return END;
}

function skipOperands(opcode: number, code: ByteCursor): void {
  // Arithmetic and comparisons.
  if (opcode >= 0x45 && opcode <= 0xc4) return;
  // Variables, tables, the size of a memory, and integer constants.
  if ((opcode >= 0x20 && opcode <= 0x26) || (opcode >= 0x3f && opcode <= 0x42)) return void code.number();
  // Loads and stores.
  if (opcode >= 0x28 && opcode <= 0x3e) return skipNumbers(code, 2);
  switch (opcode) {
    case 0x00: // unreachable
    case 0x01: // nop
    case 0x05: // else
    case 0x0f: // return
    case 0x1a: // drop
    case 0x1b: // select
    case 0xd1: // ref.is_null
      return;
    case 0x0c: // br
    case 0x0d: // br_if
    case 0x10: // call
    case 0xd2: // ref.func
      return void code.number();
    case 0x11: // call_indirect
      return skipNumbers(code, 2);
    case 0x0e: // br_table
      return skipNumbers(code, code.number() + 1);
    case 0x1c: // select, with types
      return void code.each(() => valueTypeOf(code.byte()));
    case 0xd0: // ref.null
      return void valueTypeOf(code.byte());
    case 0x43: // f32.const
    case 0x44: // f64.const
      return void code.skip(opcode === 0x43 ? 4 : 8);
    case 0xfc:
      return skipNumbers(code, PREFIXED_OPERANDS[code.number()] ?? refuse(opcode));
    default:
      refuse(opcode);
  }
}

function skipNumbers(code: ByteCursor, count: number): void {
  for (let left = count; left > 0; left--) code.number();
}

function refuse(opcode: number): never {
  if (opcode === 0xfd) throw lacking("SIMD");
  if (opcode === 0x12 || opcode === 0x13) throw lacking("tail calls");
  if (opcode === 0xfe) throw lacking("threads");
  if ((opcode >= 0x06 && opcode <= 0x0a) || [0x18, 0x19, 0x1f].includes(opcode)) throw lacking("exceptions");
  if ([0x14, 0x15, 0xd3, 0xd4, 0xd5, 0xd6, 0xfb].includes(opcode)) throw lacking("typed references");
  throw new ModuleFault("has an unknown instruction");
}
