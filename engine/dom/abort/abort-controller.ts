import { PlatformObject } from "../../webidl/platform-object.ts";
import { AbortSignal } from "./abort-signal.ts";

// https://dom.spec.whatwg.org/#interface-abortcontroller
export class AbortController extends PlatformObject {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    this.signal.signalAbort(reason);
  }
}
