import { GuestValue } from "./guest-value.ts";

export interface WritableView {
  byteLength: number;
  /** Copies bytes into the start of the page's own array. */
  fill(bytes: Uint8Array): void;
}

/** For the few members that write into a typed array. They take it as `any`, since a BufferSource arrives as a copy. */
export function writableView(
  value: unknown,
  kinds: RegExp,
  mismatch: unknown = new TypeError("The array is of the wrong type."),
): WritableView {
  if (!(value instanceof GuestValue)) throw new TypeError("The value is not a typed array.");
  const { scope } = value;
  if (!kinds.test(String(scope.agent.callHelper(scope, "kindOfView", value)))) throw mismatch;
  return { byteLength: Number(value.get("byteLength")), fill: (bytes) => scope.agent.callHelper(scope, "fillView", value, bytes) };
}
