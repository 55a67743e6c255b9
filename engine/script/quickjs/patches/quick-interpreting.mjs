// QuickJS is built for size, so even letting go of a value is a call, and Node 20 inlines none.

/**
 * By their places among the interpreter's calls. They made 98% of its calls to small functions in a Markdown lexer, a JavaScript parser
 * and a template compiler. With all of them inlined, V8's compiler would leave some 25 MB more behind.
 */
// prettier-ignore
const HOT_CALLS = [0, 5, 23, 28, 30, 32, 113, 115, 116, 117, 118, 119, 146, 149, 151, 163, 164, 166, 168, 170, 172, 217, 218, 220, 246, 270, 390, 391, 408, 464, 467, 493];

export function inlineHotCalls({ JS_CallInternal }) {
  JS_CallInternal.inlineCalls(HOT_CALLS);
}
