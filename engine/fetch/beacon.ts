import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { HeaderList } from "../net/messages.ts";
import { isHttp } from "../url/href.ts";
import { extractBody, type BodyInit } from "./body.ts";

const MAX_BEACON_BYTES = 64 * 1024;
const SAFE_TYPES = /^(?:$|text\/plain|multipart\/form-data|application\/x-www-form-urlencoded)/;

// https://w3c.github.io/beacon/#sec-processing-model
export function sendBeacon(scope: GlobalScope, input: string, data: BodyInit | null): boolean {
  const url = URL.parse(input, scope.baseUrl)?.href;
  if (!url || !isHttp(url)) throw new TypeError("A beacon needs an http or https address.");
  const { body, contentType } = data === null ? { body: null, contentType: "" } : extractBody(data);
  if (body && body.length > MAX_BEACON_BYTES) return false;
  const headers: HeaderList = contentType ? [["content-type", contentType]] : [];
  const request = scope.loader.request(url, { method: "POST", headers, body, mode: SAFE_TYPES.test(contentType) ? "no-cors" : "cors" });
  scope.loader.fetchWhole(request).catch((error: unknown) => scope.loader.failed(error, request, false));
  return true;
}
