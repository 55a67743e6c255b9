// A server with a certificate for "localhost", made by openssl.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve, temporaryFolder } from "./support.mjs";

/** As `serve`. Node reads its authorities at the start, so `trusting` is for a command: pass it to `lectern`. */
export async function serveTls(routes) {
  const { keys, trusting } = selfSigned();
  return { site: await serve(routes, keys), trusting };
}

export function selfSigned() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(temporaryFolder(), name));
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-keyout", key, "-out", cert, ...subject], {
    stdio: "ignore",
  });
  return { keys: { key: readFileSync(key), cert: readFileSync(cert) }, trusting: { env: { NODE_EXTRA_CA_CERTS: cert } } };
}
