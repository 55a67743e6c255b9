import { PlatformObject } from "../webidl/platform-object.ts";

export type UrlPart = "protocol" | "username" | "password" | "host" | "hostname" | "port" | "pathname" | "search" | "hash";

/** The members that URL, Location and WorkerLocation share. */
export abstract class UrlParts extends PlatformObject {
  protected abstract get parsed(): URL;
  protected abstract setPart(part: UrlPart, value: string): void;

  get origin(): string {
    return this.parsed.origin;
  }

  get protocol(): string {
    return this.parsed.protocol;
  }

  set protocol(value: string) {
    this.setPart("protocol", value);
  }

  get username(): string {
    return this.parsed.username;
  }

  set username(value: string) {
    this.setPart("username", value);
  }

  get password(): string {
    return this.parsed.password;
  }

  set password(value: string) {
    this.setPart("password", value);
  }

  get host(): string {
    return this.parsed.host;
  }

  set host(value: string) {
    this.setPart("host", value);
  }

  get hostname(): string {
    return this.parsed.hostname;
  }

  set hostname(value: string) {
    this.setPart("hostname", value);
  }

  get port(): string {
    return this.parsed.port;
  }

  set port(value: string) {
    this.setPart("port", value);
  }

  get pathname(): string {
    return this.parsed.pathname;
  }

  set pathname(value: string) {
    this.setPart("pathname", value);
  }

  get search(): string {
    return this.parsed.search;
  }

  set search(value: string) {
    this.setPart("search", value);
  }

  get hash(): string {
    return this.parsed.hash;
  }

  set hash(value: string) {
    this.setPart("hash", value);
  }
}
