// https://w3c.github.io/FileAPI/#creating-revoking
import { randomUUID } from "node:crypto";
import { serializeOrigin } from "../html/origin.ts";
import { URL } from "../url/url.ts";
import { currentScope } from "../webidl/current.ts";
import type { Blob } from "./blob.ts";

export class ObjectUrlPartial extends URL {
  static createObjectURL({ bytesHeld: bytes, type }: Blob): string {
    const { page, securityOrigin: origin } = currentScope();
    const url = `blob:${serializeOrigin(origin)}/${randomUUID()}`;
    page.blobs.set(url, { origin, bytes, type });
    return url;
  }

  static revokeObjectURL(url: string): void {
    const { page, securityOrigin } = currentScope();
    if (page.blobs.get(url)?.origin === securityOrigin) page.blobs.delete(url);
  }
}
