// Faults of QuickJS, and its differences from browsers. Tested in ../patches.test.ts.

/**
 * The compiler counts a for-of loop's iterator as on the stack before the expression that makes it, so
 * `for (const item of yield items)` fails, as does every `await` in that place that a build tool turned into a
 * generator. This moves the counting to after the expression.
 */
export function mendYieldInForOf({ js_parse_for_in_of }) {
  const countIterator = `
    local.get 3 local.get 3 i32.load8_u offset=108 i32.const 1 i32.or i32.store8 offset=108 ;; break_entry.has_iterator = TRUE
    local.get 3 local.get 3 i32.load offset=96 i32.const 2 i32.add i32.store offset=96      ;; break_entry.drop_count += 2`;
  js_parse_for_in_of.replace(countIterator, "nop");
  js_parse_for_in_of.insertBefore(
    "i32.const 123 i32.const 124 local.get 1 select ;; chooses OP_for_await_of_start or OP_for_of_start",
    `local.get 7 if ;; is_for_of
      ${countIterator}
    end`,
  );
}

/**
 * A regular expression with over 254 groups is a syntax error, and validators built from pieces have more.
 * Here the further groups share the last number, and the hook `execManyGroups` finds what each captured.
 */
export function allowManyGroups({ re_parse_term }) {
  re_parse_term.replace(
    "local.tee 8 i32.const 255 i32.ge_s ;; capture_count >= CAPTURE_COUNT_MAX",
    `local.tee 8 i32.const 254 local.get 8 i32.const 254 i32.lt_s select local.set 8 ;; capture_index = min(capture_count, 254)
    i32.const 0`,
  );
}

/** A slip such as `field.val() = ""` makes a whole script a syntax error. In a browser only that statement fails, when it is run. */
export function allowAssigningToCalls({ get_lvalue, get_prev_opcode, emit_op, emit_atom, JS_NewAtomLen }, wasm) {
  const [OP_CALL, OP_CALL_METHOD, OP_THROW_ERROR, OP_GET_FIELD, READ_ONLY] = [34, 36, 49, 61, 0];
  const [MESSAGE, NAME] = ["too many arguments in function call (only %d allowed)", "function call"];
  const name = `(i32.add (${wasm.string(MESSAGE)}) (i32.const ${MESSAGE.indexOf(NAME)})) (i32.const ${NAME.length})`;
  const compiled = "(i32.load offset=52 (local.get 0))";
  const emit = (byte) => `(call ${emit_op} ${compiled} (i32.const ${byte}))`;
  const emitName = `(call ${emit_atom} (local.get 0) (call ${JS_NewAtomLen} (i32.load (local.get 0)) ${name}))`;
  const endsIn = (opcode) => `(i32.eq (call ${get_prev_opcode} ${compiled}) (i32.const ${opcode}))`;
  // The field is never reached. It gives the compiler something that it can assign to.
  get_lvalue.prepend(`(if (i32.or ${endsIn(OP_CALL)} ${endsIn(OP_CALL_METHOD)})
    (then ${emit(OP_THROW_ERROR)} ${emitName} ${emit(READ_ONLY)} ${emit(OP_GET_FIELD)} ${emitName}))`);
}

/** Pages spread a file's bytes, or a long list, into a call. V8 takes about this many. */
export function allowAsManyArgumentsAsBrowsers({ build_arg_list }) {
  const MOST = 125_000;
  build_arg_list.replace(
    "i64.const 65535 i64.ge_s if local.get 5 i32.const 65534",
    `i64.const ${MOST} i64.gt_s if local.get 5 i32.const ${MOST}`,
  );
}

/** Pages know a stack overflow by the error that browsers throw. */
export function overflowAsBrowsersDo({ JS_ThrowStackOverflow, JS_ThrowRangeError }, wasm) {
  // The linker leaves the first kilobyte unused.
  const MESSAGE = 512;
  wasm.addField(`(data (i32.const ${MESSAGE}) "Maximum call stack size exceeded")`);
  JS_ThrowStackOverflow.rewrite(`(func (param $context i32)
    (call ${JS_ThrowRangeError} (local.get $context) (i32.const ${MESSAGE}) (i32.const 0)))`);
}

/** Every error would describe the whole stack, at a cost that grows with its depth. */
export function shortenStackTraces({ build_backtrace }) {
  build_backtrace.prepend("(local $frames i32)");
  build_backtrace.insertAfter(
    "local.get 2 i32.load local.tee 2 i32.eqz br_if 0 ;; leaves the loop after the last frame",
    "local.get $frames i32.const 1 i32.add local.tee $frames i32.const 16 i32.gt_u br_if 0",
  );
}

/** Browsers put no quotation marks round the name. */
export function wordMissingNamesAsBrowsersDo(_functions, wasm) {
  wasm.addField(`(data (${wasm.string("'%s' is not defined")}) "%s is not defined\\00")`);
}
