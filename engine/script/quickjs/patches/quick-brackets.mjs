// To tell a pattern or an arrow's parameters from an expression, the parser first reads all tokens up to the closing bracket, so code
// in ten brackets is read eleven times. This finds that bracket by bytes. It leaves whatever is unusual or broken to the tokens.

const code = (character) => `(i32.const ${character.charCodeAt(0)})`;
const byteAt = (local, offset = 0) => `(i32.load8_u (i32.add (local.get ${local}) (i32.const ${offset})))`;
const isAny = (value, characters) =>
  [...characters].map((each) => `(i32.eq ${value} ${code(each)})`).reduce((one, other) => `(i32.or ${one} ${other})`);
const byteIs = (characters) => isAny("(local.get $byte)", characters);
const step = (local, by = 1) => `(local.set ${local} (i32.add (local.get ${local}) (i32.const ${by})))`;
const TAKE_BYTE = `(local.set $byte ${byteAt("$at")}) ${step("$at")}`;
const GIVE_UP = "(then (return (i32.const 0)))";
/** The source ends in a zero. */
const PASS_ESCAPE = `(if ${byteIs("\\")} (then (if (i32.eqz ${byteAt("$at")}) ${GIVE_UP}) ${step("$at")} (br $bytes)))`;

/** A bit for each character, by its code modulo 64. */
const maskOf = (characters) => `(i64.const ${[...characters].reduce((mask, each) => mask | (1n << BigInt(each.charCodeAt(0) % 64)), 0n)})`;

/** After these, a slash begins a regular expression. */
const KEYWORDS = "await case default delete do else extends in instanceof new of return throw typeof void yield".split(" ");

