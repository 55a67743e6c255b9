import { PlatformObject } from "../webidl/platform-object.ts";

/** https://webaudio.github.io/web-audio-api/#AudioParam. Departure: a change that is scheduled is never made. */
export class AudioParam extends PlatformObject {
  readonly defaultValue: number;
  value: number;

  constructor(defaultValue: number) {
    super();
    this.defaultValue = this.value = defaultValue;
  }

  setValueAtTime(): this {
    return this;
  }

  linearRampToValueAtTime(): this {
    return this;
  }

  exponentialRampToValueAtTime(): this {
    return this;
  }

  setTargetAtTime(): this {
    return this;
  }

  setValueCurveAtTime(): this {
    return this;
  }

  cancelScheduledValues(): this {
    return this;
  }
}
