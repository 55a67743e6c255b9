// https://w3c.github.io/webcrypto/#subtlecrypto-interface
// The host's own implementation does the work. This carries values across, and bounds what a page may ask for.
import { webcrypto } from "node:crypto";
import type { Page } from "../page/page.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { GuestValue } from "../webidl/guest-value.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { rememberPassword, runIfSlow } from "./slow-operations.ts";

type Operation = Exclude<keyof webcrypto.SubtleCrypto, symbol>;

const BYTE_PARAMETERS = ["iv", "counter", "salt", "info", "label", "additionalData", "publicExponent"];
const PLAIN_PARAMETERS = ["name", "length", "namedCurve", "saltLength", "tagLength", "iterations", "modulusLength", "public"];
/** The work cannot be interrupted. */
const MOST: Readonly<Record<string, number>> = { iterations: 1_000_000, modulusLength: 4096, length: 4096 };
/** An RSA key of 8,192 bits fits. The time that one signature takes grows with the cube of this. */
const MOST_PRIVATE_KEY_BYTES = 5000;
const PRIVATE_KEY_BYTES_PER_BIT = 0.6;
const HOLD_MS = 5000;

/** A page's operations run one at a time, however many frames and workers it has. */
const lastOperations = new WeakMap<Page, Promise<unknown>>();
/** A key's bytes lie where V8 does not count them. As many are kept here, for the page's budget to see. */
const ballast = new WeakMap<webcrypto.CryptoKey, Uint8Array>();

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
      const { page } = scope;
      const hold = page.loop.hold(HOLD_MS);
      const last = lastOperations.get(page) ?? Promise.resolve();
      const run = (): unknown => scope.isActive && perform(page, name, converted);
      const result = last
        .then(run)
        .then((made) => toPage(made, /^(import|unwrap)Key$/.test(name) ? converted[1] : undefined), rethrowForPage)
        .finally(hold.release);
      lastOperations.set(
        page,
        result.catch(() => {}),
      );
      return result;
    };
  }
}

async function perform(page: Page, name: Operation, args: unknown[]): Promise<unknown> {
  const result = await (runIfSlow(name, args, (work) => inTask(page, work)) ??
    Reflect.apply(webcrypto.subtle[name], webcrypto.subtle, args));
  if (name === "importKey") rememberPassword(result, args[1]);
  return result;
}

/** A task counts towards the page's share of the processor. This one has no owner that could end, since later operations wait for it. */
function inTask<T>(page: Page, work: () => T): Promise<T> {
  const attempt = async (): Promise<T> => work();
  return new Promise((resolve) => page.loop.queueTask({ isActive: true }, () => resolve(attempt())));
}

/** Node shows nothing of a key that may not be exported, so its size is told from what it was made of, or else from its algorithm. */
function sizeOf({ algorithm }: webcrypto.CryptoKey, material: unknown): number {
  if (ArrayBuffer.isView(material)) return material.byteLength;
  if (material) return Math.ceil((Object.values(material).join("").length * 3) / 4);
  const { length = 0, modulusLength = 0 } = algorithm as { length?: number; modulusLength?: number };
  return Math.ceil(length / 8 + modulusLength * PRIVATE_KEY_BYTES_PER_BIT);
}

function admitKey(key: webcrypto.CryptoKey, material: unknown): CryptoKey {
  const bytes = sizeOf(key, material);
  if (key.type === "private" && bytes > MOST_PRIVATE_KEY_BYTES) throw new DOMException("The key is too large.", "OperationError");
  ballast.set(key, new Uint8Array(bytes));
  return new CryptoKey(key);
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

function toPage(result: unknown, keyMaterial?: unknown): unknown {
  if (typeof result !== "object" || !result || result instanceof ArrayBuffer) return result;
  if ("usages" in result) return admitKey(result as webcrypto.CryptoKey, keyMaterial);
  return Object.fromEntries(Object.entries(result).map(([name, value]) => [name, /^p\w+Key$/.test(name) ? toPage(value) : value]));
}

function rethrowForPage(error: Error): never {
  throw error instanceof TypeError ? error : new DOMException(error.message, error.name);
}
