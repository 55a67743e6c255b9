import { createHmac, createPublicKey, generateKeyPairSync, pbkdf2Sync, verify } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { expect, test } from "vitest";
import { expectResult, openWith } from "../scripted-page.mjs";

const PASSWORD = `const { subtle } = crypto, bytes = (text) => new TextEncoder().encode(text), list = (buffer) => [...new Uint8Array(buffer)];
  const password = await subtle.importKey("raw", bytes("horse"), "PBKDF2", false, ["deriveBits", "deriveKey"]);
  const pbkdf2 = { name: "pbkdf2", hash: { name: "sha-256" }, salt: bytes("salt"), iterations: 1000 };`;
const derived = (length) => pbkdf2Sync("horse", "salt", 1000, length, "sha256");
const RSA = `{ name: "RSASSA-PKCS1-v1_5", hash: "SHA-256", modulusLength: 1024, publicExponent: new Uint8Array([1, 0, 1]) }`;

function oversizedKey() {
  const key = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ format: "jwk" });
  return JSON.stringify({ ...key, dp: Buffer.alloc(100_000, 1).toString("base64url") });
}

test.each([
  ["derived bits", "", `${PASSWORD} return list(await subtle.deriveBits(pbkdf2, password, 320))`, [...derived(40)]],
  [
    "a derived key",
    "",
    `${PASSWORD} const key = await subtle.deriveKey(pbkdf2, password, { name: "AES-GCM", length: 128 }, true, ["encrypt"]);
     return [key.algorithm, key.usages, list(await subtle.exportKey("raw", key))]`,
    [{ name: "AES-GCM", length: 128 }, ["encrypt"], [...derived(16)]],
  ],
  [
    "a derived key whose length its hash decides",
    "",
    `${PASSWORD} const key = await subtle.deriveKey(pbkdf2, password, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
     return list(await subtle.sign("HMAC", key, bytes("text")))`,
    [...createHmac("sha256", derived(64)).update("text").digest()],
  ],
  [
    "derivations that are wrong",
    "",
    `${PASSWORD} const other = await subtle.importKey("raw", bytes("horse"), "PBKDF2", false, ["deriveKey"]);
     const attempts = [[{ ...pbkdf2, iterations: 0 }, password, 8], [pbkdf2, password, 7], [pbkdf2, other, 8], [{ ...pbkdf2, hash: "MD5" }, password, 8]];
     return Promise.all(attempts.map((args) => subtle.deriveBits(...args).catch((error) => error.name)))`,
    ["OperationError", "OperationError", "InvalidAccessError", "NotSupportedError"],
  ],
  [
    "a private key that would take minutes to sign with",
    "",
    `return crypto.subtle.importKey("jwk", ${oversizedKey()}, ${RSA}, false, ["sign"]).catch((error) => error.name)`,
    // Newer versions of Node refuse the key themselves, since its numbers do not agree.
    expect.stringMatching(/^(Operation|Data)Error$/),
  ],
])("%s", expectResult);

test("a generated RSA pair is of the size and for the uses that were asked for", async () => {
  const { logged } = await openWith(
    "",
    `crypto.subtle.generateKey(${RSA}, false, ["sign", "verify"]).then(async ({ publicKey, privateKey }) => log({
      facts: [publicKey, privateKey].map(({ extractable, usages, algorithm }) => [extractable, usages, algorithm.modulusLength]),
      key: await crypto.subtle.exportKey("jwk", publicKey),
      signature: [...new Uint8Array(await crypto.subtle.sign("RSASSA-PKCS1-v1_5", privateKey, new Uint8Array(3)))],
    }))`,
  );
  const [{ facts, key, signature }] = logged();
  expect(facts).toEqual([
    [true, ["verify"], 1024],
    [false, ["sign"], 1024],
  ]);
  expect(verify("sha256", new Uint8Array(3), createPublicKey({ key, format: "jwk" }), Buffer.from(signature))).toBe(true);
});

test("keys derived in many frames leave Node's shared threads to others", async () => {
  // Were the derivations queued on those threads, the server's own job would wait behind them and some would be done by its end.
  const script = `let done = 0;
    const frames = Array.from({ length: 12 }, () => document.body.appendChild(document.createElement("iframe")).contentWindow);
    const salt = new Uint8Array(8);
    Promise.all(frames.map(({ crypto }) => crypto.subtle.importKey("raw", salt, "PBKDF2", false, ["deriveBits"]))).then((keys) => {
      const derive = ({ crypto }, at) => crypto.subtle.deriveBits({ name: "PBKDF2", hash: "SHA-1", salt, iterations: 5e5 }, keys[at], 160);
      frames.forEach((frame, at) => derive(frame, at).then(() => done++));
      setTimeout(() => { const request = new XMLHttpRequest(); request.open("GET", "/job", false); request.send(); setTimeout(() => log(done), 1); }, 1);
    })`;
  const { logged } = await openWith("", script, { "/job": async () => (await promisify(gzip)("text"), "") });
  await expect.poll(logged, { timeout: 20_000 }).toHaveLength(1);
  expect(logged()[0]).toBeLessThan(4);
});

test("keys that may not be exported are made and used, whatever they come from", async () => {
  const { logged } = await openWith(
    "",
    `(async ({ subtle }, salt) => {
      const stretch = { name: "PBKDF2", hash: "SHA-256", salt, iterations: 3 };
      const password = await subtle.importKey("raw", salt, "PBKDF2", false, ["deriveKey", "deriveBits"]);
      const key = await subtle.deriveKey(stretch, password, { name: "AES-GCM", length: 256 }, false, ["encrypt", "unwrapKey"]);
      const cipher = { name: "AES-GCM", iv: new Uint8Array(12) };
      const unwrapped = await subtle.unwrapKey("raw", await subtle.encrypt(cipher, key, salt), key, cipher, "PBKDF2", false, ["deriveBits"]);
      for (const each of [password, unwrapped]) log([...new Uint8Array(await subtle.deriveBits(stretch, each, 32))]);
    })(crypto, new Uint8Array(8))`,
  );
  const expected = [...pbkdf2Sync(new Uint8Array(8), new Uint8Array(8), 3, 4, "sha256")];
  await expect.poll(logged).toEqual([expected, expected]);
});
