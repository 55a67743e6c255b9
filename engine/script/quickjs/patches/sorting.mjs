// Pages sort by comparators that the standard leaves undefined, such as `a < b ? -1 : 0`, and count on what browsers make of them.
// So an array is sorted as V8 does: by runs, asking only whether a later element goes before an earlier one. Tested in ../patches.test.ts.
import { get } from "./locals.mjs";

/** A ValueSlot: the value, its string, and its first place. */
const SLOT = 24;
/** V8 merges nothing shorter. Beyond that, only ties under a faulty comparator may differ from its. */
const LEAST_MERGED = 64;

export function sortAsBrowsersDo({ js_array_sort, rqsort, js_array_cmp_generic, malloc, free }, wasm) {
  const slots = (name, count) => `(i32.add ${get(name)} (i32.const ${count * SLOT}))`;
  const step = (name, count = 1) => `(local.set $${name} ${slots(name, count)})`;
  const goesBefore = (later, earlier) => `(i32.lt_s (call ${js_array_cmp_generic} ${later} ${earlier} ${get("sort")}) (i32.const 0))`;
  const middleOf = (from, to) =>
    `(i32.add ${get(from)} (i32.mul (i32.div_u (i32.sub ${get(to)} ${get(from)}) (i32.const ${2 * SLOT})) (i32.const ${SLOT})))`;
  const repeatUntil = (isDone, body) => `(block $done (loop $again (br_if $done ${isDone}) ${body} (br $again)))`;
  const hasReached = (name, limit) => `(i32.ge_u ${get(name)} ${get(limit)})`;
  const move = (to, from) =>
    [0, 8, 16].map((offset) => `(i64.store offset=${offset} ${get(to)} (i64.load offset=${offset} ${get(from)}))`).join(" ");
  const PARAMETERS = "(param $start i32) (param $end i32) (param $spare i32) (param $sort i32)";

  const isShort = `(i32.lt_u ${get("end")} ${slots("start", LEAST_MERGED)})`;
  // Gives the end of the run at the start. One that descends is turned round, unless it is to be sorted again: ties go by first places.
  const findRun = wasm.add(`(func ${PARAMETERS} (result i32) (local $at i32) (local $last i32) (local $descends i32)
    (local.set $descends ${goesBefore(slots("start", 1), get("start"))})
    (local.set $at ${slots("start", 2)})
    ${repeatUntil(hasReached("at", "end"), `(br_if $done (i32.ne ${goesBefore(get("at"), slots("at", -1))} ${get("descends")})) ${step("at")}`)}
    (local.set $last (select ${slots("at", -1)} ${get("start")} (i32.and ${get("descends")} (i32.or ${isShort} ${hasReached("at", "end")}))))
    ${repeatUntil(hasReached("start", "last"), `${move("spare", "start")} ${move("start", "last")} ${move("last", "spare")} ${step("start")} ${step("last", -1)}`)}
    ${get("at")})`);

  const insertRest = wasm.add(`(func ${PARAMETERS} (param $at i32) (local $low i32) (local $high i32) (local $middle i32)
    ${repeatUntil(
      hasReached("at", "end"),
      `(local.set $low ${get("start")}) (local.set $high ${get("at")})
      ${repeatUntil(
        hasReached("low", "high"),
        `(local.set $middle ${middleOf("low", "high")})
        (if ${goesBefore(get("at"), get("middle"))} (then (local.set $high ${get("middle")})) (else (local.set $low ${slots("middle", 1)})))`,
      )}
      ${move("spare", "at")}
      (memory.copy ${slots("low", 1)} ${get("low")} (i32.sub ${get("at")} ${get("low")}))
      ${move("low", "spare")} ${step("at")}`,
    )})`);

  const merge = wasm.add(`(func ${PARAMETERS} (param $right i32) (local $spareEnd i32)
    (memory.copy ${get("spare")} ${get("start")} (i32.sub ${get("right")} ${get("start")}))
    (local.set $spareEnd (i32.add ${get("spare")} (i32.sub ${get("right")} ${get("start")})))
    ${repeatUntil(
      `(i32.or ${hasReached("spare", "spareEnd")} ${hasReached("right", "end")})`,
      `(if ${goesBefore(get("right"), get("spare"))}
        (then ${move("start", "right")} ${step("right")})
        (else ${move("start", "spare")} ${step("spare")}))
      ${step("start")}`,
    )}
    (memory.copy ${get("start")} ${get("spare")} (i32.sub ${get("spareEnd")} ${get("spare")})))`);

  const call = (callee, from, to, more = "") => `(call ${callee} ${get(from)} ${get(to)} ${get("spare")} ${get("sort")} ${more})`;
  const sortRange = wasm.add("(func)");
  sortRange.rewrite(`(func ${PARAMETERS} (local $at i32)
    (local.set $at ${call(findRun, "start", "end")})
    (br_if 0 ${hasReached("at", "end")})
    (if ${isShort} (then ${call(insertRest, "start", "end", get("at"))} (return)))
    (local.set $at ${middleOf("start", "end")})
    ${call(sortRange, "start", "at")} ${call(sortRange, "at", "end")} ${call(merge, "start", "end", get("at"))})`);

  const sortAll = wasm.add(`(func (param $start i32) (param $count i32) (param $size i32) (param $compare i32) (param $sort i32)
    (local $end i32) (local $spare i32)
    (br_if 0 (i32.lt_u ${get("count")} (i32.const 2)))
    (local.set $end (i32.add ${get("start")} (i32.mul ${get("count")} ${get("size")})))
    (local.set $spare (call ${malloc} (i32.sub ${middleOf("start", "end")} ${get("start")})))
    (if (i32.eqz ${get("spare")}) (then (unreachable)))
    ${call(sortRange, "start", "end")}
    (call ${free} ${get("spare")}))`);
  js_array_sort.replace(`call ${rqsort}`, `call ${sortAll}`);
}
