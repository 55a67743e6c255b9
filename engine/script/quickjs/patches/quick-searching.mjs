// A regular expression is tried at every place in a text, even one that begins with ^. A lexer holds such expressions against the
// rest of its input for each token, so its time grows with the square. This passes over the places where no match can begin.
import { get } from "./locals.mjs";

/** From libregexp-opcode.h. */
// prettier-ignore
const OPCODES = `invalid char char_i char32 char32_i dot any space not_space line_start line_start_m line_end line_end_m goto
  split_goto_first split_next_first match lookahead_match negative_lookahead_match save_start save_end save_reset loop
  loop_split_goto_first loop_split_next_first loop_check_adv_split_goto_first loop_check_adv_split_next_first set_i32 word_boundary
  word_boundary_i not_word_boundary not_word_boundary_i back_reference back_reference_i backward_back_reference
  backward_back_reference_i range range_i range32 range32_i lookahead negative_lookahead set_char_pos check_advance`.split(/\s+/);

/** Unless it is sticky, an expression begins with a loop over the text: a split, `any`, and a jump back. */
const [STICKY, ANY_AT, PATTERN_AT] = [32, 13, 19];
/** Over a shorter text, reading the expression costs more than it saves. */
const LEAST_BYTES = 12;
const MOST_STEPS = 1000;
/** From A to Z, among the characters from 64 on. The small letters are 32 further. */
const CAPITALS = "0x07fffffe";

const operand = (load, offset = 1) => `(i32.${load} offset=${offset} ${get("pc")})`;
const after = (bytes, more = "(i32.const 0)") => `(i32.add (i32.add ${get("pc")} (i32.const ${bytes})) ${more})`;
const goOnAt = (pc) => `(local.set $pc ${pc}) (br $steps)`;

/** The characters that may begin a match: a bit for each of ASCII, and one for all others. They hold during one search. */
const GLOBALS = { low: "i64", high: "i64", beyond_ascii: "i32", steps_left: "i32" };

export function skipHopelessPlaces({ lre_exec }, wasm) {
  for (const [name, type] of Object.entries(GLOBALS)) wasm.addField(`(global $${name} (mut ${type}) (${type}.const 0))`);
  const [gather, skip] = [addGatherer(wasm), addSkipper(wasm)];
  lre_exec.prepend(`(local $code i32) (local $isGathered i32) (local.set $code (local.get 1))`);
  // In the case of `any`, local 3 is the instruction, 1 the place, 12 the end of the text, and 15 says whether the text is wide.
  lre_exec.insertBefore(
    "local.get 1 local.get 12 i32.eq br_if 27 local.get 15 i32.eqz if local.get 1 i32.const 1 i32.add local.set 7 br 24",
    `(block $each_place
      (br_if $each_place (i32.ne (local.get 3) (i32.add ${get("code")} (i32.const ${ANY_AT}))))
      (br_if $each_place (i32.and (i32.load8_u ${get("code")}) (i32.const ${STICKY})))
      (br_if $each_place (i32.lt_u (i32.sub (local.get 12) (local.get 1)) (i32.const ${LEAST_BYTES})))
      (if (i32.eqz ${get("isGathered")}) (then
        (local.set $isGathered (i32.const 1))
        (global.set $low (i64.const 0))
        (global.set $high (i64.const 0))
        (global.set $beyond_ascii (i32.const 0))
        (global.set $steps_left (i32.const ${MOST_STEPS}))
        (call ${gather} (i32.add ${get("code")} (i32.const ${PATTERN_AT})))))
      (local.set 1 (call ${skip} (local.get 1) (local.get 12) (i32.ne (local.get 15) (i32.const 0)))))`,
  );
}

