// How QuickJS 2025-09-13 lays out its values in 32-bit wasm. heap.test.ts checks it against the real build.

/** A value is 8 bytes: a payload word, then a tag word. Negative tags point at something with a reference count. */
export const VALUE_BYTES = 8;

export const TAG_BIG_INT = -9;
export const TAG_STRING = -7;
export const TAG_ROPE = -6;
export const TAG_OBJECT = -1;
export const TAG_INT = 0;
export const TAG_BOOL = 1;
export const TAG_NULL = 2;
export const TAG_UNDEFINED = 3;
export const TAG_EXCEPTION = 6;
/** Any tag from here on, or below `TAG_BIG_INT`, is the high word of a double, less `FLOAT_ADDEND`. */
export const TAG_FLOAT = 8;
export const FLOAT_ADDEND = 0x7ff80000 - TAG_BIG_INT + 1;

// Byte offsets.
export const STRING_LENGTH = 4;
export const STRING_FLAGS = 8;
export const STRING_DATA = 16;
export const ROPE_LEFT = 16;
export const ROPE_RIGHT = 24;
export const OBJECT_FLAGS = 5;
export const OBJECT_CLASS = 6;
export const RUNTIME_MALLOC_COUNT = 16;
export const RUNTIME_MALLOC_SIZE = 20;
export const RUNTIME_GC_THRESHOLD = 108;
export const RUNTIME_FRAME = 148;
export const RUNTIME_REJECTION_TRACKER = 160;
/** A frame begins with the address of the one before it. */
export const FRAME_FUNCTION = 8;
export const FRAME_ARGUMENTS = 16;
export const FRAME_ARGUMENT_COUNT = 32;
export const FRAME_MODE = 36;

export const MODE_STRICT = 1;
export const CLASS_FUNCTION = 13;
/** Functions in C, bound ones, and those in C with data. */
export const BUILT_IN_CLASSES = [12, 14, 15];

export const OBJECT_IS_CONSTRUCTOR = 1 << 4;
export const OBJECT_IS_HTMLDDA = 1 << 7;
/** What the runtime counts for each allocation, whatever its size. */
export const MALLOC_OVERHEAD = 8;
