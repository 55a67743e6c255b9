// https://tc39.es/proposal-arraybuffer-base64/spec/
import { getterOf, isObject, toStringTag, type Dictionary } from "../intrinsics.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ALPHABETS: Record<string, string> = { base64: `${LETTERS}+/`, base64url: `${LETTERS}-_` };
const WHITESPACE = "\t\n\f\r ";
const Bytes = Uint8Array;
const typeNameOf = getterOf<string | undefined>(Object.getPrototypeOf(Bytes.prototype), toStringTag);

/** `bytes` are those that came before the fault, if there is one. */
interface Decoded {
  read: number;
  bytes: number[];
  isFaulty: boolean;
}

function checkedBytes(value: unknown): Uint8Array {
  if (typeNameOf(value) !== "Uint8Array") throw new TypeError("The receiver is not a Uint8Array.");
  return value as Uint8Array;
}

function checkedText(value: unknown): string {
  if (typeof value !== "string") throw new TypeError("The input is not a string.");
  return value;
}

/** The first that is allowed is the default. */
function choiceIn(options: unknown, name: string, allowed: string[]): string {
  if (options !== undefined && !isObject(options)) throw new TypeError("The options are not an object.");
  const { [name]: choice = allowed[0] } = options ?? {};
  if (!allowed.includes(choice as string)) throw new TypeError(`The ${name} must be one of ${allowed.join(", ")}.`);
  return choice as string;
}

const alphabetIn = (options: unknown): string => ALPHABETS[choiceIn(options, "alphabet", Object.keys(ALPHABETS))];

// https://tc39.es/proposal-arraybuffer-base64/spec/#sec-frombase64
function decodeBase64(text: string, options: unknown, room: number): Decoded {
  const alphabet = alphabetIn(options);
  const lastChunk = choiceIn(options, "lastChunkHandling", ["loose", "strict", "stop-before-partial"]);
  const bytes: number[] = [];
  let [read, bits, count] = [0, 0, 0];
  const stop = (isFaulty: boolean): Decoded => ({ read, bytes, isFaulty });
  const addChunk = (): void => {
    for (let at = 1; at < count; at++) bytes.push((bits >> (count * 6 - at * 8)) & 255);
  };

  let index = 0;
  for (; index < text.length && text[index] !== "=" && bytes.length < room; index++) {
    const digit = alphabet.indexOf(text[index]);
    if (digit < 0 && WHITESPACE.includes(text[index])) continue;
    if (digit < 0 || count > room - bytes.length) return stop(digit < 0);
    bits = (bits << 6) | digit;
    if (++count < 4) continue;
    addChunk();
    [read, bits, count] = [index + 1, 0, 0];
  }
  if (bytes.length === room) return stop(false);

  const padding = text.slice(index).replace(/[\t\n\f\r ]/g, "");
  const isPadded = count > 1 && padding === "=".repeat(4 - count);
  const isPartial = padding === "" ? count > 0 : count === 2 && padding === "=";
  if (isPartial && lastChunk === "stop-before-partial") return stop(false);
  if (padding === "" ? count === 1 || (isPartial && lastChunk === "strict") : !isPadded) return stop(true);
  if (lastChunk === "strict" && (bits & (count === 2 ? 15 : 3)) !== 0) return stop(true);
  addChunk();
  read = text.length;
  return stop(false);
}

// https://tc39.es/proposal-arraybuffer-base64/spec/#sec-fromhex
function decodeHex(text: string, room: number): Decoded {
  const length = text.length % 2 ? 0 : Math.min(/^[\da-f]*/i.exec(text)![0].length >> 1, room);
  const bytes = Array.from({ length }, (_, at) => parseInt(text.slice(at * 2, at * 2 + 2), 16));
  return { read: length * 2, bytes, isFaulty: text.length % 2 === 1 || length < Math.min(text.length / 2, room) };
}

function written(target: Uint8Array, { read, bytes, isFaulty }: Decoded): { read: number; written: number } {
  target.set(bytes);
  if (isFaulty) throw new SyntaxError("The string is not encoded correctly.");
  return { read, written: bytes.length };
}

function created(decoded: Decoded): Uint8Array {
  const target = new Bytes(decoded.bytes.length);
  written(target, decoded);
  return target;
}

function encodeBase64(bytes: Uint8Array, options: unknown): string {
  const alphabet = alphabetIn(options);
  const omitsPadding = (options as Dictionary | undefined)?.omitPadding;
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 3) {
    const bits = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
    chunks.push(alphabet[bits >> 18] + alphabet[(bits >> 12) & 63] + alphabet[(bits >> 6) & 63] + alphabet[bits & 63]);
  }
  const text = chunks.join("").slice(0, Math.ceil((bytes.length * 4) / 3));
  return omitsPadding ? text : text.padEnd(chunks.length * 4, "=");
}

export function install(): Dictionary {
  return {
    "Uint8Array.fromBase64": (text: unknown, options: unknown) => created(decodeBase64(checkedText(text), options, Infinity)),
    "Uint8Array.fromHex": (text: unknown) => created(decodeHex(checkedText(text), Infinity)),
    "Uint8Array.setFromBase64"(this: Uint8Array, text: unknown, options: unknown) {
      return written(checkedBytes(this), decodeBase64(checkedText(text), options, this.length));
    },
    "Uint8Array.setFromHex"(this: Uint8Array, text: unknown) {
      return written(checkedBytes(this), decodeHex(checkedText(text), this.length));
    },
    "Uint8Array.toBase64"(options: unknown) {
      return encodeBase64(checkedBytes(this), options);
    },
    "Uint8Array.toHex"() {
      return Array.from(checkedBytes(this), (byte) => byte.toString(16).padStart(2, "0")).join("");
    },
  };
}
