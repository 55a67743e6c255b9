// Shortcuts for compiling scripts. They change no result, as ../patches.test.ts checks.

const [DOLLAR, BACKSLASH] = [0x24, 0x5c];
/** The address of `lre_ctype_bits`, and those of its bits that letters, digits, "_" and "$" have. */
const [CHARACTER_KINDS, KINDS_IN_NAMES] = [53376, 62];

/**
 * The compiler finds each statement's line and column by counting bytes from the last one, back and forth over every function
 * that encloses it. That is most of the time that a minified bundle takes. This skips plain bytes by whole words.
 */
export function countColumnsByWords({ get_line_col }) {
  const [ONES, HIGH_BITS, LINE_FEEDS] = ["0x0101010101010101", "0x8080808080808080", "0x0a0a0a0a0a0a0a0a"].map((n) => `(i64.const ${n})`);
  // A line feed becomes a zero, and only a zero or a byte outside ASCII sets a high bit.
  const marksAt = (offset) =>
    `(i64.or (i64.sub (local.tee $word (i64.xor (i64.load offset=${offset} (local.get $at)) ${LINE_FEEDS})) ${ONES}) (local.get $word))`;
  const skipPlain = (...offsets) => `(block $mixed (loop $words
    (br_if $mixed (i32.gt_u (i32.add (local.get $at) (i32.const ${offsets.length * 8})) (local.get $end)))
    (br_if $mixed (i64.ne (i64.and ${offsets.map(marksAt).reduce((one, other) => `(i64.or ${one} ${other})`)} ${HIGH_BITS}) (i64.const 0)))
    (local.set $at (i32.add (local.get $at) (i32.const ${offsets.length * 8})))
    (local.set $column (i32.add (local.get $column) (i32.const ${offsets.length * 8})))
    (br $words)))`;
  get_line_col.rewrite(`(func (param $result i32) (param $at i32) (param $length i32) (result i32)
    (local $end i32) (local $line i32) (local $column i32) (local $byte i32) (local $word i64)
    (local.set $end (i32.add (local.get $at) (local.get $length)))
    (loop $bytes
      ${skipPlain(0, 8, 16, 24)}
      ${skipPlain(0)}
      ;; Most spans are short, and the last few bytes are tested together.
      (if (i32.lt_u (local.tee $length (i32.sub (local.get $end) (local.get $at))) (i32.const 8)) (then
        (if (i64.eqz (i64.and (i64.and ${marksAt(0)} ${HIGH_BITS})
          (i64.sub (i64.shl (i64.const 1) (i64.extend_i32_u (i32.shl (local.get $length) (i32.const 3)))) (i64.const 1))))
          (then (local.set $column (i32.add (local.get $column) (local.get $length))) (local.set $at (local.get $end))))))
      (if (i32.lt_u (local.get $at) (local.get $end)) (then
        (local.set $byte (i32.load8_s (local.get $at)))
        (local.set $at (i32.add (local.get $at) (i32.const 1)))
        (if (i32.eq (local.get $byte) (i32.const 10))
          (then (local.set $line (i32.add (local.get $line) (i32.const 1))) (local.set $column (i32.const 0)))
          ;; A byte that continues a character is no column.
          (else (local.set $column (i32.add (local.get $column) (i32.gt_s (local.get $byte) (i32.const -65))))))
        (br $bytes))))
    (i32.store (local.get $result) (local.get $column))
    (local.get $line))`);
}

/** The function that sets a class's fields is placed at the start of the source, so each class would count all the way there and back. */
export function placeTheStartWithoutCounting({ get_line_col_cached }) {
  get_line_col_cached.prepend(`(if (i32.eq (local.get 2) (i32.load offset=12 (local.get 0))) ;; buf_start
    (then (i32.store (local.get 1) (i32.const 0)) (return (i32.const 0))))`);
}

