// Most of what a script allocates is small, and freed at once. The C library would join each such block to its neighbours, and
// part it again for the next request. This keeps a few blocks of each size as they are.

/** The module's own data begins at 1,024. A list's head is at this address plus half of its blocks' size. */
const HEADS = 768;
const MOST_BYTES = 248;
/** A kept block cannot serve a request of another size. */
const MOST_KEPT = 64;

/** A kept block holds the next one's address, and the length of the list from itself on. */
export function keepSmallBlocks({ malloc, free }, wasm) {
  const [general, release] = [malloc, free].map(({ text }) => wasm.add(`${text})`));
  malloc.rewrite(`(func (param $bytes i32) (result i32) (local $list i32) (local $block i32)
    (block $general
      (br_if $general (i32.gt_u (local.get $bytes) (i32.const ${MOST_BYTES - 4})))
      ;; A block has a word before it, is a multiple of 8 long, and 16 at least.
      (local.set $list (i32.shr_u (i32.and (i32.add (local.get $bytes) (i32.const 11)) (i32.const -8)) (i32.const 1)))
      (local.set $list (select (i32.const 8) (local.get $list) (i32.lt_u (local.get $list) (i32.const 8))))
      (br_if $general (i32.eqz (local.tee $block (i32.load offset=${HEADS} (local.get $list)))))
      (i32.store offset=${HEADS} (local.get $list) (i32.load (local.get $block)))
      (return (local.get $block)))
    (call ${general} (local.get $bytes)))`);
  free.rewrite(`(func (param $block i32) (local $list i32) (local $next i32) (local $count i32)
    (if (i32.eqz (local.get $block)) (then (return)))
    (block $general
      (local.set $list (i32.shr_u (i32.and (i32.load (i32.sub (local.get $block) (i32.const 4))) (i32.const -8)) (i32.const 1)))
      (br_if $general (i32.gt_u (local.get $list) (i32.const ${MOST_BYTES / 2})))
      (local.set $count (i32.load offset=4 (local.tee $next (i32.load offset=${HEADS} (local.get $list)))))
      (br_if $general (i32.ge_u (local.get $count) (i32.const ${MOST_KEPT})))
      (i32.store (local.get $block) (local.get $next))
      (i32.store offset=4 (local.get $block) (i32.add (local.get $count) (i32.const 1)))
      (i32.store offset=${HEADS} (local.get $list) (local.get $block))
      (return))
    (call ${release} (local.get $block)))`);
}
