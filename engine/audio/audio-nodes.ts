// The nodes that a sound passes through. They keep their settings, and no graph.
import { EventTarget } from "../dom/events/event-target.ts";
import type { AudioBuffer } from "./audio-buffer.ts";
import type { BaseAudioContext } from "./audio-context.ts";
import { AudioParam } from "./audio-param.ts";

// https://webaudio.github.io/web-audio-api/#AudioNode
export abstract class AudioNode extends EventTarget {
  readonly context: BaseAudioContext;
  channelCount = 2;

  constructor(context: BaseAudioContext) {
    super();
    this.context = context;
  }

  connect(destination: AudioNode | AudioParam): AudioNode | undefined {
    return destination instanceof AudioNode ? destination : undefined;
  }

  disconnect(): void {}
}

export class AudioDestinationNode extends AudioNode {
  readonly maxChannelCount = 2;
}

export class MediaElementAudioSourceNode extends AudioNode {}

export class GainNode extends AudioNode {
  readonly gain = new AudioParam(1);
}

export class DelayNode extends AudioNode {
  readonly delayTime = new AudioParam(0);
}

export class StereoPannerNode extends AudioNode {
  readonly pan = new AudioParam(0);
}

export class ConvolverNode extends AudioNode {
  buffer: AudioBuffer | null = null;
}

export class WaveShaperNode extends AudioNode {}

export class BiquadFilterNode extends AudioNode {
  type = "lowpass";
  readonly frequency = new AudioParam(350);
  readonly detune = new AudioParam(0);
  readonly Q = new AudioParam(1);
  readonly gain = new AudioParam(0);
}

export class DynamicsCompressorNode extends AudioNode {
  readonly threshold = new AudioParam(-24);
  readonly knee = new AudioParam(30);
  readonly ratio = new AudioParam(12);
  readonly attack = new AudioParam(0.003);
  readonly release = new AudioParam(0.25);
}

export class AnalyserNode extends AudioNode {
  fftSize = 2048;

  get frequencyBinCount(): number {
    return this.fftSize / 2;
  }

  getByteFrequencyData(): void {}
  getByteTimeDomainData(): void {}
  getFloatFrequencyData(): void {}
  getFloatTimeDomainData(): void {}
}