/** The general loop makes a call for each character of a string, and a page's data often comes as strings of megabytes. */
export function copyPlainRunsOfStrings({ js_parse_string }, wasm) {
  const copyRun = wasm.add(`(func (param $buffer i32) (param $at i32) (param $quote i32) (result i32)
    (local $string i32) (local $length i32) (local $room i32) (local $isWide i32) (local $byte i32)
    (local.set $string (i32.load offset=4 (local.get $buffer)))
    (local.set $length (i32.load offset=8 (local.get $buffer)))
    (local.set $room (i32.load offset=12 (local.get $buffer)))
    (local.set $isWide (i32.load offset=16 (local.get $buffer)))
    (block $done
      (loop $bytes
        (br_if $done (i32.ge_s (local.get $length) (local.get $room)))
        ;; A byte outside ASCII is negative, and the source ends in a zero.
        (br_if $done (i32.lt_s (local.tee $byte (i32.load8_s (local.get $at))) (i32.const 32)))
        (br_if $done (i32.eq (local.get $byte) (local.get $quote)))
        (br_if $done (i32.eq (local.get $byte) (i32.const ${BACKSLASH})))
        (br_if $done (i32.eq (local.get $byte) (i32.const ${DOLLAR})))
        (if (local.get $isWide)
          (then (i32.store16 offset=16 (i32.add (local.get $string) (i32.shl (local.get $length) (i32.const 1))) (local.get $byte)))
          (else (i32.store8 offset=16 (i32.add (local.get $string) (local.get $length)) (local.get $byte))))
        (local.set $length (i32.add (local.get $length) (i32.const 1)))
        (local.set $at (i32.add (local.get $at) (i32.const 1)))
        (br $bytes)))
    (i32.store offset=8 (local.get $buffer) (local.get $length))
    (local.get $at))`);
  js_parse_string.insertAfter(
    "i32.const 96 i32.ne local.set 10 loop",
    `(local.set 3 (call ${copyRun} (i32.add (local.get 7) (i32.const 4)) (local.get 3) (local.get 1)))`,
  );
}

/** A name in plain ASCII is looked up where it stands in the source. Its first character, which is passed apart, has just been read. */
export function readPlainNamesInPlace({ parse_ident, JS_NewAtomLen }) {
  parse_ident.prepend(`(local $start i32) (local $end i32) (local $byte i32)
    (block $general
      (br_if $general (local.get 4)) ;; is_private
      (local.set $start (i32.sub (local.tee $end (i32.load (local.get 1))) (i32.const 1)))
      (br_if $general (i32.ne (i32.load8_s (local.get $start)) (local.get 3)))
      (loop $bytes
        (br_if $general (i32.lt_s (local.tee $byte (i32.load8_s (local.get $end))) (i32.const 0)))
        (if (i32.and (i32.load8_u offset=${CHARACTER_KINDS} (local.get $byte)) (i32.const ${KINDS_IN_NAMES}))
          (then (local.set $end (i32.add (local.get $end) (i32.const 1))) (br $bytes))))
      (br_if $general (i32.eq (local.get $byte) (i32.const ${BACKSLASH})))
      (i32.store (local.get 1) (local.get $end))
      (return (call ${JS_NewAtomLen} (i32.load (local.get 0)) (local.get $start) (i32.sub (local.get $end) (local.get $start)))))`);
}

/** The table of names grows when it has two for each bucket, and each step along a bucket misses the processor's cache twice. */
export function keepNamesSparse({ JS_ResizeAtomHash }) {
  JS_ResizeAtomHash.replace("i32.const 1 i32.shl i32.store offset=48", "i32.const 1 i32.shr_u i32.store offset=48");
}

/** A buffer grows by half from a single byte, and each function has four of them. */
export function startBuffersWithRoom({ dbuf_claim }) {
  dbuf_claim.insertBefore(
    "local.get 0 i32.load offset=20",
    "(local.set 2 (select (local.get 2) (i32.const 124) (i32.gt_u (local.get 2) (i32.const 124))))",
  );
}

/** Each pass copies the bytecode an instruction at a time, and V8 leaves wasm for every `memory.copy`. */
export function copyInstructionsByWords({ dbuf_put }) {
  dbuf_put.prepend(`(local $size i32)
    (local.set $size (i32.load offset=4 (local.get 0)))
    (block $general
      (br_if $general (i32.gt_u (local.get 2) (i32.const 8)))
      (br_if $general (i32.lt_u (i32.sub (i32.load offset=8 (local.get 0)) (local.get $size)) (i32.const 8))) ;; allocated_size
      (br_if $general (i32.gt_u (local.get 1) (i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 8))))
      (i64.store (i32.add (i32.load (local.get 0)) (local.get $size)) (i64.load (local.get 1)))
      (i32.store offset=4 (local.get 0) (i32.add (local.get $size) (local.get 2)))
      (return (i32.const 0)))`);
}
