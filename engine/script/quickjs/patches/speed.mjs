// This changes no result. ../patches.test.ts checks the lines and columns.

/**
 * The compiler finds each statement's line and column by counting bytes from the last one, back and forth over every function
 * that encloses it. That is most of the time that a minified bundle takes. This skips eight plain bytes at a step.
 */
export function countColumnsByWords({ get_line_col }) {
  const [ONES, HIGH_BITS, LINE_FEEDS] = ["0x0101010101010101", "0x8080808080808080", "0x0a0a0a0a0a0a0a0a"].map((n) => `(i64.const ${n})`);
  get_line_col.rewrite(`(func (param $result i32) (param $at i32) (param $length i32) (result i32)
    (local $end i32) (local $line i32) (local $column i32) (local $byte i32) (local $word i64)
    (local.set $end (i32.add (local.get $at) (local.get $length)))
    (loop $bytes
      (block $mixed
        (loop $words
          (br_if $mixed (i32.gt_u (i32.add (local.get $at) (i32.const 8)) (local.get $end)))
          ;; A line feed becomes a zero, and only a zero or a byte outside ASCII sets a high bit.
          (local.set $word (i64.xor (i64.load (local.get $at)) ${LINE_FEEDS}))
          (br_if $mixed (i64.ne (i64.and (i64.or (i64.sub (local.get $word) ${ONES}) (local.get $word)) ${HIGH_BITS}) (i64.const 0)))
          (local.set $at (i32.add (local.get $at) (i32.const 8)))
          (local.set $column (i32.add (local.get $column) (i32.const 8)))
          (br $words)))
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