/** Follows each way from an instruction to the first character that it takes. In doubt it allows more. */
function addGatherer(wasm) {
  const addRange = wasm.add(`(func (param $first i32) (param $last i32)
    (if (i32.gt_u ${get("last")} (i32.const 127)) (then (global.set $beyond_ascii (i32.const 1))))
    ${addBits("low", 0)}
    ${addBits("high", 64)})`);
  const add = (first, last = first) => `(call ${addRange} (i32.const ${first}) (i32.const ${last}))`;
  const addOne = (load) => `(call ${addRange} ${operand(load)} ${operand(load)})`;
  const addRanges = (load, bytes) => `(local.set $count ${operand("load16_u")})
    (loop $ranges
      (call ${addRange} ${operand(load, 3)} (local.tee $last ${operand(load, 3 + bytes)}))
      (local.set $pc ${after(2 * bytes)})
      (br_if $ranges (i32.and
        (i32.gt_s (local.tee $count (i32.sub ${get("count")} (i32.const 1))) (i32.const 0))
        (i32.lt_u ${get("last")} (i32.const 128)))))`;
  const ANY_CASE = `(global.set $beyond_ascii (i32.const 1))
    (global.set $high (i64.or (global.get $high)
      (i64.and (i64.rotl (global.get $high) (i64.const 32)) (i64.const ${CAPITALS}${CAPITALS.slice(2)}))))`;
  // A jump back leads to where this has been.
  const jumpsAhead = `(i32.ge_s ${operand("load")} (i32.const 0))`;
  const target = after(5, operand("load"));
  const gather = wasm.add("(func)");
  const cases = {
    char: addOne("load16_u"),
    char_i: addOne("load16_u") + ANY_CASE,
    "char32 char32_i": add(128),
    range: addRanges("load16_u", 2),
    range_i: addRanges("load16_u", 2) + ANY_CASE,
    range32: addRanges("load", 4),
    range32_i: addRanges("load", 4) + ANY_CASE,
    space: add(9, 13) + add(32) + add(128),
    line_end_m: add(10, 13) + add(128),
    // The text's start is behind, and its end is always tried.
    "line_start line_end": "",
    goto: `(if ${jumpsAhead} (then ${goOnAt(target)}))`,
    "split_goto_first split_next_first": `(if ${jumpsAhead} (then (call ${gather} ${target}))) ${goOnAt(after(5))}`,
    "lookahead negative_lookahead": goOnAt(target),
    "line_start_m word_boundary word_boundary_i not_word_boundary not_word_boundary_i": goOnAt(after(1)),
    "save_start save_end set_char_pos check_advance": goOnAt(after(2)),
    save_reset: goOnAt(after(3)),
    "loop set_i32": goOnAt(after(6)),
  };
  const names = Object.keys(cases).map((each) => each.split(" "));
  const labels = OPCODES.map((opcode) => `$${names.find((group) => group.includes(opcode))?.[0] ?? "anything"}`);
  const dispatch = Object.values(cases).reduce(
    (inner, body, index) => `(block $${names[index][0]} ${inner}) ${body} (return)`,
    `(br_table ${labels.join(" ")} $anything ${operand("load8_u", 0)})`,
  );
  gather.rewrite(`(func (param $pc i32) (local $count i32) (local $last i32)
    (block $anything (loop $steps
      (global.set $steps_left (i32.sub (global.get $steps_left) (i32.const 1)))
      (br_if $anything (i32.lt_s (global.get $steps_left) (i32.const 0)))
      ${dispatch}))
    ${add(0, 128)})`);
  return gather;
}

/** Those of the characters from `$first` to `$last` that lie among the 64 from `start`. */
function addBits(name, start) {
  const outside = (difference) => `(i64.extend_i32_u (select ${difference} (i32.const 0) (i32.gt_s ${difference} (i32.const 0))))`;
  return `(if (i32.and (i32.lt_u ${get("first")} (i32.const ${start + 64})) (i32.ge_u ${get("last")} (i32.const ${start}))) (then
    (global.set $${name} (i64.or (global.get $${name}) (i64.and
      (i64.shl (i64.const -1) ${outside(`(i32.sub ${get("first")} (i32.const ${start}))`)})
      (i64.shr_u (i64.const -1) ${outside(`(i32.sub (i32.const ${start + 63}) ${get("last")})`)}))))))`;
}

/** Gives the place just before the next one that is worth a try, since `any` takes that last step. */
function addSkipper(wasm) {
  const scan = (load, bytes) => `(loop $places
    (if (i32.ge_u ${get("at")} ${get("last")}) (then (return ${get("at")})))
    (local.set $code (i32.${load} offset=${bytes} ${get("at")}))
    (if (if (result i32) (i32.gt_u ${get("code")} (i32.const 127))
          (then (global.get $beyond_ascii))
          (else (i32.and (i32.const 1) (i32.wrap_i64 (i64.shr_u
            (select (global.get $low) (global.get $high) (i32.lt_u ${get("code")} (i32.const 64)))
            (i64.extend_i32_u ${get("code")}))))))
      (then (return ${get("at")})))
    (local.set $at (i32.add ${get("at")} (i32.const ${bytes})))
    (br $places))`;
  return wasm.add(`(func (param $at i32) (param $end i32) (param $isWide i32) (result i32) (local $last i32) (local $code i32)
    (local.set $last (i32.sub ${get("end")} (i32.shl (i32.const 1) ${get("isWide")})))
    (if (i32.and (i64.eqz (i64.or (global.get $low) (global.get $high))) (i32.eqz (global.get $beyond_ascii))) (then (return ${get("last")})))
    (if ${get("isWide")} (then ${scan("load16_u", 2)}))
    ${scan("load8_u", 1)}
    (unreachable))`);
}
