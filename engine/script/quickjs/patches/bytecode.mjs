// The package compiles scripts, but has no way to save, load or run what it compiled. Tested in ../patches.test.ts.

/** JS_ATOM_END: bytecode names the atoms below this by their numbers. */
const FIRST_DYNAMIC_ATOM = 238n;

/** The package's writer of plain objects becomes one of bytecode. */
export function writeBytecode({ QTS_bjson_encode }) {
  QTS_bjson_encode.replace(
    `i64.const ${0x1_0001_0000} ;; first_atom = 1, allow_reference`,
    `i64.const ${(FIRST_DYNAMIC_ATOM << 32n) | 1n} ;; first_atom, allow_bytecode`,
  );
}

/** And so does its reader. */
export function readBytecode({ QTS_bjson_decode }) {
  QTS_bjson_decode.replace("i32.const 1 i32.store offset=28", `i32.const ${FIRST_DYNAMIC_ATOM} i32.store offset=28 ;; first_atom`);
  QTS_bjson_decode.replace("i64.const 0 i64.store offset=40", `i64.const ${1n << 40n} i64.store offset=40 ;; allow_bytecode`);
}

export function runBytecode({ JS_EvalFunction }, wasm) {
  wasm.addField(`(export "JS_EvalFunction" (func ${JS_EvalFunction}))`);
}

/** QTS_Eval takes a module that was only compiled for one that has run, and looks for its namespace. It now gives the module. */
export function giveCompiledModules({ QTS_Eval }) {
  QTS_Eval.replace(
    "local.get 5 i32.const 1 i32.and i32.eqz ;; if not JS_EVAL_TYPE_MODULE",
    "local.get 5 i32.const 33 i32.and i32.const 1 i32.ne ;; or JS_EVAL_FLAG_COMPILE_ONLY, return the result as it is",
  );
}
