// https://www.rfc-editor.org/rfc/rfc6797
import { LRUCache } from "lru-cache";
import { familyOf } from "./addresses.ts";
import { bareHost, MAX_HOST_CHARS } from "./host-pattern.ts";
import type { HeaderList } from "./messages.ts";

const MAX_HOSTS = 1000;
const DIRECTIVE = /^([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"([^"]*)"|([^\s"]*)))?$/;

/** The hosts that have told one session to use https alone. */
export class StrictHosts {
  #known: LRUCache<string, { expires: number; includesSubdomains: boolean }> | undefined;

  // https://www.rfc-editor.org/rfc/rfc6797#section-8.1
  learn(url: URL, headers: HeaderList): void {
    const host = bareHost(url.hostname);
    if (url.protocol !== "https:" || familyOf(host)) return;
    const header = headers.find(([name]) => name === "strict-transport-security");
    const directives = header && directivesOf(header[1]);
    const maxAge = directives?.get("max-age") ?? "";
    if (!directives || !/^\d+$/.test(maxAge) || directives.get("includesubdomains")) return;
    const entry = { expires: Date.now() + 1000 * Number(maxAge), includesSubdomains: directives.has("includesubdomains") };
    // The name is copied, since it is a slice of an address of any length.
    (this.#known ??= new LRUCache({ max: MAX_HOSTS })).set(structuredClone(host), entry);
  }

  // https://www.rfc-editor.org/rfc/rfc6797#section-8.3
  /** The address to use in place of this one. */
  upgrade(address: string): string {
    const url = this.#known ? URL.parse(address) : null;
    if (url?.protocol !== "http:" || !this.#covers(bareHost(url.hostname))) return address;
    url.protocol = "https:";
    return url.href;
  }

  // https://www.rfc-editor.org/rfc/rfc6797#section-8.2
  #covers(host: string): boolean {
    const labels = host.slice(-MAX_HOST_CHARS - 1).split(".");
    return labels.some((_, start) => {
      const entry = this.#known?.get(labels.slice(start).join("."));
      return entry !== undefined && entry.expires > Date.now() && (start === 0 || entry.includesSubdomains);
    });
  }
}

// https://www.rfc-editor.org/rfc/rfc6797#section-6.1
/** Undefined for a header that breaks the grammar or repeats a directive. */
function directivesOf(value: string): Map<string, string> | undefined {
  const directives = new Map<string, string>();
  for (const text of value.split(";")) {
    if (!text.trim()) continue;
    const [, name, quoted, token] = DIRECTIVE.exec(text.trim()) ?? [];
    if (!name || directives.has(name.toLowerCase())) return undefined;
    directives.set(name.toLowerCase(), quoted ?? token ?? "");
  }
  return directives;
}
