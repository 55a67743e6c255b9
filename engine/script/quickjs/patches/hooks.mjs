// Places where QuickJS now calls the host, as if it called a native function with one of these ids. Tested in ../patches.test.ts.

export const HOOK_IDS = { trackRejection: 0x3ffffff0, parseDate: 0x3ffffff1, execManyGroups: 0x3ffffff2 };

/** The import that every native function calls. */
const CALL_HOST_IMPORT = "s";
const UNDEFINED = `(i64.const ${3n << 32n})`;
const METHOD = "(param $context i32) (param $this i64) (param $count i32) (param $arguments i32) (result i64)";

/** Gives the function pointer for the runtime's `host_promise_rejection_tracker`. */
export function addHooks({ free, js_Date_parse, js_regexp_exec }, wasm) {
  // Global 0 is the C stack's pointer. The host answers with a box, or with 0 for undefined.
  const callHost =
    wasm.add(`(func (param $context i32) (param $id i32) (param $first i64) (param $second i64) (param $third i64) (result i64)
    (local $frame i32) (local $box i32)
    (global.set 0 (local.tee $frame (i32.sub (global.get 0) (i32.const 32))))
    (i64.store (local.get $frame) (local.get $first))
    (i64.store offset=8 (local.get $frame) (local.get $second))
    (i64.store offset=16 (local.get $frame) (local.get $third))
    (local.set $box (call ${wasm.imported(CALL_HOST_IMPORT)} (local.get $context) (local.get $frame) (i32.const 3) (local.get $frame) (local.get $id)))
    (global.set 0 (i32.add (local.get $frame) (i32.const 32)))
    (if (i32.eqz (local.get $box)) (then (return ${UNDEFINED})))
    (i64.load (local.get $box))
    (call ${free} (local.get $box)))`);
  const hook = (name, ...values) =>
    `(call ${callHost} (local.get $context) (i32.const ${HOOK_IDS[name]}) ${[...values, UNDEFINED, UNDEFINED].slice(0, 3).join(" ")})`;
  const firstArgument = "(i64.load (local.get $arguments))";

  // `new Date(text)` comes here too.
  js_Date_parse.rewrite(`(func ${METHOD} ${hook("parseDate", firstArgument)})`);

  const [TAG_OBJECT, CLASS_REGEXP, MOST_GROUPS] = [-1, 18, 255];
  js_regexp_exec.prepend(`
    (block $ordinary
      (br_if $ordinary (i64.ne (i64.shr_s (local.get 1) (i64.const 32)) (i64.const ${TAG_OBJECT})))
      (br_if $ordinary (i32.ne (i32.load16_u offset=6 (i32.wrap_i64 (local.get 1))) (i32.const ${CLASS_REGEXP})))
      ;; The count of groups is the third byte of the compiled expression.
      (br_if $ordinary (i32.ne (i32.load8_u offset=18 (i32.load offset=36 (i32.wrap_i64 (local.get 1)))) (i32.const ${MOST_GROUPS})))
      (return (call ${callHost} (local.get 0) (i32.const ${HOOK_IDS.execManyGroups}) (local.get 1) (i64.load (local.get 3)) ${UNDEFINED})))`);

  const isHandled = "(i64.extend_i32_u (local.get $isHandled))";
  return wasm.pointerTo(
    wasm.add(`(func (param $context i32) (param $promise i64) (param $reason i64) (param $isHandled i32) (param $unused i32)
      (drop ${hook("trackRejection", "(local.get $promise)", "(local.get $reason)", isHandled)}))`),
  );
}
