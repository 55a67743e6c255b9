// https://html.spec.whatwg.org/multipage/webappapis.html#windoworworkerglobalscope-mixin
import { isTrustworthy } from "../../net/sites.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestError } from "../../webidl/guest-value.ts";
import { deserialize, serialize } from "../messaging/structured-clone.ts";
import { serializeOrigin } from "../origin.ts";
import { GlobalScope } from "./global-scope.ts";

export abstract class ScopeMembersPartial extends GlobalScope {
  get self(): GlobalScope {
    return this;
  }

  get origin(): string {
    return serializeOrigin(this.securityOrigin);
  }

  get isSecureContext(): boolean {
    const url = URL.parse(serializeOrigin(this.securityOrigin));
    return url !== null && isTrustworthy(url);
  }

  get crossOriginIsolated(): boolean {
    return false;
  }

  reportError(error: unknown): void {
    this.reportException(new GuestError(error));
  }

  btoa(text: string): string {
    return withInvalidCharacterError(btoa, text, "The string holds a character outside ISO-8859-1.");
  }

  atob(text: string): string {
    return withInvalidCharacterError(atob, text, "The string is not valid base64.");
  }

  structuredClone(value: unknown, { transfer }: { transfer: unknown[] }): unknown {
    return deserialize(this, serialize(this, value, transfer)).value;
  }
}

function withInvalidCharacterError(convert: (text: string) => string, text: string, message: string): string {
  try {
    return convert(text);
  } catch {
    throw new DOMException(message, "InvalidCharacterError");
  }
}
