// Shortcuts for long arrays and strings, on which lists and lexers lean at every step. They change no result, as ../patches.test.ts checks.
import { get } from "./locals.mjs";

/** Values whose tag is from -9 to -1 point at something with a reference count. */
const LEAST_COUNTED = "(i64.const -38654705664)";

/** `splice` and `unshift` move each element by itself, taking one reference and giving up another. Only those at the ends need that. */
export function shiftElementsTogether({ JS_CopySubArray, JS_FreeValue }, wasm) {
  const eachAtEnd = (start, isLast, body) => `(local.set $at (select
      (i32.sub (i32.add ${start} ${get("bytes")}) ${get("apart")}) ${start} ${isLast}))
    (local.set $end (i32.add ${get("at")} ${get("apart")}))
    (block $done (loop $values
      (br_if $done (i32.eq ${get("at")} ${get("end")}))
      (local.set $value (i64.load ${get("at")}))
      ${body}
      (local.set $at (i32.add ${get("at")} (i32.const 8)))
      (br $values)))`;
  const counter = `(i32.wrap_i64 ${get("value")})`;
  const retain = `(if (i64.ge_u ${get("value")} ${LEAST_COUNTED}) (then (i32.store ${counter} (i32.add (i32.load ${counter}) (i32.const 1)))))`;
  const isUp = `(i32.gt_u ${get("to")} ${get("from")})`;
  const shift = wasm.add(`(func (param $context i32) (param $to i32) (param $from i32) (param $bytes i32)
    (local $apart i32) (local $at i32) (local $end i32) (local $value i64)
    (local.set $apart (select (i32.sub ${get("to")} ${get("from")}) (i32.sub ${get("from")} ${get("to")}) ${isUp}))
    (local.set $apart (select ${get("apart")} ${get("bytes")} (i32.lt_u ${get("apart")} ${get("bytes")})))
    ${eachAtEnd(get("from"), `(i32.eqz ${isUp})`, retain)}
    ${eachAtEnd(get("to"), isUp, `(call ${JS_FreeValue} ${get("context")} ${get("value")})`)}
    (memory.copy ${get("to")} ${get("from")} ${get("bytes")}))`);

  // Local 16 is the array, 9 and 11 the next places to and from, 12 how many are to move, and 8 how many have.
  const bytesOf = (count) => `(i32.shl (i32.wrap_i64 ${count}) (i32.const 3))`;
  const moveFrom = (lowest) => `(call ${shift} (local.get 0)
    ${[9, 11].map((place) => `(i32.add (i32.load offset=36 (local.get 16)) ${bytesOf(lowest(`(local.get ${place})`))})`).join(" ")}
    ${bytesOf("(local.tee 8 (local.get 12))")})`;
  const beforeLoop = (depth, added) => JS_CopySubArray.insertBefore(`loop local.get 8 local.get 12 i64.eq br_if ${depth}`, added);
  beforeLoop(
    3,
    moveFrom((highest) => `(i64.sub (i64.add ${highest} (i64.const 1)) (local.get 12))`),
  );
  beforeLoop(
    2,
    moveFrom((lowest) => lowest),
  );
}

/** A piece of a wide string is read through, to see if it could be narrow. This goes by words, and stops at the first wide character. */
export function seeWideCharactersSoon({ js_sub_string }) {
  // Local 5 is the characters, 1 the place, 6 the end, and 3 the bits seen.
  js_sub_string.insertBefore(
    "loop local.get 1 local.get 6 i32.eq i32.eqz if",
    `(block $rest (loop $words
      (br_if $rest (i32.gt_u (i32.add (local.get 1) (i32.const 4)) (local.get 6)))
      (if (i64.eqz (i64.and (i64.load (i32.add (local.get 5) (i32.shl (local.get 1) (i32.const 1)))) (i64.const 0xff00ff00ff00ff00)))
        (then (local.set 1 (i32.add (local.get 1) (i32.const 4))) (br $words)))
      (local.set 3 (i32.const 256))
      (local.set 1 (local.get 6))))`,
  );
}

/** `indexOf` and `includes` make a call for each place in the text. This goes on to where the first character fits. */
export function findFirstCharacters({ js_string_indexOf, js_string_includes }, wasm) {
  const isWide = (string) => `(i32.lt_s (i32.load offset=4 ${get(string)}) (i32.const 0))`;
  const scan = (load, shift) => `(loop $places
    (if (i32.ge_s ${get("at")} ${get("last")}) (then (return ${get("at")})))
    (if (i32.eq (i32.${load} offset=16 (i32.add ${get("text")} (i32.shl ${get("at")} (i32.const ${shift})))) ${get("first")}) (then (return ${get("at")})))
    (local.set $at (i32.add ${get("at")} (i32.const 1)))
    (br $places))`;
  // A search backwards has its last place behind it, and so stays where it is.
  const next = wasm.add(`(func (param $text i32) (param $sought i32) (param $at i32) (param $last i32) (result i32) (local $first i32)
    (if (i32.eqz (i32.shl (i32.load offset=4 ${get("sought")}) (i32.const 1))) (then (return ${get("at")})))
    (local.set $first (if (result i32) ${isWide("sought")} (then (i32.load16_u offset=16 ${get("sought")})) (else (i32.load8_u offset=16 ${get("sought")}))))
    (if ${isWide("text")} (then ${scan("load16_u", 1)}))
    ${scan("load8_u", 0)}
    (unreachable))`);
  for (const [search, sought, at, last] of [
    [js_string_indexOf, 9, 3, 4],
    [js_string_includes, 8, 5, 2],
  ]) {
    const compared = `local.get 10 local.get ${sought} local.get ${at}`;
    search.insertBefore(`${compared} i32.const 0`, `${compared} local.get ${last} call ${next} local.set ${at}`);
  }
}
