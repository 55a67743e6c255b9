import { PlatformObject } from "../webidl/platform-object.ts";

// https://url.spec.whatwg.org/#interface-urlsearchparams
export class URLSearchParams extends PlatformObject {
  private readonly list: globalThis.URLSearchParams;

  constructor(list: globalThis.URLSearchParams) {
    super();
    this.list = list;
  }

  static construct(init: string | string[][] | Map<string, string>): URLSearchParams {
    return new URLSearchParams(new globalThis.URLSearchParams(init as string));
  }

  get size(): number {
    return this.list.size;
  }

  append(name: string, value: string): void {
    this.list.append(name, value);
  }

  delete(name: string, value?: string): void {
    this.list.delete(name, value);
  }

  get(name: string): string | null {
    return this.list.get(name);
  }

  getAll(name: string): string[] {
    return this.list.getAll(name);
  }

  has(name: string, value?: string): boolean {
    return this.list.has(name, value);
  }

  set(name: string, value: string): void {
    this.list.set(name, value);
  }

  sort(): void {
    this.list.sort();
  }

  pairs(): [string, string][] {
    return [...this.list];
  }

  override toString(): string {
    return this.list.toString();
  }
}
