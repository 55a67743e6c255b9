// Reads the stack of running functions, for the `caller` and `arguments` that a function has in a browser.
// https://github.com/claudepache/es-legacy-function-reflection
import type { Heap, Slot } from "./heap.ts";
import * as layout from "./layout.ts";

const wordAt = ({ words }: Heap, address: number): number => words[address >> 2];

/** The innermost call of the function. 0 if it is not running. */
function frameOf(heap: Heap, callee: Slot): number {
  if (heap.tag(callee) !== layout.TAG_OBJECT) return 0;
  let frame = wordAt(heap, heap.runtime + layout.RUNTIME_FRAME);
  while (frame !== 0 && wordAt(heap, frame + layout.FRAME_FUNCTION) !== heap.payload(callee)) frame = wordAt(heap, frame);
  return frame !== 0 && isSloppy(heap, frame) ? frame : 0;
}

function classIn(heap: Heap, frame: number): number {
  const callee = frame + layout.FRAME_FUNCTION;
  return heap.tag(callee) === layout.TAG_OBJECT ? heap.bytes.readUInt16LE(heap.payload(callee) + layout.OBJECT_CLASS) : 0;
}

/** Nothing is told of any other, and all of Lectern's own code in the sandbox is strict. */
const isSloppy = (heap: Heap, frame: number): boolean =>
  classIn(heap, frame) === layout.CLASS_FUNCTION && (wordAt(heap, frame + layout.FRAME_MODE) & layout.MODE_STRICT) === 0;

/** Built-ins such as `apply` are passed over. 0 if there is none. */
export function callerOf(heap: Heap, callee: Slot): Slot {
  let frame = frameOf(heap, callee);
  if (frame === 0) return 0;
  do frame = wordAt(heap, frame);
  while (frame !== 0 && layout.BUILT_IN_CLASSES.includes(classIn(heap, frame)));
  return frame !== 0 && isSloppy(heap, frame) ? frame + layout.FRAME_FUNCTION : 0;
}

/** Null if the function is not running. */
export function argumentsOf(heap: Heap, callee: Slot): Slot[] | null {
  const frame = frameOf(heap, callee);
  if (frame === 0) return null;
  const [first, length] = [layout.FRAME_ARGUMENTS, layout.FRAME_ARGUMENT_COUNT].map((offset) => wordAt(heap, frame + offset));
  return Array.from({ length }, (_, at) => first + at * layout.VALUE_BYTES);
}
