import { headerValue, type NetResponseHead } from "../../net/messages.ts";
import { isHttp } from "../../url/href.ts";

/** Whether a script's code may be kept on disk. One that is written for a user may hold what is theirs. */
export function isStorable({ url, headers }: Pick<NetResponseHead, "url" | "headers">): boolean {
  return isHttp(url) && !/\b(?:no-store|private)\b/i.test(headerValue(headers, "cache-control") ?? "");
}
