// Puts each small function of a WebAssembly module in the place of its calls. QuickJS is built for size, so that even letting go of
// a value is a call, and Node 20 inlines none.
import { bodiesOf, Cursor, encodeNumber, SECTION, sectionOf, withBodies } from "./wasm-binary.mjs";

/** Larger ones gain no more, and V8 has more to compile. */
const MOST_BYTES = 110;

const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
};
const NO_RESULT = 0x40;
/** By type: i32, i64, f32 and f64. */
const ZEROS = { 0x7f: [0x41, 0], 0x7e: [0x42, 0], 0x7d: [0x43, ...Array(4).fill(0)], 0x7c: [0x44, ...Array(8).fill(0)] };

/** `importCount` is the number of functions that the module imports. */
export function inlineSmallFunctions(module, importCount) {
  const [typeSection, functionSection] = [sectionOf(module, SECTION.types), sectionOf(module, SECTION.functions)];
  const readTypes = () => typeSection.list(() => typeSection.byte());
  const types = typeSection.list(() => (typeSection.byte(), { parameters: readTypes(), results: readTypes() }));
  const signatures = functionSection.list(() => types[functionSection.number()]);
  const functions = bodiesOf(module).map((body, at) => ({ ...signatures[at], ...readBody(body) }));
  const isSmall = ({ size, instructions }) => size <= MOST_BYTES && !instructions.some(({ op }) => op === OP.loop);
  const small = new Map(functions.flatMap((each, at) => (isSmall(each) ? [[importCount + at, each]] : [])));
  return withBodies(
    module,
    functions.map((each) => writeBody(each, small)),
  );
}

function readBody(body) {
  const cursor = new Cursor(body);
  const locals = cursor.list(() => Array(cursor.number()).fill(cursor.byte())).flat();
  const instructions = [];
  while (cursor.at < body.length) {
    const start = cursor.at;
    const op = cursor.byte();
    instructions.push({ op, operand: readOperands(cursor, op), bytes: body.subarray(start, cursor.at) });
  }
  return { size: body.length, locals, instructions };
}

/** Gives the first. The build validates the result, so an instruction that this does not know cannot pass. */
function readOperands(cursor, op) {
  const within = (first, last) => op >= first && op <= last;
  const skip = (bytes) => void (cursor.at += bytes);
  if (op === OP.brTable) return [...cursor.list(() => cursor.number()), cursor.number()][0];
  // call_indirect, and the loads and stores.
  if (op === 0x11 || within(0x28, 0x3e)) return [cursor.number(), cursor.number()][0];
  if (within(OP.block, OP.if) || within(OP.br, 0x0d) || op === OP.call || within(OP.localGet, 0x24) || within(0x3f, 0x42))
    return cursor.number();
  // f32.const, f64.const, and among those with a prefix, memory.copy and memory.fill.
  return skip(op === 0xfc ? ({ 10: 2, 11: 1 }[cursor.number()] ?? 0) : ({ 0x43: 4, 0x44: 8 }[op] ?? 0));
}

function writeBody({ parameters, locals, instructions }, small) {
  const allLocals = [...locals];
  /** By function: where its own locals begin. All of its calls share them. */
  const firstLocals = new Map();
  const code = instructions.flatMap(({ op, operand, bytes }) => {
    const callee = op === OP.call && small.get(operand);
    if (!callee) return [...bytes];
    if (!firstLocals.has(callee)) {
      firstLocals.set(callee, parameters.length + allLocals.length);
      allLocals.push(...callee.parameters, ...callee.locals);
    }
    return inlined(callee, firstLocals.get(callee));
  });
  return Buffer.from([...encodeNumber(allLocals.length), ...allLocals.flatMap((type) => [1, type]), ...code]);
}

/** A block stands for the function, so its branches need no change. */
function inlined({ parameters, results, locals, instructions }, firstLocal) {
  const withLocal = (op, index) => [op, ...encodeNumber(firstLocal + index)];
  let depth = 0;
  return [
    ...parameters.flatMap((_, index) => withLocal(OP.localSet, parameters.length - 1 - index)),
    ...locals.flatMap((type, index) => [...ZEROS[type], ...withLocal(OP.localSet, parameters.length + index)]),
    OP.block,
    results[0] ?? NO_RESULT,
    ...instructions.flatMap(({ op, operand, bytes }) => {
      if (op === OP.block || op === OP.if) depth++;
      else if (op === OP.end) depth--;
      if (op === OP.return) return [OP.br, depth];
      return op >= OP.localGet && op <= OP.localTee ? withLocal(op, operand) : [...bytes];
    }),
  ];
}
