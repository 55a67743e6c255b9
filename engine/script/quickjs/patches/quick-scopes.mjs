// The compiler looks for each name by going through all that its scope declares. A bundler puts thousands in one scope, and the
// time then grows with their square. This gives a function's long lists an index. The bytecode stays the same.
import { get } from "./locals.mjs";

/** Offsets in JSFunctionDef, and its size, after which each list gets a pointer to its index. */
const [HAS_PARAMETER_EXPRESSIONS, SCOPES, FUNCTION_BYTES] = [60, 204, 420];
const VARIABLES = { array: 112, count: 120, bytes: 20, name: 0, index: FUNCTION_BYTES };
const GLOBALS = { array: 252, count: 244, bytes: 16, name: 12, index: FUNCTION_BYTES + 4 };
const CAPTURED = { array: 328, count: 320, bytes: 8, name: 4, index: FUNCTION_BYTES + 8 };
const LISTS = [VARIABLES, GLOBALS, CAPTURED];
/** The names of the objects that `eval` and `with` put in a scope. Any name may be in those. */
const [EVAL_OBJECT, ARGUMENTS_EVAL_OBJECT, WITH_OBJECT] = [86, 87, 88].map((atom) => `(i32.const ${atom})`);
const LEAST_INDEXED = 32;

/** An index has these three words, and then two for each place: the last entry of the bucket there, and the entry before this one in its bucket. */
const [INDEXED, MASK, ANSWER, LAST_IN_BUCKET, PREVIOUS] = [0, 4, 8, 12, 16];

const at = (base, number, bytes) => `(i32.add ${base} (i32.mul ${number} (i32.const ${bytes})))`;
const bucketOf = (name) => at(get("index"), `(i32.and ${name} (i32.load offset=${MASK} ${get("index")}))`, 8);
const LOCALS = "(local $index i32) (local $number i32) (local $entry i32) (local $found i32)";
const SCOPE_OF_ENTRY = `(i32.load offset=4 ${get("entry")})`;

/** Runs `body` with `$number` and `$entry` for each of that name, from the last to the first. It needs `$index`. */
const eachNamed = (list, fd, name, body) => `(local.set $number (i32.load offset=${LAST_IN_BUCKET} ${bucketOf(name)}))
  (block $all_seen (loop $entries
    (br_if $all_seen (i32.lt_s ${get("number")} (i32.const 0)))
    (local.set $entry ${at(`(i32.load offset=${list.array} ${fd})`, get("number"), list.bytes)})
    (if (i32.eq (i32.load offset=${list.name} ${get("entry")}) ${name}) (then ${body}))
    (local.set $number (i32.load offset=${PREVIOUS} ${at(get("index"), get("number"), 8)}))
    (br $entries)))`;

export function indexLongScopes(functions, wasm) {
  const update = addUpdater(functions, wasm);
  /** Runs `body` unless the list is short, or there is no room for an index. */
  const ifIndexed = (list, fd, body) => `(block $unindexed
    (br_if $unindexed (i32.lt_s (i32.load offset=${list.count} ${fd}) (i32.const ${LEAST_INDEXED})))
    (br_if $unindexed (i32.eqz (local.tee $index (call ${update} (i32.add ${fd} (i32.const ${list.index}))
      (i32.add (i32.load offset=${list.array} ${fd}) (i32.const ${list.name})) (i32.load offset=${list.count} ${fd}) (i32.const ${list.bytes})))))
    ${body})`;
  keepIndexes(functions);
  patchDeclaring(functions, wasm, ifIndexed);
  patchResolving(functions, wasm, ifIndexed);
}

