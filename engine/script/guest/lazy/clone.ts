// The guest's half of structured cloning. A value becomes JSON in which every object is an array that starts with its kind.
// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal
import { isArrayBuffer } from "../helpers.ts";
import { defineValue, global, type Dictionary, type NativeLookup } from "../intrinsics.ts";

type Encoded = string | number | boolean | null | [kind: string, ...rest: unknown[]];

const ERROR_NAMES = ["Error", "EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError"];
const BOXES = ["Boolean", "Number", "String", "BigInt"];

function refuse(what: string): never {
  throw new (global.DOMException as new (message: string, name: string) => Error)(`${what} could not be cloned.`, "DataCloneError");
}

const constructorNamed = (name: unknown): new (...args: unknown[]) => Dictionary => global[name as string] as never;

class Encoder {
  readonly attachments: unknown[] = [];
  private readonly ids = new Map<unknown, number>();
  private readonly isPlatformObject: (value: unknown) => boolean;

  constructor(isPlatformObject: (value: unknown) => boolean) {
    this.isPlatformObject = isPlatformObject;
  }

  encode(value: unknown): Encoded {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number") return Object.is(value, -0) ? ["number", "-0"] : Number.isFinite(value) ? value : ["number", `${value}`];
    if (typeof value === "bigint") return ["bigint", `${value}`];
    if (value === undefined) return ["undefined"];
    if (typeof value !== "object") refuse(`A ${typeof value}`);
    const id = this.ids.get(value);
    if (id !== undefined) return ["seen", id];
    this.ids.set(value, this.ids.size);
    return this.encodeObject(value);
  }

  private encodeObject(value: object): Encoded {
    if (Array.isArray(value)) return ["Array", value.length, this.encodeProperties(value)];
    if (Object.getPrototypeOf(value) === Object.prototype) return ["Object", this.encodeProperties(value)];
    if (this.isPlatformObject(value)) return ["attached", this.attach(value)];
    if (isArrayBuffer(value)) return value.detached ? refuse("A detached buffer") : ["ArrayBuffer", this.attach(value)];
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (ArrayBuffer.isView(value))
      return ["view", kind, this.encode(value.buffer), value.byteOffset, (value as Uint8Array).length ?? value.byteLength];
    if (BOXES.includes(kind)) return ["box", this.encode(value.valueOf())];
    if (kind === "Date") return ["Date", this.encode((value as Date).getTime())];
    if (kind === "RegExp") return ["RegExp", (value as RegExp).source, (value as RegExp).flags];
    if (kind === "Map") return ["Map", [...(value as Map<unknown, unknown>)].map((pair) => pair.map((each) => this.encode(each)))];
    if (kind === "Set") return ["Set", [...(value as Set<unknown>)].map((each) => this.encode(each))];
    if (kind === "Error") return this.encodeError(value as Error);
    return /^(?:Promise|WebAssembly\.\w+|Weak\w+|Symbol|\w*Stream|\w*Generator|\w* ?Iterator)$/.test(kind)
      ? refuse(`A ${kind}`)
      : ["Object", this.encodeProperties(value)];
  }

  private encodeError(error: Error): Encoded {
    const own = ["message", "stack", "cause"].filter((key) => Object.hasOwn(error, key));
    return ["Error", ERROR_NAMES.includes(error.name) ? error.name : "Error", this.encodeProperties(error, own)];
  }

  /** Keys and values by turns. */
  private encodeProperties(object: object, keys = Object.keys(object)): Encoded[] {
    const flat: Encoded[] = [];
    for (const key of keys) flat.push(key, this.encode((object as Dictionary)[key]));
    return flat;
  }

  private attach(value: unknown): number {
    const known = this.attachments.indexOf(value);
    return known < 0 ? this.attachments.push(value) - 1 : known;
  }
}

class Decoder {
  private readonly seen: unknown[] = [];
  private readonly attachments: unknown[];

  constructor(attachments: unknown[]) {
    this.attachments = attachments;
  }

  decode(encoded: unknown): unknown {
    if (!Array.isArray(encoded)) return encoded;
    const [kind, first] = encoded;
    if (kind === "undefined") return undefined;
    if (kind === "number" || kind === "bigint") return kind === "number" ? Number(first) : BigInt(first);
    if (kind === "seen") return this.seen[first];
    // The id is taken before the parts are read, in the encoder's order.
    const id = this.seen.push(undefined) - 1;
    const object = (this.seen[id] = this.create(encoded));
    if (kind === "Map") for (const [key, value] of first) (object as Map<unknown, unknown>).set(this.decode(key), this.decode(value));
    else if (kind === "Set") for (const value of first) (object as Set<unknown>).add(this.decode(value));
    else if (kind === "Object" || kind === "Array" || kind === "Error") this.fill(object as Dictionary, encoded.at(-1), kind !== "Error");
    return object;
  }

  private create([kind, first, second, ...rest]: unknown[]): unknown {
    switch (kind) {
      case "attached":
        return this.attachments[first as number];
      case "ArrayBuffer":
        return (this.attachments[first as number] as Uint8Array).buffer;
      case "view":
        return new (constructorNamed(first))(this.decode(second), ...rest);
      case "box":
        return Object(this.decode(first));
      case "Date":
        return new Date(this.decode(first) as number);
      case "RegExp":
        return new RegExp(first as string, second as string);
      case "Array":
        return Object.assign([], { length: first });
      default:
        return new (constructorNamed(kind === "Error" ? first : kind))();
    }
  }

  private fill(object: Dictionary, flat: unknown[], isEnumerable: boolean): void {
    for (let index = 0; index < flat.length; index += 2) {
      const [key, value] = [flat[index] as string, this.decode(flat[index + 1])];
      if (isEnumerable && key !== "__proto__") object[key] = value;
      else defineValue(object, key, value, isEnumerable);
    }
  }
}

export function install(native: NativeLookup): Dictionary {
  const isPlatformObject = native<(value: unknown) => boolean>("isPlatformObject");
  return {
    /** Gives the JSON, how many attachments are to be moved, and the attachments. */
    serialize(value: unknown, transfer: unknown[]): unknown[] {
      const moved = transfer.filter((each) => !isArrayBuffer(each));
      if (new Set(transfer).size < transfer.length || !moved.every(isPlatformObject)) refuse("Something in the transfer list");
      const encoder = new Encoder(isPlatformObject);
      encoder.attachments.push(...moved);
      const json = JSON.stringify(encoder.encode(value));
      const detached = new Map(transfer.filter(isArrayBuffer).map((buffer): [unknown, unknown] => [buffer, buffer.transfer()]));
      return [json, moved.length, ...encoder.attachments.map((each) => detached.get(each) ?? each)];
    },
    deserialize: (json: string, attachments: unknown[]): unknown => new Decoder(attachments).decode(JSON.parse(json)),
  };
}
