import { randomBytes, randomUUID } from "node:crypto";
import { GlobalScope } from "../html/scripting/global-scope.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { writableView } from "../webidl/views.ts";
import { SubtleCrypto } from "./subtle-crypto.ts";

const MAX_RANDOM_BYTES = 65536;

// https://w3c.github.io/webcrypto/#crypto-interface
export class Crypto extends PlatformObject {
  readonly subtle = new SubtleCrypto();

  getRandomValues(array: unknown): unknown {
    const view = writableView(array, /int/i, new DOMException("The array must be of an integer type.", "TypeMismatchError"));
    if (view.byteLength > MAX_RANDOM_BYTES) throw new DOMException("The array is too long.", "QuotaExceededError");
    view.fill(randomBytes(view.byteLength));
    return array;
  }

  randomUUID(): string {
    return randomUUID();
  }
}

export abstract class CryptoPartial extends GlobalScope {
  get crypto(): Crypto {
    return this.singleton(Crypto);
  }
}