/** Gives a list's index, after adding the entries that it lacks. */
function addUpdater({ malloc, free }, wasm) {
  const name = `(i32.load (i32.add ${get("names")} (i32.mul ${get("number")} ${get("bytes")})))`;
  return wasm.add(`(func (param $pointer i32) (param $names i32) (param $count i32) (param $bytes i32) (result i32)
    ${LOCALS} (local $places i32)
    (local.set $index (i32.load ${get("pointer")}))
    (if (i32.or (i32.eqz ${get("index")}) (i32.gt_u ${get("count")} (i32.load offset=${MASK} ${get("index")}))) (then
      (call ${free} ${get("index")})
      (local.set $places (i32.shl (i32.const 2) (i32.sub (i32.const 32) (i32.clz ${get("count")}))))
      (i32.store ${get("pointer")} (local.tee $index (call ${malloc} ${at(`(i32.const ${LAST_IN_BUCKET})`, get("places"), 8)})))
      (if (i32.eqz ${get("index")}) (then (return (i32.const 0))))
      (memory.fill ${get("index")} (i32.const 255) ${at(`(i32.const ${LAST_IN_BUCKET})`, get("places"), 8)})
      (i32.store offset=${INDEXED} ${get("index")} (i32.const 0))
      (i32.store offset=${MASK} ${get("index")} (i32.sub ${get("places")} (i32.const 1)))))
    (block $done (loop $entries
      (br_if $done (i32.ge_u (local.tee $number (i32.load offset=${INDEXED} ${get("index")})) ${get("count")}))
      (i32.store offset=${PREVIOUS} ${at(get("index"), get("number"), 8)} (i32.load offset=${LAST_IN_BUCKET} (local.tee $entry ${bucketOf(name)})))
      (i32.store offset=${LAST_IN_BUCKET} ${get("entry")} ${get("number")})
      (i32.store offset=${INDEXED} ${get("index")} (i32.add ${get("number")} (i32.const 1)))
      (br $entries)))
    ${get("index")})`);
}

/** The indexes go where the list of scopes does. */
function keepIndexes({ js_new_function_def, js_create_function, js_free_function_def, free }) {
  js_new_function_def.replace(`i32.const ${FUNCTION_BYTES}`, `i32.const ${FUNCTION_BYTES + 4 * LISTS.length}`);
  const dropAll = LISTS.map(
    ({ index }) => `(call ${free} (i32.load offset=${index} (local.get 1))) (i32.store offset=${index} (local.get 1) (i32.const 0))`,
  ).join(" ");
  for (const each of [js_create_function, js_free_function_def]) each.insertAfter("local.get 1 i32.const 208 i32.add i32.ne", dropAll);
}

function patchDeclaring({ find_var, find_arg, find_global_var, find_lexical_decl, define_var, has_with_scope }, wasm, ifIndexed) {
  const [fd, name] = ["(local.get 0)", "(local.get 1)"];
  /** Gives an entry's number if `test` holds for one of that name, -1 if for none, and -2 if there is no index to tell. */
  const addFinder = (list, test) =>
    wasm.add(`(func (param i32 i32) (result i32) ${LOCALS}
      ${ifIndexed(list, fd, `${eachNamed(list, fd, name, `(if ${test} (then (return ${get("number")})))`)} (return (i32.const -1))`)}
      (i32.const -2))`);
  const [findHoisted, findLexical] = [addFinder(VARIABLES, `(i32.eqz ${SCOPE_OF_ENTRY})`), addFinder(VARIABLES, SCOPE_OF_ENTRY)];
  const lacks = (finder, ...args) => `(i32.eq (call ${finder} ${args.join(" ")}) (i32.const -1))`;

  find_var.prepend(`(local $found i32)
    (if (i32.ge_s (i32.load offset=${VARIABLES.count} ${fd}) (i32.const ${LEAST_INDEXED})) (then
      (if (i32.ge_s (local.tee $found (call ${findHoisted} ${fd} ${name})) (i32.const 0)) (then (return ${get("found")})))
      (if (i32.eq ${get("found")} (i32.const -1)) (then (return (call ${find_arg} ${fd} ${name}))))))`);
  const findFirst = eachNamed(GLOBALS, fd, name, `(local.set $found ${get("entry")})`);
  find_global_var.prepend(LOCALS + ifIndexed(GLOBALS, fd, `${findFirst} (return ${get("found")})`));
  // Each of these loops is made to start at its end.
  find_lexical_decl.prepend(`(if ${lacks(findLexical, fd, name)} (then (local.set 2 (i32.const -1))))`);
  define_var.insertBefore(
    "block loop local.get 4 local.get 7 i32.eq br_if 1",
    `(if ${lacks(findHoisted, "(local.get 1)", "(local.get 2)")} (then (local.set 4 (local.get 7))))`,
  );
  has_with_scope.insertAfter("i32.load8_u offset=106 i32.const 1 i32.and br_if 1", `(br_if 1 ${lacks(findLexical, fd, WITH_OBJECT)})`);
}

