import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

/** Ten minutes at the usual rate. */
const MAX_LENGTH = 28_800_000;

/** https://webaudio.github.io/web-audio-api/#AudioBuffer. Departure: it keeps no samples. */
export class AudioBuffer extends PlatformObject {
  readonly numberOfChannels: number;
  readonly length: number;
  readonly sampleRate: number;

  constructor({ numberOfChannels, length, sampleRate }: Pick<AudioBuffer, "numberOfChannels" | "length" | "sampleRate">) {
    super();
    if (length === 0 || length > MAX_LENGTH || sampleRate <= 0)
      throw new DOMException("No buffer can be of that size.", "NotSupportedError");
    [this.numberOfChannels, this.length, this.sampleRate] = [numberOfChannels, length, sampleRate];
  }

  get duration(): number {
    return this.length / this.sampleRate;
  }

  getChannelData(): Float32Array {
    return new Float32Array(this.length);
  }

  copyToChannel(): void {}
}
