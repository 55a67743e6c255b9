// https://html.spec.whatwg.org/multipage/webappapis.html#import-maps

/** A null address blocks its specifier. */
type SpecifierMap = Map<string, string | null>;

export class ImportMap {
  /** By scope prefix. The top-level imports have the empty prefix. */
  private readonly scopes = new Map<string, SpecifierMap>();
  private readonly integrity = new Map<string, string>();

  /** Merges a map's JSON in. Rules that are already here win. Throws a SyntaxError or a TypeError. */
  merge(json: string, baseUrl: string): void {
    const { imports = {}, scopes = {}, integrity = {} } = asObject(JSON.parse(json));
    this.mergeScope("", imports, baseUrl);
    for (const [prefix, map] of Object.entries(asObject(scopes))) {
      const url = URL.parse(prefix, baseUrl);
      if (url) this.mergeScope(url.href, map, baseUrl);
    }
    for (const [specifier, metadata] of Object.entries(asObject(integrity))) {
      const url = urlLikeSpecifier(specifier, baseUrl);
      if (url && typeof metadata === "string" && !this.integrity.has(url)) this.integrity.set(url, metadata);
    }
  }

  integrityOf(url: string): string | undefined {
    return this.integrity.get(url);
  }

  // https://html.spec.whatwg.org/multipage/webappapis.html#resolve-a-module-specifier
  resolve(specifier: string, baseUrl: string): string {
    const asUrl = urlLikeSpecifier(specifier, baseUrl);
    const applies = (prefix: string): boolean => !prefix || prefix === baseUrl || (prefix.endsWith("/") && baseUrl.startsWith(prefix));
    for (const prefix of [...this.scopes.keys()].filter(applies).sort().reverse()) {
      const match = matchIn(this.scopes.get(prefix)!, asUrl ?? specifier);
      if (match) return match;
    }
    if (!asUrl) throw new TypeError(`Failed to resolve module specifier "${specifier}".`);
    return asUrl;
  }

  private mergeScope(prefix: string, rules: unknown, baseUrl: string): void {
    const map: SpecifierMap = this.scopes.get(prefix) ?? new Map();
    this.scopes.set(prefix, map);
    for (const [specifier, address] of Object.entries(asObject(rules))) {
      const key = urlLikeSpecifier(specifier, baseUrl) ?? specifier;
      const url = typeof address === "string" ? urlLikeSpecifier(address, baseUrl) : null;
      if (key && !map.has(key)) map.set(key, key.endsWith("/") && !url?.endsWith("/") ? null : url);
    }
  }
}

function asObject(value: unknown): Record<string, unknown> {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw new TypeError("An import map and its parts must be JSON objects.");
  return value as Record<string, unknown>;
}

function urlLikeSpecifier(specifier: string, baseUrl: string): string | null {
  return URL.parse(specifier, /^\.{0,2}\//.test(specifier) ? baseUrl : undefined)?.href ?? null;
}

function matchIn(map: SpecifierMap, specifier: string): string | null {
  const prefixes = (): string[] => [...map.keys()].filter((key) => key.endsWith("/") && specifier.startsWith(key));
  const key = map.has(specifier) ? specifier : prefixes().sort().at(-1);
  if (key === undefined) return null;
  const address = map.get(key);
  const url = address && (key === specifier ? address : URL.parse(specifier.slice(key.length), address)?.href);
  if (!url || !url.startsWith(address)) throw new TypeError(`The import map blocks "${specifier}".`);
  return url;
}