/** Each takes the address after an opening mark, and gives the one after the closing mark, or zero. */
function addSkippers(wasm) {
  const skipper = (locals, body) =>
    wasm.add(`(func (param $at i32) ${locals} (result i32) (local $byte i32) (local $inClass i32)
    (loop $bytes ${TAKE_BYTE} ${body} (br_if $bytes (local.get $byte))) (i32.const 0))`);
  const endIf = (condition, after = 0) => `(if ${condition} (then (return (i32.add (local.get $at) (i32.const ${after})))))`;
  return {
    string: skipper(
      "(param $quote i32)",
      `${endIf("(i32.eq (local.get $byte) (local.get $quote))")} ${PASS_ESCAPE} (if ${byteIs("\n")} ${GIVE_UP})`,
    ),
    // Up to its end, or into its next `${`.
    template: skipper("", `${endIf(byteIs("`"))} ${endIf(`(i32.and ${byteIs("$")} ${isAny(byteAt("$at"), "{")})`, 1)} ${PASS_ESCAPE}`),
    regExp: skipper(
      "",
      `${endIf(`(i32.and ${byteIs("/")} (i32.eqz (local.get $inClass)))`)} ${PASS_ESCAPE} (if ${byteIs("\n")} ${GIVE_UP})
      (if ${byteIs("[]")} (then (local.set $inClass ${byteIs("[")})))`,
    ),
    blockComment: skipper("", endIf(`(i32.and ${byteIs("*")} ${isAny(byteAt("$at"), "/")})`, 1)),
    // U+2028 and U+2029 end a line too.
    lineComment: skipper(
      "",
      `${endIf(byteIs("\n\r"))}
      (if (i32.eq (i32.and (i32.load (i32.sub (local.get $at) (i32.const 1))) (i32.const 0xfeffff)) (i32.const 0xa880e2)) ${GIVE_UP})`,
    ),
  };
}

/** Takes the address of the last byte before a slash. Gives 1 for a regular expression, 0 for a division, and -1 if it cannot tell. */
function addSlashTest(wasm) {
  const isWithin = (first, last) =>
    `(i32.le_u (i32.sub (local.get $byte) ${code(first)}) (i32.const ${last.charCodeAt(0) - first.charCodeAt(0)}))`;
  const isInName = `(i32.or (i32.or ${isWithin("a", "z")} ${isWithin("A", "Z")}) (i32.or ${isWithin("0", "9")} ${byteIs("_$")}))`;
  const lastEight = (word) => [...word.slice(-8)].reduceRight((bits, each) => (bits << 8n) | BigInt(each.charCodeAt(0)), 0n);
  const isKeyword = (word) =>
    `(i32.and (i32.eq (local.get $length) (i32.const ${word.length})) (i64.eq (local.get $word) (i64.const ${lastEight(word)})))`;
  return wasm.add(`(func (param $at i32) (result i32) (local $byte i32) (local $length i32) (local $word i64)
    (loop $letters
      (local.set $byte ${byteAt("$at")})
      (if ${isInName} (then
        (if (i32.lt_u (local.get $length) (i32.const 8))
          (then (local.set $word (i64.or (i64.shl (local.get $word) (i64.const 8)) (i64.extend_i32_u (local.get $byte))))))
        ${step("$length")} ${step("$at", -1)} (br $letters))))
    ;; Outside ASCII there are both letters and spaces.
    (if (i32.ge_u (local.get $byte) (i32.const 128)) (then (return (i32.const -1))))
    (if (local.get $length) (then
      (if (i32.or ${byteIs("#")} (i32.and ${byteIs(".")} (i32.eqz ${isAny(byteAt("$at", -1), ".")}))) (then (return (i32.const 0))))
      (return ${KEYWORDS.map(isKeyword).reduce((one, other) => `(i32.or ${one} ${other})`)})))
    (if ${byteIs("+-")} (then (return (i32.ne (local.get $byte) ${byteAt("$at", -1)}))))
    (if ${byteIs(".")} (then (return ${isAny(byteAt("$at", -1), ".")})))
    (i32.eqz ${byteIs(")]}'\"`")}))`);
}

const [HAS_SEMICOLON, HAS_ELLIPSIS, HAS_ASSIGNMENT] = [1, 2, 4];
const [BUF_PTR, MOST_LEVELS] = [44, 250];

/** Takes the parser's state and its list of open brackets. Moves it to the closing bracket, and gives the bits for what was passed. */
function addBracketFinder(wasm) {
  const [skip, slashTest] = [addSkippers(wasm), addSlashTest(wasm)];
  const pass = (skipper, more = "") => `(if (i32.eqz (local.tee $at (call ${skipper} (local.get $at) ${more}))) ${GIVE_UP})`;
  const setBit = (bit) => `(local.set $bits (i32.or (local.get $bits) (i32.const ${bit})))`;
  const open = `${step("$top")} (i32.store8 (local.get $top) (local.get $byte))
    (if (i32.gt_u (i32.sub (local.get $top) (local.get $first)) (i32.const ${MOST_LEVELS})) ${GIVE_UP})`;
  const passTemplate = `${pass(skip.template)} (if ${isAny(byteAt("$at", -1), "{")} (then (local.set $byte ${code("`")}) ${open})) (br $bytes)`;
  const isOutermost = "(i32.eq (local.get $top) (local.get $first))";
  return wasm.add(`(func (param $state i32) (param $first i32) (result i32)
    (local $at i32) (local $byte i32) (local $top i32) (local $bits i32) (local $marks i64)
    (local $before i32) (local $commentEnd i32) (local $beforeComment i32) (local $regExpEnd i32)
    (local.set $at (i32.load offset=${BUF_PTR} (local.get $state)))
    (local.set $top (local.get $first))
    (local.set $marks ${maskOf("\0\"'()-/<=")})
    (loop $bytes
      ${TAKE_BYTE}
      (br_if $bytes (i32.or (i32.ge_u (local.get $byte) (i32.const 128)) (i64.eqz (i64.and (i64.const 1) (i64.shr_u
        (select
          (i64.or (local.get $marks) (select ${maskOf(".;")} (i64.const 0) ${isOutermost}))
          ${maskOf("[\\]`{}")}
          (i32.lt_u (local.get $byte) (i32.const 64)))
        (i64.extend_i32_u (local.get $byte)))))))
      (if ${byteIs("([{")} (then ${open} (br $bytes)))
      (if ${byteIs(")]}")} (then
        (if (i32.and ${byteIs("}")} ${isAny(byteAt("$top"), "`")}) (then ${step("$top", -1)} ${passTemplate}))
        ;; A closing bracket's code is one or two above its opening one's.
        (if (i32.gt_u (i32.sub (local.get $byte) ${byteAt("$top")}) (i32.const 2)) ${GIVE_UP})
        (if ${isOutermost} (then
          (i32.store offset=${BUF_PTR} (local.get $state) (i32.sub (local.get $at) (i32.const 1)))
          (return (local.get $bits))))
        ${step("$top", -1)} (br $bytes)))
      (if ${byteIs("\"'")} (then ${pass(skip.string, "(local.get $byte)")} (br $bytes)))
      (if ${byteIs("`")} (then ${passTemplate}))
      (if ${byteIs(";")} (then ${setBit(HAS_SEMICOLON)}))
      (if (i32.and ${byteIs(".")} ${isAny(byteAt("$at"), ".")}) (then (if ${isAny(byteAt("$at", 1), ".")} (then ${setBit(HAS_ELLIPSIS)}))))
      ;; The bit is read only for parameters, where an operator with this sign means an expression too.
      (if ${byteIs("=")} (then ${setBit(HAS_ASSIGNMENT)} (local.set $marks (i64.xor (local.get $marks) ${maskOf("=")}))))
      (if ${byteIs("\0\\")} ${GIVE_UP})
      ;; HTML's comments. The closing mark is one only at the start of a line.
      (if (i32.and ${byteIs("<")} (i32.eq (i32.load16_u (local.get $at)) (i32.const 0x2d21))) ${GIVE_UP})
      (if (i32.and ${byteIs("-")} (i32.eq (i32.load16_u (local.get $at)) (i32.const 0x3e2d))) (then
        (if (i32.or (i32.le_s (i32.extend8_s ${byteAt("$at", -2)}) ${code(" ")}) ${isAny(byteAt("$at", -2), "/")}) ${GIVE_UP})))
      (br_if $bytes (i32.eqz ${byteIs("/")}))

      (local.set $before (i32.sub (local.get $at) (i32.const 1)))
      (loop $spaces
        (if (i32.eq (local.get $before) (local.get $commentEnd)) (then (local.set $before (local.get $beforeComment))))
        (if (i32.le_u ${byteAt("$before", -1)} ${code(" ")}) (then ${step("$before", -1)} (br $spaces))))
      (if ${isAny(byteAt("$at"), "/*")} (then
        ${TAKE_BYTE}
        (if ${byteIs("/")} (then ${pass(skip.lineComment)}) (else ${pass(skip.blockComment)}))
        (local.set $commentEnd (local.get $at))
        (local.set $beforeComment (local.get $before))
        (br $bytes)))
      (br_if $bytes (i32.eq (local.get $before) (local.get $regExpEnd)))
      (br_if $bytes (i32.eqz (local.tee $byte (call ${slashTest} (i32.sub (local.get $before) (i32.const 1))))))
      (if (i32.lt_s (local.get $byte) (i32.const 0)) ${GIVE_UP})
      ${pass(skip.regExp)}
      (local.set $regExpEnd (local.get $at))
      (br $bytes))
    (unreachable))`);
}

/** Its locals are 4 for the level, 5 for the last token, 6 for the bits, and 7 for the list of open brackets, whose first is at 1. */
export function findClosingBracketsByBytes({ js_parse_skip_parens_token: skipBrackets }, wasm) {
  skipBrackets.prepend("(local $hasTried i32)");
  skipBrackets.insertAfter(
    "local.set 5 local.get 0 i32.load offset=12 local.set 8",
    `(if (i32.and (i32.eqz (local.get $hasTried)) ${isAny("(local.get 5)", "([{")})
      (then (local.set 6 (call ${addBracketFinder(wasm)} (local.get 0) (i32.add (local.get 7) (i32.const 1))))))
    (local.set $hasTried (i32.const 1))`,
  );
}
