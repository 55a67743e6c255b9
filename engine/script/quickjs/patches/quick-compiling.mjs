// These change no result, as ../patches.test.ts checks.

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

/** Each range in a class that ignores case is held against all of Unicode's letters. A range of ASCII is shifted, or left as it is. */
export function foldAsciiRangesDirectly({ cr_regexp_canonicalize }) {
  cr_regexp_canonicalize.prepend(`(local $points i32) (local $from i32) (local $to i32) (local $letters i32) (local $shift i32)
    (block $general
      (br_if $general (i32.ne (i32.load (local.get 0)) (i32.const 2))) ;; cr->len
      (local.set $from (i32.load (local.tee $points (i32.load offset=8 (local.get 0)))))
      (br_if $general (i32.gt_u (local.tee $to (i32.load offset=4 (local.get $points))) (i32.const 128)))
      ;; With is_unicode, capitals become small letters. Without, it is the other way round.
      (local.set $letters (select (i32.const 65) (i32.const 97) (local.get 1)))
      (local.set $shift (select (i32.const 32) (i32.const -32) (local.get 1)))
      (if (i32.le_u (local.get $to) (local.get $letters)) (then (return (i32.const 0))))
      (if (i32.ge_u (local.get $from) (i32.add (local.get $letters) (i32.const 26))) (then (return (i32.const 0))))
      (br_if $general (i32.lt_u (local.get $from) (local.get $letters)))
      (br_if $general (i32.gt_u (local.get $to) (i32.add (local.get $letters) (i32.const 26))))
      (i32.store (local.get $points) (i32.add (local.get $from) (local.get $shift)))
      (i32.store offset=4 (local.get $points) (i32.add (local.get $to) (local.get $shift)))
      (return (i32.const 0)))`);
}
