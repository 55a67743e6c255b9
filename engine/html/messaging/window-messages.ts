import { calling } from "../../webidl/current.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { originOf, serializeOrigin } from "../origin.ts";
import { windowProxyOf } from "../window/remote-window.ts";
import type { Window } from "../window/window.ts";
import { deliverMessage } from "./message-event.ts";
import { serialize } from "./structured-clone.ts";

export interface PostOptions {
  targetOrigin: string;
  transfer: unknown[];
}

// https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps
export function postToWindow(navigable: Navigable, message: unknown, options: string | PostOptions, transferred: unknown[] = []): void {
  const { targetOrigin, transfer } = typeof options === "string" ? { targetOrigin: options, transfer: transferred } : options;
  const sender = calling.incumbent as Window;
  const isKeyword = targetOrigin === "*" || targetOrigin === "/";
  if (!isKeyword && !URL.canParse(targetOrigin)) throw new DOMException(`'${targetOrigin}' is not a valid target origin.`, "SyntaxError");
  const serialized = serialize(sender, message, transfer);

  const { window } = navigable;
  if (targetOrigin !== "*" && window.securityOrigin !== (isKeyword ? sender.securityOrigin : originOf(targetOrigin))) return;
  window.queueTask(() => {
    deliverMessage(window, window, serialized, {
      origin: serializeOrigin(sender.securityOrigin),
      source: windowProxyOf(sender.navigable, window),
    });
  });
}
