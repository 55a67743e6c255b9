// Changes to the pinned QuickJS module: they reach what the package leaves out, mend faults, and speed up two hot paths.
import { leb, readLeb, SECTION } from "./wasm-file.mjs";

const FUNCTIONS = {
  JS_FreeValue: 20,
  js_parse_statement: 286,
  js_array_push: 401,
  async_func_mark: 504,
  map_hash_key: 508,
  JS_EvalFunction: 583,
  re_parse_term: 636,
  hash_string_rope: 708,
  js_eq_slow: 788,
  JS_ReadObject: 815,
  QTS_bjson_encode: 1162,
};
const FIRST_DYNAMIC_ATOM = 229;
/** The import that every native function calls, and the id that tells the host that a rejection is meant. */
const CALL_HOST_IMPORT = "t";
export const REJECTION_ID = 0x3fffffff;

const [I32, I64, NO_RESULT] = [0x7f, 0x7e, 0x40];
const [IF, END, BRANCH, RETURN, CALL, DROP, GET, SET] = [0x04, 0x0b, 0x0c, 0x0f, 0x10, 0x1a, 0x20, 0x21];
const [LOAD_32, LOAD_8, STORE_32, STORE_64, STORE_8, CONSTANT, CONSTANT_64] = [0x28, 0x2d, 0x36, 0x37, 0x3a, 0x41, 0x42];
const [BELOW, GREATER, ADD, SUBTRACT, MULTIPLY, OR, SHIFT_LEFT, ROTATE] = [0x49, 0x4a, 0x6a, 0x6b, 0x6c, 0x72, 0x74, 0x77];
const [SHIFT_RIGHT_64, LOW_WORD] = [0x88, 0xa7];
const [LOOP, BRANCH_IF, TEE, LOAD_64, LOAD_16, EQUAL, UNEQUAL, SELECT] = [0x03, 0x0d, 0x22, 0x29, 0x2f, 0x46, 0x47, 0x1b];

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
 * A closure points straight into the frame of a suspended generator or async function, and the cycle collector does not see that.
 * When nothing can resume the function any more, its variables are freed though the closure still uses them. Here the frame
 * does not claim a variable that a closure shares, which therefore counts as held from outside. At worst a cycle stays alive.
 */
export function keepCapturedVariables(file) {
  const [STATE, SLOT, LEFT, REFERENCE] = [0, 1, 2, 3];
  const [VAR_REFS, VAR_REF_COUNT, VALUE_ADDRESS] = [40, 48, 16];
  // prettier-ignore
  const isCaptured = file.addFunction([I32, I32], [I32], [
    1, 2, I32, // two locals
    GET, STATE, LOAD_16, 1, VAR_REF_COUNT, SET, LEFT,
    LOOP, NO_RESULT, GET, LEFT, IF, NO_RESULT,
      GET, LEFT, CONSTANT, 1, SUBTRACT, TEE, LEFT, CONSTANT, 2, SHIFT_LEFT, GET, STATE, LOAD_32, 2, VAR_REFS, ADD, LOAD_32, 2, 0,
      TEE, REFERENCE, IF, NO_RESULT,
        GET, REFERENCE, LOAD_32, 2, VALUE_ADDRESS, GET, SLOT, EQUAL, IF, NO_RESULT, CONSTANT, 1, RETURN, END,
      END,
      BRANCH, 1,
    END, END,
    CONSTANT, 0, END,
  ]);
  const loadVariable = [GET, 4, LOAD_64, 3, 0];
  const zeroIfCaptured = [CONSTANT_64, 0, ...loadVariable, GET, 1, GET, 4, CALL, ...leb(isCaptured), SELECT];
  file.replaceInFunction(FUNCTIONS.async_func_mark, loadVariable, zeroIfCaptured);
}

/**
 * The short way through `push` takes it that an array stores as many items as its length says. After `length` is raised, or the last
 * item deleted, it stores fewer, and whatever lay in memory would become items. Such an array now goes the long way.
 */
export function mendPushAfterHoles(file) {
  const [ARRAY, LENGTH, STORED_COUNT] = [5, 11, 40];
  const addLength = [GET, 2, GET, LENGTH, LOW_WORD];
  const leaveIfFewer = [GET, ARRAY, LOAD_32, 2, STORED_COUNT, GET, LENGTH, LOW_WORD, UNEQUAL, BRANCH_IF, 0];
  file.replaceInFunction(FUNCTIONS.js_array_push, addLength, [...leaveIfFewer, ...addLength]);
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
  const functionIndex = file.addFunction([I32, I64, I64, I32, I32], [], body);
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

/**
 * A Map takes its bucket from a hash's low bits, which are zero for small integers and alike for addresses.
 * A thousand integer keys thus share one bucket. This takes the well-mixed high bits instead.
 */
export function spreadMapKeys(file) {
  const weakHash = [CONSTANT, ...leb(3163), MULTIPLY];
  const goldenHash = [CONSTANT, ...leb(0x61c88647), MULTIPLY, CONSTANT, 16, ROTATE];
  for (const _kind of ["addresses", "numbers"]) file.replaceInFunction(FUNCTIONS.map_hash_key, weakHash, goldenHash);
}

/**
 * A key's hash is mixed with its type, and a long string made by `+` is kept as a rope, which is a type of its own.
 * So the same text missed itself in a Map or a Set. A rope now counts as a string there.
 */
export function hashRopesAsStrings(file) {
  const [TYPE, MINUS_SEVEN] = [2, 0x79];
  const hashRope = [CALL, ...leb(FUNCTIONS.hash_string_rope)];
  file.replaceInFunction(FUNCTIONS.map_hash_key, hashRope, [...hashRope, CONSTANT, MINUS_SEVEN, SET, TYPE]);
}

/** For the same reason, `==` took a rope and a flat string for values of two types, and so for unequal. */
export function compareRopesAsStrings(file) {
  const [LEFT_TYPE, RIGHT_TYPE] = [1, 7];
  const areOfOneType = [GET, LEFT_TYPE, GET, RIGHT_TYPE, EQUAL];
  // A string's type is -7, and a rope's -6.
  const areStrings = [GET, LEFT_TYPE, CONSTANT, 7, ADD, GET, RIGHT_TYPE, CONSTANT, 7, ADD, OR, CONSTANT, 2, BELOW];
  file.replaceInFunction(FUNCTIONS.js_eq_slow, [...areOfOneType, IF], [...areOfOneType, ...areStrings, OR, IF]);
}

/** The module is built for size, so dropping a reference takes two calls and a stack frame. Most drops free nothing, and now return at once. */
export function shortenReleases(file) {
  const MINUS_NINE = 0x77;
  const address = [GET, 1, LOW_WORD];
  const count = [...address, LOAD_32, 2, 0];
  const loadRuntime = [GET, 0, LOAD_32, 2, 16];
  // prettier-ignore
  file.replaceInFunction(FUNCTIONS.JS_FreeValue, loadRuntime, [
    GET, 1, CONSTANT_64, 32, SHIFT_RIGHT_64, LOW_WORD, CONSTANT, MINUS_NINE, BELOW, IF, NO_RESULT, RETURN, END,
    ...count, CONSTANT, 1, GREATER, IF, NO_RESULT, ...address, ...count, CONSTANT, 1, SUBTRACT, STORE_32, 2, 0, RETURN, END,
    ...loadRuntime,
  ]);
}
