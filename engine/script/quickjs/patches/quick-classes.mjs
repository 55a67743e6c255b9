// Shortcuts for the character classes of regular expressions. A library that finds links or words lists every letter of Unicode
// in one, range by range. They change no result, as ../patches.test.ts checks.

/** The address and the length of `case_conv_table1`. An entry has the first of a run of letters above bit 15, and the run's length above bit 8. */
const [CASED_RUNS, CASED_RUN_COUNT] = [40144, 378];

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

/** A range in which no letter has a case, as in most writing systems, stays as it is too. */
export function leaveCaselessRanges({ cr_regexp_canonicalize }) {
  cr_regexp_canonicalize.prepend(`(local $at i32) (local $run i32) (local $first i32)
    (block $general
      (br_if $general (i32.ne (i32.load (local.get 0)) (i32.const 2))) ;; cr->len
      (loop $runs
        (local.set $first (i32.shr_u (local.tee $run (i32.load offset=${CASED_RUNS} (local.get $at))) (i32.const 15)))
        (br_if $general (i32.and
          (i32.lt_u (local.get $first) (i32.load offset=4 (i32.load offset=8 (local.get 0))))
          (i32.gt_u
            (i32.add (local.get $first) (i32.and (i32.shr_u (local.get $run) (i32.const 8)) (i32.const 127)))
            (i32.load (i32.load offset=8 (local.get 0))))))
        (br_if $runs (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (i32.const ${CASED_RUN_COUNT * 4}))))
      (return (i32.const 0)))`);
}

/** A class is built anew for each range that it gains. One range replaces the bounds that it covers, in place. */
export function addRangesInPlace({ cr_op1, cr_realloc }) {
  const bound = (index) => `(i32.add (local.get $bounds) (i32.shl ${index} (i32.const 2)))`;
  const stepBackWhile = (index, comparison, limit) => `(block $found (loop $steps
    (br_if $found (i32.eqz (local.get ${index})))
    (br_if $found (i32.eqz (${comparison} (i32.load ${bound(`(i32.sub (local.get ${index}) (i32.const 1))`)}) (local.get ${limit}))))
    (local.set ${index} (i32.sub (local.get ${index}) (i32.const 1)))
    (br $steps)))`;
  // A bound with an even index opens a range, so an even count of those before a point leaves it outside.
  const isOutside = (index) => `(i32.eqz (i32.and (local.get ${index}) (i32.const 1)))`;
  cr_op1.prepend(`(local $bounds i32) (local $count i32) (local $from i32) (local $to i32) (local $start i32) (local $end i32) (local $rest i32)
    (block $general
      (br_if $general (i32.or (local.get 3) (i32.ne (local.get 2) (i32.const 2)))) ;; A union, with two bounds
      (br_if $general (i32.ge_u (local.tee $from (i32.load (local.get 1))) (local.tee $to (i32.load offset=4 (local.get 1)))))
      (br_if $general (call ${cr_realloc} (local.get 0) (i32.add (local.tee $count (i32.load (local.get 0))) (i32.const 2))))
      (local.set $bounds (i32.load offset=8 (local.get 0)))
      (local.set $end (local.get $count))
      ${stepBackWhile("$end", "i32.gt_u", "$to")}
      (local.set $start (local.get $end))
      ${stepBackWhile("$start", "i32.ge_u", "$from")}
      (local.set $rest (i32.add (local.get $start) (i32.add ${isOutside("$start")} ${isOutside("$end")})))
      (memory.copy ${bound("(local.get $rest)")} ${bound("(local.get $end)")} (i32.shl (i32.sub (local.get $count) (local.get $end)) (i32.const 2)))
      (if ${isOutside("$start")} (then (i32.store ${bound("(local.get $start)")} (local.get $from))))
      (if ${isOutside("$end")} (then (i32.store ${bound("(i32.sub (local.get $rest) (i32.const 1))")} (local.get $to))))
      (i32.store (local.get 0) (i32.add (local.get $rest) (i32.sub (local.get $count) (local.get $end))))
      (return (i32.const 0)))`);
}
