import { TextDecoder as StandardDecoder } from "@exodus/bytes/encoding.js";
import { PlatformObject } from "../webidl/platform-object.ts";

// https://encoding.spec.whatwg.org/#interface-textdecoder
export class TextDecoder extends PlatformObject {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  private readonly decoder: InstanceType<typeof StandardDecoder>;

  constructor(label: string, options: { fatal: boolean; ignoreBOM: boolean }) {
    super();
    this.decoder = new StandardDecoder(label, options);
    this.encoding = this.decoder.encoding;
    this.fatal = options.fatal;
    this.ignoreBOM = options.ignoreBOM;
  }

  decode(input: Uint8Array | undefined, options: { stream: boolean }): string {
    return this.decoder.decode(input, options);
  }
}
