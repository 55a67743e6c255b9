// The module has no names. Each function is found by an export, by a message that it uses, or by its place in a table of methods.

/** Under their names in QuickJS's source. */
export function findFunctions(wasm, exportNames) {
  const saying = (message, ...more) => wasm.holding(wasm.string(message), ...more);
  const JS_EvalFunctionInternal = saying("bytecode function expected");
  const find_var = wasm.holding("local.get 0 i32.load offset=120 local.set 2 block loop local.get 2 i32.const 0 i32.gt_s");
  const define_var = saying("invalid redefinition of parameter name");
  const get_lvalue = saying("invalid assignment left-hand side");
  const js_array_sort = method(wasm, "sort", 1);
  const [, comparer, rqsort] = / i32.const 24 i32.const (\d+) local.get 8 i32.const 24 i32.add call (\d+) /.exec(js_array_sort.text);
  return {
    QTS_Eval: wasm.exported(exportNames.QTS_Eval),
    QTS_bjson_encode: wasm.exported(exportNames.QTS_bjson_encode),
    QTS_bjson_decode: wasm.exported(exportNames.QTS_bjson_decode),
    free: wasm.exported(exportNames.free),
    malloc: wasm.exported(exportNames.malloc),
    JS_EvalFunction: wasm.holding(`(result i64) local.get 0 local.get 1`, `i32.const 0 i32.const 0 call ${JS_EvalFunctionInternal}`),
    JS_CallInternal: wasm.holding("br_table 0 2 37 9 146 10 11 12"),
    JS_ThrowStackOverflow: wasm.holding(`(param i32) local.get 0 ${wasm.string("stack overflow")}`),
    JS_ThrowRangeError: calleeAfter(
      saying("radix must be between 2 and 36"),
      `${wasm.string("radix must be between 2 and 36")} i32.const 0`,
    ),
    build_backtrace: saying(" (native)"),
    get_line_col: wasm.holding("i32.load8_s local.tee 6 i32.const -65 i32.gt_s"),
    get_line_col_cached: wasm.holding("local.get 4 local.get 7 i32.const -65 i32.gt_s i32.add local.set 4"),
    cr_regexp_canonicalize: wasm.holding(
      "local.get 0 i32.load offset=16 local.set 4 local.get 2 local.get 0 i32.load offset=12 local.tee 3",
    ),
    cr_op1: wasm.holding(
      "local.get 0 i32.load offset=8 local.set 4 local.get 0 i32.const 0 i32.store offset=8 local.get 0 i32.load local.set 5",
    ),
    cr_realloc: wasm.holding("local.get 0 i32.load offset=12 local.get 0 i32.load offset=8 local.get 1 local.get 2 i32.const 3 i32.mul"),
    lre_exec: wasm.holding("br_table 4 4 3 3 11 12 13 14 9 9 10 10"),
    dbuf_put: wasm.holding("local.get 2 local.get 0 i32.load offset=8 local.get 0 i32.load offset=4 local.tee 3 i32.sub i32.gt_u"),
    dbuf_claim: wasm.holding("local.get 2 i32.const 1 i32.shr_u local.tee 4 local.get 2 i32.add local.tee 2 local.get 4 i32.lt_u br_if 1"),
    JS_NewAtomLen: wasm.holding("local.get 1 i32.load8_s i32.const 58 i32.sub i32.const -11 i32.gt_u"),
    JS_ResizeAtomHash: wasm.holding("i32.const 1 i32.shl i32.store offset=48"),
    parse_ident: wasm.holding("local.get 5 i32.const 35 i32.store8 offset=16"),
    js_parse_string: wasm.holding("i32.const 96 i32.ne local.set 10 loop"),
    js_parse_skip_parens_token: wasm.holding("i32.shl i32.const 3145755 i32.and select br_if 0 local.get 5 i32.const 41"),
    js_parse_for_in_of: saying("expected 'of' or 'in' in for control expression"),
    js_new_function_def: wasm.holding("local.get 0 i32.const 420 call"),
    js_create_function: saying("exported variable '%s' does not exist"),
    js_free_function_def: wasm.holding("local.get 2 i32.const 24 i32.sub local.set 4", "i32.const 208 i32.add i32.ne"),
    define_var,
    find_var,
    find_arg: calleeAfter(find_var, "end end local.get 0 local.get 1"),
    find_global_var: wasm.holding("local.get 0 i32.load offset=252 i32.add local.tee 4 i32.load offset=12"),
    find_lexical_decl: wasm.holding("i32.const 240 i32.and i32.const 48 i32.eq br_if 3 end local.get 4 i32.load offset=8"),
    is_child_scope: calleeAfter(define_var, "local.get 8 i32.load offset=8 local.get 5"),
    has_with_scope: wasm.holding("i32.load8_u offset=106 i32.const 1 i32.and br_if 1 local.get 0 i32.load offset=204"),
    resolve_scope_var: wasm.holding("local.get 2 i32.const 117 i32.sub i32.const 3 i32.lt_u local.tee 12"),
    JS_FreeValue: wasm.holding(
      "(param i32 i64) (local i32) block local.get 1 i64.const -38654705664 i64.lt_u",
      "local.get 0 i32.load offset=16 local.get 1 call",
    ),
    JS_CopySubArray: wasm.holding("local.get 16 i64.load32_u offset=40 local.tee 6 local.get 11 i64.le_u"),
    js_sub_string: wasm.holding("i32.load16_u local.get 3 i32.or local.set 3"),
    js_string_indexOf: wasm.holding("local.get 4 local.get 5 i32.load offset=12 local.tee 3 i32.sub local.get 8 i32.mul"),
    js_string_includes: saying("regexp not supported"),
    re_parse_term: saying("too many captures"),
    get_lvalue,
    get_prev_opcode: calleeAfter(get_lvalue, "i32.load offset=52 local.tee 8"),
    emit_op: calleeAfter(get_lvalue, "i32.load offset=52 i32.const 185"),
    emit_atom: calleeAfter(get_lvalue, "local.get 0 local.get 10"),
    build_arg_list: saying("too many arguments in function call (only %d allowed)"),
    js_array_sort,
    js_array_cmp_generic: wasm.pointedAt(comparer),
    rqsort,
    js_Date_parse: method(wasm, "parse", 1),
    js_regexp_exec: method(wasm, "exec", 1),
  };
}

/** The index of the function that is called right after some instructions. */
function calleeAfter(caller, instructions) {
  return caller.text.split(` ${instructions} call `)[1].split(" ")[0];
}

/** By its JSCFunctionListEntry: a pointer to the name, flags, the number of arguments, and a function pointer. */
function method(wasm, name, length) {
  const [WRITABLE_AND_CONFIGURABLE, POINTER_OFFSET] = [3, 12];
  const entries = wasm
    .addressesOf(name)
    .map((at) => wasm.data.indexOf(Buffer.from(Uint32Array.of(at, WRITABLE_AND_CONFIGURABLE, length).buffer)));
  const entry = entries.find((at) => at >= 0);
  return wasm.pointedAt(wasm.data.readUInt32LE(entry + POINTER_OFFSET));
}
