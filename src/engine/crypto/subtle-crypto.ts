// https://w3c.github.io/webcrypto/#subtlecrypto-interface
// The host's own implementation does the work. This carries values across, and bounds what a page may ask for.
import { webcrypto } from "node:crypto";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

type Operation = Exclude<keyof webcrypto.SubtleCrypto, symbol>;

const BYTE_PARAMETERS = ["iv", "counter", "salt", "info", "label", "additionalData", "publicExponent"];
const PLAIN_PARAMETERS = ["name", "length", "namedCurve", "saltLength", "tagLength", "iterations", "modulusLength", "public"];
/** The work runs on threads that the whole process shares, and cannot be interrupted. */
const MOST: Readonly<Record<string, number>> = { iterations: 1_000_000, modulusLength: 4096, length: 4096 };
const HOLD_MS = 5000;

export class CryptoKey extends PlatformObject {
  readonly hostKey: webcrypto.CryptoKey;
  readonly type: string;
  readonly extractable: boolean;
  readonly algorithm: object;
  readonly usages: readonly string[];

  constructor(key: webcrypto.CryptoKey) {
    super();
    this.hostKey = key;
    this.type = key.type;
    this.extractable = key.extractable;
    this.algorithm = { ...key.algorithm };
    this.usages = Object.freeze([...key.usages]);
  }

  structuredCopy(): CryptoKey {
    return new CryptoKey(this.hostKey);
  }
}

export class SubtleCrypto extends PlatformObject {
  /** A page's operations run one at a time. */
  private last: Promise<unknown> = Promise.resolve();

  readonly digest = this.operation("digest");
  readonly encrypt = this.operation("encrypt");
  readonly decrypt = this.operation("decrypt");
  readonly sign = this.operation("sign");
  readonly verify = this.operation("verify");
  readonly generateKey = this.operation("generateKey");
  readonly deriveKey = this.operation("deriveKey");
  readonly deriveBits = this.operation("deriveBits");
  readonly importKey = this.operation("importKey");
  readonly exportKey = this.operation("exportKey");
  readonly wrapKey = this.operation("wrapKey");
  readonly unwrapKey = this.operation("unwrapKey");

  private operation(name: Operation): (...args: unknown[]) => Promise<unknown> {
    return (...args) => {
      const scope = currentScope();
      const converted = args.map((each) => (typeof each === "number" ? bounded("length", each) : toHost(each)));
      const hold = scope.page.loop.hold(HOLD_MS);
      const run = (): unknown => scope.isActive && Reflect.apply(webcrypto.subtle[name], webcrypto.subtle, converted);
      const result = this.last.then(run).then(toPage, rethrowForPage).finally(hold.release);
      this.last = result.catch(() => {});
      return result;
    };
  }
}

function bounded(name: string, value: unknown): unknown {
  if (Number(value) > (MOST[name] ?? Infinity)) throw new DOMException(`The ${name} is too large.`, "OperationError");
  return value;
}

/** Only an algorithm arrives as the page's own object. */
function toHost(value: unknown): unknown {
  if (value instanceof CryptoKey) return value.hostKey;
  if (!(value instanceof GuestValue)) return value;
  const algorithm: Record<string, unknown> = {};
  for (const name of [...PLAIN_PARAMETERS, ...BYTE_PARAMETERS, "hash"]) {
    const member = value.get(name);
    if (!(member instanceof GuestValue)) algorithm[name] = bounded(name, toHost(member));
    else algorithm[name] = name === "hash" ? String(member.get("name")) : member.convert("BufferSource");
  }
  return algorithm;
}

function toPage(result: unknown): unknown {
  if (typeof result !== "object" || !result || result instanceof ArrayBuffer) return result;
  if ("usages" in result) return new CryptoKey(result as webcrypto.CryptoKey);
  return Object.fromEntries(Object.entries(result).map(([name, value]) => [name, /^p\w+Key$/.test(name) ? toPage(value) : value]));
}

function rethrowForPage(error: Error): never {
  throw error instanceof TypeError ? error : new DOMException(error.message, error.name);
}
