// Node does Web Crypto on four threads that the whole process shares, for files, names and decompression too.
// What can take seconds is done on the page's own thread instead. Node's implementation is first asked for a cheap
// version of the same, so that every check and every error is still its own.
import { generateKeyPairSync, type KeyObject, pbkdf2Sync, webcrypto } from "node:crypto";
import { DOMException } from "../webidl/dom-exception.ts";

type Key = webcrypto.CryptoKey;
type Usages = webcrypto.KeyUsage[];
type Pbkdf2 = { name: string; hash: string; salt: Uint8Array; iterations: number };
type Rsa = webcrypto.RsaHashedKeyGenParams;

/** Runs work on the page's thread, in its turn. */
export type OwnThread = <T>(work: () => T) => Promise<T>;

const { subtle } = webcrypto;
const SHORTEST_MODULUS = 512;
/** For a password that was unwrapped or derived. Only Node has its bytes, so the work takes one of the shared threads. */
const MOST_SHARED_ITERATIONS = 100_000;

/** A password's key can never be exported. */
const passwords = new WeakMap<Key, Uint8Array>();

export function rememberPassword(key: Key, material: unknown): void {
  if (key.algorithm.name === "PBKDF2") passwords.set(key, new Uint8Array(material as Uint8Array));
}

/** Gives nothing for an operation that is quick. */
export function runIfSlow(operation: string, args: unknown[], own: OwnThread): Promise<unknown> | undefined {
  const name = String((args[0] as { name?: unknown } | null)?.name).toUpperCase();
  const run = (slow: (...all: never[]) => Promise<unknown>): Promise<unknown> => Reflect.apply(slow, undefined, [own, ...args]);
  if (name === "PBKDF2" && operation.startsWith("derive") && !passwords.has(args[1] as Key)) return void checkBrief(args[0] as Pbkdf2);
  if (name === "PBKDF2" && operation === "deriveBits") return run(deriveBits);
  if (name === "PBKDF2" && operation === "deriveKey") return run(deriveKey);
  return name.startsWith("RSA") && operation === "generateKey" ? run(generateRsaPair) : undefined;
}

function checkBrief({ iterations }: Pbkdf2): void {
  if (iterations > MOST_SHARED_ITERATIONS) throw new DOMException("The iterations are too many for that key.", "OperationError");
}

const once = (algorithm: Pbkdf2): Pbkdf2 => ({ ...algorithm, iterations: Math.min(algorithm.iterations, 1) });

// https://w3c.github.io/webcrypto/#pbkdf2-operations
function pbkdf2({ salt, iterations, hash }: Pbkdf2, password: Key, bytes: number): Uint8Array<ArrayBuffer> {
  if (bytes === 0) return new Uint8Array();
  return new Uint8Array(pbkdf2Sync(passwords.get(password)!, salt, Math.trunc(iterations), bytes, hash));
}

async function deriveBits(own: OwnThread, algorithm: Pbkdf2, password: Key, length: number): Promise<ArrayBuffer> {
  const { byteLength } = await subtle.deriveBits(once(algorithm), password, length);
  return own(() => pbkdf2(algorithm, password, byteLength).buffer);
}

async function deriveKey(
  own: OwnThread,
  algorithm: Pbkdf2,
  password: Key,
  kind: webcrypto.AesDerivedKeyParams,
  extractable: boolean,
  usages: Usages,
) {
  const sample = await subtle.deriveKey(once(algorithm), password, kind, extractable, usages);
  const bytes = await own(() => pbkdf2(algorithm, password, Math.ceil((sample.algorithm as webcrypto.AesKeyAlgorithm).length / 8)));
  return subtle.importKey("raw", bytes, kind, extractable, usages);
}

async function generateRsaPair(own: OwnThread, algorithm: Rsa, extractable: boolean, usages: Usages): Promise<webcrypto.CryptoKeyPair> {
  const modulusLength = Math.trunc(algorithm.modulusLength);
  const sample = await subtle.generateKey({ ...algorithm, modulusLength: Math.min(modulusLength, SHORTEST_MODULUS) }, extractable, usages);
  const publicExponent = algorithm.publicExponent.reduce((sum, byte) => sum * 256 + byte, 0);
  const { publicKey, privateKey } = await own(() => generateKeyPairSync("rsa", { modulusLength, publicExponent }));
  const like = (key: Key, type: "spki" | "pkcs8", made: KeyObject): Promise<Key> =>
    subtle.importKey(type, made.export({ type, format: "der" }), algorithm, key.extractable, key.usages);
  return { publicKey: await like(sample.publicKey, "spki", publicKey), privateKey: await like(sample.privateKey, "pkcs8", privateKey) };
}
