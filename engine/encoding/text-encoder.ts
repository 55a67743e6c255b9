import { PlatformObject } from "../webidl/platform-object.ts";
import { writableView } from "../webidl/views.ts";

const ENCODER = new globalThis.TextEncoder();

// https://encoding.spec.whatwg.org/#interface-textencoder
export class TextEncoder extends PlatformObject {
  readonly encoding = "utf-8";

  encode(input: string): Uint8Array {
    return ENCODER.encode(input);
  }

  encodeInto(source: string, destination: unknown): { read: number; written: number } {
    const view = writableView(destination, /^Uint8Array$/);
    const bytes = new Uint8Array(Math.min(view.byteLength, source.length * 3));
    const { read, written } = ENCODER.encodeInto(source, bytes);
    view.fill(bytes.subarray(0, written));
    return { read, written };
  }
}
