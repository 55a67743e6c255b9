// https://w3c.github.io/webappsec-subresource-integrity/
import { createHash } from "node:crypto";
import type { WholeResponse } from "../net/messages.ts";
import { splitOnWhitespace } from "../../base/strings.ts";
import { refusal } from "./refusals.ts";

export interface Digest {
  algorithm: string;
  /** In base64url, without padding. */
  value: string;
}

const DIGEST = /^sha-?(256|384|512)-([\w+/-]+)={0,2}(?:$|\?)/;

export function parseDigest(expression: string): Digest | null {
  const [, bits, value] = expression.match(DIGEST) ?? [];
  return bits ? { algorithm: `sha${bits}`, value: value.replaceAll("+", "-").replaceAll("/", "_") } : null;
}

export function digestOf(algorithm: string, content: string | Uint8Array): Digest {
  return { algorithm, value: createHash(algorithm).update(content).digest("base64url") };
}

// https://w3c.github.io/webappsec-subresource-integrity/#parse-metadata
export function parseIntegrity(metadata = ""): Digest[] {
  return splitOnWhitespace(metadata).flatMap((expression) => parseDigest(expression) ?? []);
}

// https://w3c.github.io/webappsec-subresource-integrity/#does-response-match-metadatalist
export function checkIntegrity(response: WholeResponse, metadata: string | undefined): WholeResponse {
  const digests = parseIntegrity(metadata);
  if (digests.length === 0) return response;
  // Otherwise a page could guess at what another origin serves.
  if (response.type !== "basic" && response.type !== "cors") throw refusal("uncheckable", response.url);
  const strongest = digests.reduce((best, { algorithm }) => (algorithm > best ? algorithm : best), "");
  const actual = digestOf(strongest, response.bytes);
  if (!digests.some(({ algorithm, value }) => algorithm === strongest && value === actual.value)) throw refusal("altered", response.url);
  return response;
}
