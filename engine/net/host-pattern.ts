// The patterns by which an operator names destinations.
import ipaddr from "ipaddr.js";
import { rememberingByText } from "../../base/strings.ts";
import { type Address, familyOf, parseAddress } from "./addresses.ts";

// https://www.rfc-editor.org/rfc/rfc1035#section-2.3.4
export const MAX_HOST_CHARS = 254;

/** A URL's host as patterns and sockets want it: no brackets, no trailing dot. */
export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$|\.$/g, "");
}

export function portOf(url: { protocol: string; port: string }): number {
  return Number(url.port) || (url.protocol === "https:" || url.protocol === "wss:" ? 443 : 80);
}

/** `example.com`, `*.example.com`, `.example.com` or an address, each with an optional port; or a CIDR range. */
export class HostPattern {
  readonly port: number | undefined;
  readonly #name: string | undefined;
  readonly #prefix: string = "";
  readonly #range: [Address, number] | undefined;

  /** Throws a TypeError for text that is no pattern. */
  constructor(text: string) {
    if (text.includes("/") && ipaddr.isValidCIDR(text)) {
      this.#range = ipaddr.parseCIDR(text);
      return;
    }
    const parts = /^(\*\.|\.)?(\[[^\]]+\]|[^\s:/?#@*\\]+)(?::(\d{1,5}))?$/.exec(ipaddr.IPv6.isValid(text) ? `[${text}]` : text);
    if (!parts) throw new TypeError(`"${text}" is not a host pattern`);
    const host = bareHost(new URL(`http://${parts[2]}`).hostname);
    this.#prefix = parts[1] ?? "";
    this.port = parts[3] ? Number(parts[3]) : undefined;
    if (familyOf(host)) {
      const address = parseAddress(host);
      this.#range = [address, address.kind() === "ipv4" ? 32 : 128];
    } else {
      this.#name = host;
    }
  }

  static isValid(text: string): boolean {
    try {
      return Boolean(new HostPattern(text));
    } catch {
      return false;
    }
  }

  /** `host` is a bare name or an address. A name never matches an address, whatever it resolves to. */
  matches(host: string, port: number): boolean {
    if (this.port !== undefined && this.port !== port) return false;
    if (this.#range) {
      const address = familyOf(host) ? parseAddress(host) : undefined;
      return address?.kind() === this.#range[0].kind() && address.match(this.#range);
    }
    return host === this.#name ? this.#prefix !== "*." : this.#prefix !== "" && host.endsWith(`.${this.#name}`);
  }
}

/** Every call makes its caller's lists anew. */
const patternFor = rememberingByText(10_000, (text) => new HostPattern(text));

export class HostList {
  readonly #patterns: HostPattern[];

  constructor(patterns: readonly string[]) {
    this.#patterns = patterns.map(patternFor);
  }

  find(host: string, port: number): HostPattern | undefined {
    return this.#patterns.find((pattern) => pattern.matches(host, port));
  }

  includes(url: URL): boolean {
    return this.#patterns.length > 0 && this.find(bareHost(url.hostname), portOf(url)) !== undefined;
  }
}