function patchResolving({ resolve_scope_var, js_create_function, is_child_scope }, wasm, ifIndexed) {
  const [fd, name, scope] = ["fd", "name", "scope"].map(get);
  const takeIfInner = `(if (i32.gt_s ${SCOPE_OF_ENTRY} ${get("found")}) (then
    (if (call ${is_child_scope} ${fd} ${scope} ${SCOPE_OF_ENTRY}) (then
      (local.set $found ${SCOPE_OF_ENTRY})
      (i32.store offset=${ANSWER} ${get("index")} ${get("number")})))))`;
  const findInnermost = `(br_if $unindexed (i32.or (i32.eqz ${scope}) (i32.load offset=${HAS_PARAMETER_EXPRESSIONS} ${fd})))
    ${eachNamed(VARIABLES, fd, WITH_OBJECT, "(br $unindexed)")}
    (i32.store offset=${ANSWER} ${get("index")} (i32.const -1))
    ${eachNamed(VARIABLES, fd, name, takeIfInner)}
    (return (i32.add ${get("index")} (i32.const ${ANSWER})))`;
  // A walk through the visible variables begins with a pointer to a number. This leads straight to the one that it would end at.
  const startOfWalk = wasm.add(`(func (param $fd i32) (param $scope i32) (param $name i32) (result i32) ${LOCALS}
    ${ifIndexed(VARIABLES, fd, findInnermost)}
    (i32.add ${at(`(i32.load offset=${SCOPES} ${fd})`, scope, 8)} (i32.const 4)))`);
  const toFirst = "i32.const 3 i32.shl i32.add i32.const 4 i32.add";
  resolve_scope_var.replace(
    `i32.load offset=${SCOPES} local.get 3 ${toFirst} local.set 3`,
    `local.get 3 local.get 2 call ${startOfWalk} local.set 3`,
  );
  resolve_scope_var.replace(
    `i32.load offset=${SCOPES} local.get 3 i32.load offset=12 ${toFirst}`,
    `local.get 3 i32.load offset=12 local.get 2 call ${startOfWalk}`,
  );

  const findFirst = `${[EVAL_OBJECT, ARGUMENTS_EVAL_OBJECT, WITH_OBJECT].map((each) => eachNamed(CAPTURED, fd, each, "(br $unindexed)")).join(" ")}
    (local.set $found (i32.load offset=${CAPTURED.count} ${fd}))
    ${eachNamed(CAPTURED, fd, name, `(local.set $found ${get("number")})`)}`;
  const startOfSearch = wasm.add(`(func (param $fd i32) (param $name i32) (result i32) ${LOCALS}
    ${ifIndexed(CAPTURED, fd, findFirst)}
    ${get("found")})`);
  resolve_scope_var.insertBefore(
    `loop block block block local.get 10 i32.load offset=${CAPTURED.count}`,
    `(local.set 3 (call ${startOfSearch} (local.get 10) (local.get 2)))`,
  );
  // Where it defines each global variable.
  js_create_function.insertBefore(
    "block loop local.get 2 local.get 7 i32.eq br_if 17",
    `(local.set 2 (call ${startOfSearch} (local.get 1) (i32.load offset=${GLOBALS.name} (local.get 13))))`,
  );
}
