// Chromium does not say whether a page has scripts, and a script can remove its own element. So the bytes are asked.
import { headerValue, type WholeResponse } from "../../../engine/net/messages.ts";

/** A zero byte may be UTF-16, in which no markup would be found. */
const MAY_STIR = /<(\w+:)?(script|i?frame|object|embed)|[\s"'/]on[a-z]+\s*=|javascript:|refresh|\0/i;

const verdicts = new WeakMap<WholeResponse, boolean>();

/** Whether it has no script, no frame and no refresh. */
export function isStill(response: WholeResponse): boolean {
  if (!verdicts.has(response)) {
    const markup = Buffer.from(response.bytes.buffer, response.bytes.byteOffset, response.bytes.length).toString("latin1");
    verdicts.set(response, markup !== "" && !headerValue(response.headers, "refresh") && !MAY_STIR.test(markup));
  }
  return verdicts.get(response)!;
}
