// https://github.com/tc39/proposal-regexp-legacy-features
import { defineProperty, defineValue, uncurry } from "./intrinsics.ts";

const NativeRegExp = RegExp;
const nativeExec = uncurry(RegExp.prototype.exec);

let isKept = false;

/** From now on, `RegExp.$1` and the like follow the last match. */
export function keepRegExpState(): void {
  if (isKept) return;
  isKept = true;
  let last = Object.assign([""], { index: 0, input: "" }) as RegExpExecArray;
  defineValue(NativeRegExp.prototype, "exec", function exec(this: RegExp, text: string) {
    const match = nativeExec(this, text);
    // A copy, since callers take their result apart.
    if (match) last = Object.assign(match.slice(), { index: match.index, input: match.input }) as RegExpExecArray;
    return match;
  });
  const parts: Record<string, () => string | undefined> = {
    "input $_": () => last.input,
    "lastMatch $&": () => last[0],
    "lastParen $+": () => (last.length > 1 ? last.at(-1) : ""),
    "leftContext $`": () => last.input.slice(0, last.index),
    "rightContext $'": () => last.input.slice(last.index + last[0].length),
  };
  for (let group = 1; group <= 9; group++) parts[`$${group}`] = () => last[group];
  for (const names in parts) {
    for (const name of names.split(" "))
      defineProperty(NativeRegExp, name, { get: () => parts[names]() ?? "", set() {}, configurable: true });
  }
}
