// Servers that leave out an intermediate certificate. Every authority here is made for the test, and publishes on loopback.
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { configured, isMissing, lectern } from "../command.mjs";
import { redirect, serve, temporaryFolder } from "../support.mjs";

const AUTHORITY = "basicConstraints=critical,CA:TRUE";

async function setUp() {
  const [folder, publisher] = [temporaryFolder(), await serve({})];
  const openssl = (...args) => execFileSync("openssl", args, { cwd: folder, stdio: "pipe" });
  const read = (file) => readFileSync(join(folder, file));

  /** Makes a certificate, signed by `issuer` or by itself, and publishes it under its name. */
  function issue(name, issuer, ...extensions) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    const signer = issuer ? ["-CA", `${issuer}.pem`, "-CAkey", `${issuer}.key`] : [];
    if (issuer) extensions.push(`authorityInfoAccess=caIssuers;URI:${publisher.url(`/${issuer}`)}`);
    const added = extensions.flatMap((extension) => ["-addext", extension]);
    openssl("req", "-x509", "-days", "1", "-subj", `/CN=${name}`, "-out", `${name}.pem`, ...key, ...signer, ...added);
    publisher.routes[`/${name}`] = { body: new X509Certificate(read(`${name}.pem`)).raw };
  }

  /** Reads a site that sends its own certificate alone. */
  async function visit(issuer, { host = "localhost", optionsFor = () => ({}) } = {}) {
    issue("site", issuer, "subjectAltName=DNS:localhost", "basicConstraints=CA:FALSE");
    const site = await serve("<p>Secure</p>", { key: read("site.key"), cert: read("site.pem") });
    const env = { NODE_EXTRA_CA_CERTS: join(folder, "root.pem") };
    const { stdout, stderr } = await lectern(["read", site.url("/", host), ...configured(optionsFor(site))], { env });
    return site.requests.length > 0 ? stdout : stderr;
  }

  issue("root", undefined, AUTHORITY);
  issue("middle", "root", AUTHORITY);
  return { publisher, issue, visit, openssl, read };
}

describe.skipIf(isMissing("openssl"))("a missing intermediate certificate", () => {
  test("is fetched, through a redirect, in DER, PEM or PKCS #7", async () => {
    const { publisher, issue, visit, openssl, read } = await setUp();
    issue("lower", "middle", AUTHORITY);
    issue("lowest", "lower", AUTHORITY);
    publisher.routes["/lower"] = redirect("/lower.pem");
    publisher.routes["/lower.pem"] = { body: read("lower.pem") };
    publisher.routes["/middle"] = {
      body: openssl("crl2pkcs7", "-nocrl", "-certfile", "root.pem", "-certfile", "middle.pem", "-outform", "DER"),
    };
    expect(await visit("lowest")).toContain("Secure");
  });

  test("is never a trust anchor", async () => {
    const { issue, visit } = await setUp();
    issue("rogue", undefined, AUTHORITY);
    issue("henchman", "rogue", AUTHORITY);
    for (const issuer of ["rogue", "henchman"]) expect(await visit(issuer)).toContain("certificate is not valid");
  });

  test("leaves the name and the chain's constraints to be verified", async () => {
    const { issue, visit } = await setUp();
    issue("customer", "root", "basicConstraints=CA:FALSE");
    issue("confined", "root", AUTHORITY, "nameConstraints=critical,permitted;DNS:shop.example");
    expect(await visit("middle", { host: "127.0.0.1" })).toContain("certificate is not valid");
    for (const issuer of ["customer", "confined"]) expect(await visit(issuer)).toContain("certificate is not valid");
  });

  test("passes the guard and the host lists", async () => {
    const { publisher, visit } = await setUp();
    expect(await visit("middle", { optionsFor: ({ port }) => ({ allowPrivate: [`localhost:${port}`] }) })).toMatch(/left out.*private/);
    expect(await visit("middle", { optionsFor: () => ({ allowHosts: ["localhost"] }) })).toMatch(/left out.*allowHosts/);
    expect(publisher.connections).toBe(0);
    expect(await visit("middle", { optionsFor: () => ({ allowHosts: ["localhost"], assetHosts: ["127.0.0.1"] }) })).toContain("Secure");
  });
});
