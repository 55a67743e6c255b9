// Fetches the intermediate certificates that a server left out: https://www.rfc-editor.org/rfc/rfc5280#section-4.2.2.1
// Nothing here makes a site trusted. It only supplies a chain to a root that is trusted already, and OpenSSL then verifies it all anew.
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import tls, { type DetailedPeerCertificate } from "node:tls";
import { LRUCache } from "lru-cache";
import { LecternError } from "../../base/errors.ts";
import { DAY_MS } from "../../base/units.ts";
import { onAbort } from "../../base/abort.ts";
import type { Link } from "./dialler.ts";
import { networkFailure, tooLarge } from "./failures.ts";
import { Http1Connection } from "./http/http1.ts";
import { headerValue, isOk, isRedirectStatus } from "./messages.ts";

type Admit = ((url: URL) => void) | undefined;

const MAX_FETCHED = 3;
const MAX_ADDRESSES_TRIED = 2;
const MAX_REDIRECTS = 2;
const MAX_FILE_BYTES = 64 * 1024;
const MAX_CERTIFICATES_IN_FILE = 16;
const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

let trustedRoots: X509Certificate[] | undefined;

export class Issuers {
  readonly #link: (url: URL) => Promise<Link>;
  readonly #byAddress = new LRUCache<string, X509Certificate>({ max: 100, ttl: DAY_MS });

  constructor(link: (url: URL) => Promise<Link>) {
    this.#link = link;
  }

  /** The missing certificates and their root, in PEM. Undefined if they lead to no trusted root. */
  async complete(leaf: DetailedPeerCertificate, admit: Admit, signal: AbortSignal): Promise<string[] | undefined> {
    const fetched = [];
    let top: X509Certificate | undefined = lastSent(leaf);
    while (fetched.length < MAX_FETCHED && (top = await this.#issuerOf(top, admit, signal))) {
      fetched.push(top);
      const root = rootOf(top);
      if (root) return [...fetched, root].map(String);
    }
    return undefined;
  }

  async #issuerOf(subject: X509Certificate, admit: Admit, signal: AbortSignal): Promise<X509Certificate | undefined> {
    // OpenSSL takes a certificate that it is given for a trust anchor if, and only if, it names itself as its issuer.
    const fits = (issuer: X509Certificate) => issuer.ca && !isSelfIssued(issuer) && hasSigned(issuer, subject);
    let failure: unknown;
    for (const url of issuerAddresses(subject)) {
      const known = this.#byAddress.get(url.href);
      if (known && fits(known)) return known;
      try {
        const issuer = certificatesIn(await this.#download(url, admit, signal)).find(fits);
        if (!issuer) continue;
        this.#byAddress.set(url.href, issuer);
        return issuer;
      } catch (error) {
        failure = notFetched(url, error);
      }
    }
    if (failure) throw failure;
    return undefined;
  }

  async #download(url: URL, admit: Admit, signal: AbortSignal, redirects = 0): Promise<Buffer> {
    signal.throwIfAborted();
    admit?.(url);
    const connection = new Http1Connection(await this.#link(url));
    const stopListening = onAbort(signal, () => connection.close());
    try {
      const response = await connection.exchange({ url, method: "GET", headers: new Map([["accept", "*/*"]]), body: null }, signal);
      if (isOk(response)) return await readFile(response.body);
      const next = isRedirectStatus(response.status)
        ? URL.parse(headerValue(response.headers, "location")?.slice(0, 2048) ?? "", url.href)
        : null;
      if (next?.protocol === "http:" && redirects < MAX_REDIRECTS) return await this.#download(next, admit, signal, redirects + 1);
      throw new LecternError("network", `Its server answered with status ${response.status}. Try again later.`);
    } finally {
      stopListening();
      connection.close();
    }
  }
}

async function readFile(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The top of the chain as far as the server sent it. */
function lastSent(leaf: DetailedPeerCertificate): X509Certificate {
  let last = leaf;
  while (last.issuerCertificate && last.issuerCertificate !== last) last = last.issuerCertificate;
  return new X509Certificate(last.raw);
}

/** Plain http alone, as in browsers: https could need a certificate in its turn. */
function issuerAddresses({ infoAccess = "" }: X509Certificate): URL[] {
  const addresses = [...infoAccess.matchAll(/^CA Issuers - URI:(http:\/\/\S{1,2048})$/gm)].slice(0, MAX_ADDRESSES_TRIED);
  return addresses.flatMap(([, address]) => URL.parse(address) ?? []);
}

/** Authorities publish DER, PEM, or a PKCS #7 bundle, in which each certificate lies as it would in a DER file. */
function certificatesIn(file: Buffer): X509Certificate[] {
  const text = file.toString("latin1");
  // A certificate is a long sequence that begins with another.
  const starts = [...text.matchAll(/\x30\x82(?=..\x30[\x81\x82])/gs)];
  const candidates = text.match(PEM) ?? starts.map(({ index }) => file.subarray(index, index + 4 + file.readUInt16BE(index + 2)));
  return candidates.slice(0, MAX_CERTIFICATES_IN_FILE).flatMap(parsed);
}

function parsed(encoded: string | Buffer): X509Certificate[] {
  try {
    // Parsed twice, since a file in PEM can add trust settings to its certificate.
    return [new X509Certificate(new X509Certificate(encoded).raw)];
  } catch {
    return [];
  }
}

function isSelfIssued(certificate: X509Certificate): boolean {
  return certificate.subject === certificate.issuer || certificate.checkIssued(certificate);
}

function hasSigned(issuer: X509Certificate, subject: X509Certificate): boolean {
  return subject.checkIssued(issuer) && subject.verify(issuer.publicKey);
}

function rootOf(certificate: X509Certificate): X509Certificate | undefined {
  trustedRoots ??= defaultAuthorities().flatMap(parsed);
  return trustedRoots.find((root) => hasSigned(root, certificate));
}

/** Those that Node verifies by. Before 22.15 it does not say, and OpenSSL's own store cannot be listed at all. */
function defaultAuthorities(): string[] {
  const { getCACertificates } = tls as { getCACertificates?: () => string[] };
  if (getCACertificates) return getCACertificates();
  const usesOpenSslStore = [...process.execArgv, process.env.NODE_OPTIONS].join(" ").includes("--use-openssl-ca");
  return [...(usesOpenSslStore ? [] : tls.rootCertificates), ...extraAuthorities()];
}

function extraAuthorities(): string[] {
  try {
    return readFileSync(process.env.NODE_EXTRA_CA_CERTS ?? "", "latin1").match(PEM) ?? [];
  } catch {
    return [];
  }
}

function notFetched(url: URL, cause: unknown): LecternError {
  const message = `The site's certificate is not valid without one that the server left out, and that could not be fetched from the quoted address.`;
  return new LecternError("network", `${message} ${networkFailure(cause).message}`, url.href);
}
