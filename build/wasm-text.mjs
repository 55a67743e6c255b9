// Edits a WebAssembly module as text. Whatever is looked for must be there exactly once, so a patch never lands in the wrong place.
import loadWabt from "wabt";
import { bodiesOf, withBodies } from "./wasm-binary.mjs";
import { inlineCalls } from "./wasm-inlining.mjs";

const FIELD_START = /\n {2}(?=\()/;
const COMMENT = /;;.*|\(;[^;]*;\)/g;

const normalized = (text) => ` ${text.replace(COMMENT, "").trim().replace(/\s+/g, " ")} `;

function only(items, what) {
  if (items.length !== 1) throw new Error(`Expected exactly one ${what}, and found ${items.length}.`);
  return items[0];
}

/** In a template it stands for its index, as in `call ${found}`. */
class WasmFunction {
  #text;
  inlinedCalls = [];

  constructor(index, text) {
    this.index = index;
    this.#text = text;
  }

  /** Without the closing parenthesis. */
  get text() {
    return this.#text;
  }

  toString() {
    return String(this.index);
  }

  replace(instructions, replacement) {
    const [before, ...rest] = this.#text.split(normalized(instructions));
    this.#text = before + normalized(replacement) + only(rest, `"${instructions}" in function ${this}`);
  }

  insertBefore(instructions, added) {
    this.replace(instructions, `${added}\n${instructions}`);
  }

  insertAfter(instructions, added) {
    this.replace(instructions, `${instructions}\n${added}`);
  }

  /** Declares further locals, such as `(local $count i32)`, and optionally adds instructions before all others. */
  prepend(text) {
    const [head] = /^ \(func(?: \((?:type|param|result|local) [^)]*\))*/.exec(this.#text);
    this.#text = head + normalized(text) + this.#text.slice(head.length + 1);
  }

  /** Takes the calls' places among all of this function's, from 0. It works on one that is too large to be changed as text. */
  inlineCalls(places) {
    this.inlinedCalls = places;
  }

  /** Takes the whole new function, `(func …)`. */
  rewrite(text) {
    this.#text = normalized(text.trim().slice(0, -1));
  }
}

export class WasmText {
  #wabt;
  #fields = [];
  #functions = [];
  #importCount;
  #originalBytes;
  #originalTexts;

  static async read(bytes) {
    return new WasmText(await loadWabt(), bytes, (await loadWabt()).readWasm(bytes, {}).toText({}));
  }

  constructor(wabt, bytes, text) {
    this.#originalBytes = bytes;
    this.#wabt = wabt;
    const fields = text.trim().slice(0, -1).split(FIELD_START).slice(1);
    this.#importCount = fields.filter((field) => /^\(import .*\(func /.test(field)).length;
    for (const field of fields) {
      if (field.startsWith("(func ")) this.add(field);
      else this.#fields.push(field);
    }
    this.#originalTexts = this.#functions.map((each) => each.text);
    this.data = this.#readData();
  }

  /** The one function that holds all of these runs of instructions. */
  holding(...runs) {
    const matches = runs.map(normalized).reduce((left, run) => left.filter(({ text }) => text.includes(run)), this.#functions);
    return only(matches, `function with "${runs.join('" and "')}"`);
  }

  /** The instruction that gives a C string's address. */
  string(text) {
    return `i32.const ${only(this.addressesOf(text), `string "${text}"`)}`;
  }

  /** A linker lets a string be the end of a longer one. */
  addressesOf(text) {
    const found = [];
    for (let at = 0; (at = this.data.indexOf(`${text}\0`, at + 1)) >= 0;) found.push(at);
    return found;
  }

  exported(name) {
    return this.#function(this.#field(`(export "${name}" `).match(/\(func (\d+)/)[1]);
  }

  /** An imported function's index. */
  imported(name) {
    return this.#fields.filter((field) => /^\(import .*\(func /.test(field)).findIndex((field) => field.includes(` "${name}" (func`));
  }

  /** The function that a C function pointer stands for. */
  pointedAt(pointer) {
    const [, first, list] = this.#field("(elem (;0;)").match(/i32.const (\d+)\) func ([\d ]+)/);
    return this.#function(list.split(" ")[pointer - first]);
  }

  /** Takes a whole function, `(func …)`. */
  add(text) {
    const added = new WasmFunction(this.#importCount + this.#functions.length, "");
    added.rewrite(text);
    this.#functions.push(added);
    return added;
  }

  addField(text) {
    this.#fields.push(text);
  }

  /** Gives a C function pointer to a function. */
  pointerTo(target) {
    const table = this.#field("(table ");
    const size = Number(table.match(/(\d+) funcref/)[1]);
    this.#fields[this.#fields.indexOf(table)] = `(table ${size + 1} funcref)`;
    this.addField(`(elem (i32.const ${size}) func ${target})`);
    return size;
  }

  /** Only the changed functions are assembled, since wabt overflows its stack on one as deeply nested as an interpreter. */
  toBytes() {
    const functions = this.#functions.map(({ text }, at) => (text === this.#originalTexts[at] ? text.match(/.*?\(type \d+\)/)[0] : text));
    const text = `(module ${[...this.#fields, ...functions.map((each) => `${each})`)].join("\n")})`;
    const assembled = this.#wabt.parseWat("patched.wat", text).toBinary({}).buffer;
    const originals = bodiesOf(this.#originalBytes);
    const bodies = bodiesOf(assembled).map((body, at) => (this.#functions[at].text === this.#originalTexts[at] ? originals[at] : body));
    const bytes = inlineCalls(
      withBodies(assembled, bodies),
      this.#importCount,
      this.#functions.map((each) => each.inlinedCalls),
    );
    // It throws, and says why, if a patch has made the module invalid.
    void new WebAssembly.Module(bytes);
    return bytes;
  }

  #field(start) {
    return only(
      this.#fields.filter((field) => field.startsWith(start)),
      start,
    );
  }

  #function(index) {
    return this.#functions[index - this.#importCount];
  }

  #readData() {
    const segments = this.#fields.map((field) => /^\(data .*?\(i32.const (\d+)\) "(.*)"\)$/.exec(field)).filter(Boolean);
    const data = Buffer.alloc(Math.max(...segments.map(([, start, text]) => Number(start) + text.length)));
    const unescape = (text) => text.replace(/\\(..)/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
    for (const [, start, text] of segments) data.write(unescape(text), Number(start), "latin1");
    return data;
  }
}
