// Changes to the pinned QuickJS module: two reach what the package leaves out, and two mend faults that lose whole pages.
import { leb, readLeb, SECTION } from "./wasm-file.mjs";

const FUNCTIONS = { JS_EvalFunction: 583, JS_ReadObject: 815, QTS_bjson_encode: 1162, js_parse_statement: 286, re_parse_term: 636 };
const FIRST_DYNAMIC_ATOM = 229;
/** The import that every native function calls, and the id that tells the host that a rejection is meant. */
const CALL_HOST_IMPORT = "t";
export const REJECTION_ID = 0x3fffffff;

const [I32, I64] = [0x7f, 0x7e];
const [LOAD_32, LOAD_8, STORE_8, ADD, OR, SHIFT_LEFT] = [0x28, 0x2d, 0x3a, 0x6a, 0x72, 0x74];
const [SET, BRANCH] = [0x21, 0x0c];
const [GET, STORE_32, STORE_64, CONSTANT, CALL, DROP, END] = [0x20, 0x36, 0x37, 0x41, 0x10, 0x1a, 0x0b];

/** Exports the functions that read and run bytecode, and turns the package's object writer into one that writes it. */
export function exposeBytecode(file) {
  const writerField = (offset, value) => [CONSTANT, ...leb(value), STORE_32, 2, offset];
  // Four flags, a byte each: bytecode, shared buffers, references and source.
  file.replaceInFunction(FUNCTIONS.QTS_bjson_encode, writerField(40, 0x01010000), writerField(40, 0x01000001));
  file.replaceInFunction(FUNCTIONS.QTS_bjson_encode, writerField(48, 1), writerField(48, FIRST_DYNAMIC_ATOM));
  const names = ["JS_ReadObject", "JS_EvalFunction"];
  for (const name of names) file.exportFunction(name, FUNCTIONS[name]);
  return Object.fromEntries(names.map((name) => [name, name]));
}

/**
 * The compiler counts a for-of loop's iterator as on the stack before the expression that makes it, so
 * `for (const item of yield items)` fails, as does every `await` in that place that a build tool turned into a
 * generator. This moves the counting to after the expression.
 */
export function mendYieldInForOf(file) {
  const [FRAME, IS_FOR_OF] = [4, 2];
  const markIterator = (flag) => [GET, FRAME, GET, FRAME, LOAD_8, 0, 108, ...flag, OR, STORE_8, 0, 108];
  const countSlots = (count) => [GET, FRAME, GET, FRAME, LOAD_32, 2, 96, ...count, ADD, STORE_32, 2, 96];
  const chooseStartOpcode = [CONSTANT, ...leb(126), CONSTANT, ...leb(125)];
  const moved = [...markIterator([GET, IS_FOR_OF]), ...countSlots([GET, IS_FOR_OF, CONSTANT, 1, SHIFT_LEFT])];
  file.replaceInFunction(FUNCTIONS.js_parse_statement, [...markIterator([CONSTANT, 1]), ...countSlots([CONSTANT, 2])], []);
  file.replaceInFunction(FUNCTIONS.js_parse_statement, chooseStartOpcode, [...moved, ...chooseStartOpcode]);
}

/**
 * QuickJS reports unhandled rejections through a C function pointer, and the package has no function to put there.
 * This appends one, `(context, promise, reason, isHandled, scratch)`, which stores the two values and calls the host.
 * Gives its place in the function table.
 */
export function addRejectionTracker(file) {
  const callHost = file.functionImports.findIndex(({ name }) => name === CALL_HOST_IMPORT);
  // prettier-ignore
  const body = [
    0, // no locals
    GET, 4, GET, 1, STORE_64, 3, 0,
    GET, 4, GET, 2, STORE_64, 3, 8,
    GET, 0, GET, 4, GET, 3, GET, 4, CONSTANT, ...leb(REJECTION_ID), CALL, callHost, DROP,
    END,
  ];
  const typeIndex = file.append(SECTION.type, [0x60, 5, I32, I64, I64, I32, I32, 0]);
  const functionIndex = file.functionImports.length + file.append(SECTION.function, leb(typeIndex));
  file.append(SECTION.code, [...leb(body.length), ...body]);
  const [tableIndex] = readLeb(file.sections.get(SECTION.table), 3);
  file.sections.set(SECTION.table, Buffer.from([1, 0x70, 0, ...leb(tableIndex + 1)]));
  file.append(SECTION.element, [0, CONSTANT, ...leb(tableIndex), END, 1, ...leb(functionIndex)]);
  return tableIndex;
}

/**
 * A regular expression with over 254 groups is a syntax error, and validators built from pieces have more.
 * Here the further groups share the last number: the expression matches as it should, and those captures are lost.
 */
export function allowManyCaptures(file) {
  const [MESSAGE, RE_PARSE_ERROR, CAPTURE_INDEX] = [8590, 75, 13];
  const failWithTooMany = [GET, 0, CONSTANT, ...leb(MESSAGE), CONSTANT, 0, CALL, RE_PARSE_ERROR, BRANCH, 27];
  file.replaceInFunction(FUNCTIONS.re_parse_term, failWithTooMany, [CONSTANT, ...leb(254), SET, CAPTURE_INDEX]);
}
