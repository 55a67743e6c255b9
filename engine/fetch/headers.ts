import { type HeaderList, headerValue, isToken } from "../net/messages.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

export type HeadersInit = string[][] | Map<string, string>;

/**
 * Headers that a page may not set are kept here, and dropped by the gateway.
 * https://fetch.spec.whatwg.org/#headers-class
 */
export class Headers extends PlatformObject {
  /** Names are in lower case. */
  list: HeaderList = [];
  isImmutable = false;

  constructor(init: HeadersInit = []) {
    super();
    for (const pair of init) {
      if (pair.length !== 2) throw new TypeError("A header is a name and a value.");
      this.append(pair[0], pair[1]);
    }
  }

  append(name: string, value: string): void {
    this.list.push([this.writableName(name), normalizeValue(value)]);
  }

  delete(name: string): void {
    const key = this.writableName(name);
    this.list = this.list.filter(([each]) => each !== key);
  }

  get(name: string): string | null {
    return headerValue(this.list, validName(name));
  }

  getSetCookie(): string[] {
    return this.list.filter(([name]) => name === "set-cookie").map(([, value]) => value);
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  set(name: string, value: string): void {
    const normalized = normalizeValue(value);
    this.delete(name);
    this.append(name, normalized);
  }

  // https://fetch.spec.whatwg.org/#concept-header-list-sort-and-combine
  pairs(): HeaderList {
    const names = [...new Set(this.list.map(([name]) => name))].sort();
    return names.flatMap((name): HeaderList =>
      name === "set-cookie" ? this.getSetCookie().map((value) => [name, value]) : [[name, this.get(name)!]],
    );
  }

  private writableName(name: string): string {
    if (this.isImmutable) throw new TypeError("These headers cannot be changed.");
    return validName(name);
  }
}

function validName(name: string): string {
  if (!isToken(name)) throw new TypeError(`'${name}' is not a valid header name.`);
  return name.toLowerCase();
}

function normalizeValue(value: string): string {
  const trimmed = value.trim();
  if (/[\0\r\n]/.test(trimmed)) throw new TypeError("A header value cannot hold a line break or NUL.");
  return trimmed;
}
