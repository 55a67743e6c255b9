// Puts functions of a WebAssembly module in the place of their calls.
import { bodiesOf, Cursor, encodeNumber, SECTION, sectionOf, withBodies } from "./wasm-binary.mjs";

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

/** `places` has a list for each function that is not imported: which of its calls to inline, counted from 0. */
export function inlineCalls(module, importCount, places) {
  const [typeSection, functionSection] = [sectionOf(module, SECTION.types), sectionOf(module, SECTION.functions)];
  const readTypes = () => typeSection.list(() => typeSection.byte());
  const types = typeSection.list(() => (typeSection.byte(), { parameters: readTypes(), results: readTypes() }));
  const signatures = functionSection.list(() => types[functionSection.number()]);
  const bodies = bodiesOf(module);
  const read = (at) => ({ ...signatures[at], ...readBody(bodies[at]) });
  return withBodies(
    module,
    bodies.map((body, at) => (places[at].length ? writeBody(read(at), places[at], (index) => read(index - importCount)) : body)),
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
  return { locals, instructions };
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

function writeBody({ parameters, locals, instructions }, places, functionAt) {
  const allLocals = [...locals];
  /** By function: where its own locals begin. All of its calls share them. */
  const firstLocals = new Map();
  let place = 0;
  const code = instructions.flatMap(({ op, operand, bytes }) => {
    if (op !== OP.call || !places.includes(place++)) return [...bytes];
    const callee = functionAt(operand);
    if (!firstLocals.has(operand)) {
      firstLocals.set(operand, parameters.length + allLocals.length);
      allLocals.push(...callee.parameters, ...callee.locals);
    }
    return inlined(callee, firstLocals.get(operand));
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
      if (op >= OP.block && op <= OP.if) depth++;
      else if (op === OP.end) depth--;
      if (op === OP.return) return [OP.br, depth];
      return op >= OP.localGet && op <= OP.localTee ? withLocal(op, operand) : [...bytes];
    }),
  ];
}
