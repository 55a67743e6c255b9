// https://w3c.github.io/webappsec-csp/#framework-directive-source-list
import { type Digest, digestOf, parseDigest } from "./integrity.ts";
import { matchesOrigin, matchesUrl, patternsOf, type UrlPattern } from "./url-patterns.ts";

const NONCE_SOURCE = /^'nonce-([\w+/-]+={0,2})'$/i;

/** What a directive allows. */
export class SourceList {
  readonly patterns: UrlPattern[] = [];
  private readonly keywords = new Set<string>();
  private readonly nonces = new Set<string>();
  private readonly digests = new Set<string>();
  private readonly algorithms = new Set<string>();

  constructor(expressions: string[], self: URL | null) {
    for (const expression of new Set(expressions)) {
      this.patterns.push(...patternsOf(expression, self));
      if (expression.startsWith("'") && expression.endsWith("'")) this.addQuoted(expression);
    }
  }

  has(keyword: "unsafe-eval" | "wasm-unsafe-eval" | "trusted-types-eval" | "unsafe-hashes" | "strict-dynamic" | "report-sample"): boolean {
    return this.keywords.has(keyword);
  }

  /** A nonce or a hash overrules 'unsafe-inline', which sites add for old browsers. */
  get allowsAllInline(): boolean {
    return this.keywords.has("unsafe-inline") && this.nonces.size === 0 && this.digests.size === 0;
  }

  /** Paths count only before a redirect, so that a page cannot learn where one leads. */
  allowsUrl(url: URL, isRedirected = false): boolean {
    return this.patterns.some((pattern) => (isRedirected ? matchesOrigin : matchesUrl)(pattern, url));
  }

  allowsNonce(nonce = ""): boolean {
    return this.nonces.has(nonce);
  }

  allowsText(text: string): boolean {
    return [...this.algorithms].some((algorithm) => this.hasDigest(digestOf(algorithm, text)));
  }

  // https://w3c.github.io/webappsec-csp/#match-integrity-metadata-to-source-list
  allowsIntegrity(digests: Digest[]): boolean {
    return digests.length > 0 && digests.every((digest) => this.hasDigest(digest));
  }

  private hasDigest({ algorithm, value }: Digest): boolean {
    return this.digests.has(`${algorithm}-${value}`);
  }

  private addQuoted(expression: string): void {
    const nonce = expression.match(NONCE_SOURCE)?.[1];
    const digest = parseDigest(expression.slice(1, -1).replace(/^sha/i, "sha"));
    if (nonce) this.nonces.add(nonce);
    else if (!digest) this.keywords.add(expression.slice(1, -1).toLowerCase());
    else {
      this.digests.add(`${digest.algorithm}-${digest.value}`);
      this.algorithms.add(digest.algorithm);
    }
  }
}
