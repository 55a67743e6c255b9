import { UrlParts, type UrlPart } from "./url-parts.ts";
import { URLSearchParams } from "./url-search-params.ts";

const HostUrl = globalThis.URL;

// Other standards add members to URL in:
// - file/object-urls.ts

// https://url.spec.whatwg.org/#url-class
export class URL extends UrlParts {
  protected readonly parsed: globalThis.URL;
  private parameters: URLSearchParams | undefined;

  constructor(url: string, base?: string) {
    super();
    const parsed = HostUrl.parse(url, base);
    if (!parsed) throw new TypeError("Failed to construct 'URL': Invalid URL");
    this.parsed = parsed;
  }

  static canParse(url: string, base?: string): boolean {
    return HostUrl.parse(url, base) !== null;
  }

  static parse(url: string, base?: string): URL | null {
    return URL.canParse(url, base) ? new URL(url, base) : null;
  }

  protected setPart(part: UrlPart, value: string): void {
    this.parsed[part] = value;
  }

  get href(): string {
    return this.parsed.href;
  }

  set href(value: string) {
    this.parsed.href = value;
  }

  get searchParams(): URLSearchParams {
    return (this.parameters ??= new URLSearchParams(this.parsed.searchParams));
  }

  toJSON(): string {
    return this.href;
  }
}
