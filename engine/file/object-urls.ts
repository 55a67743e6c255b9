// https://w3c.github.io/FileAPI/#creating-revoking
import { randomUUID } from "node:crypto";
import { serializeOrigin } from "../html/origin.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { URL } from "../url/url.ts";
import { currentScope } from "../webidl/current.ts";
import type { Blob } from "./blob.ts";

/** The addresses that a scope has made, which end with it. */
class OwnUrls extends Set<string> {
  constructor(scope: GlobalScope) {
    super();
    scope.onEnd(() => this.forEach((url) => scope.page.blobs.delete(url)));
  }
}

export class ObjectUrlPartial extends URL {
  static createObjectURL({ bytesHeld: bytes, type }: Blob): string {
    const scope = currentScope();
    const { page, securityOrigin: origin } = scope;
    const url = `blob:${serializeOrigin(origin)}/${randomUUID()}`;
    page.blobs.set(url, { origin, bytes, type });
    scope.singleton(OwnUrls).add(url);
    return url;
  }

  static revokeObjectURL(url: string): void {
    const { page, securityOrigin } = currentScope();
    currentScope().singleton(OwnUrls).delete(url);
    if (page.blobs.get(url)?.origin === securityOrigin) page.blobs.delete(url);
  }
}
