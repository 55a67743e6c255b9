// Departure: nothing is heard. A page that answers a press with a sound goes on, and the sound ends on time.
import { fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { currentScope } from "../webidl/current.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { PagePromise } from "../webidl/page-promise.ts";
import { AudioBuffer } from "./audio-buffer.ts";
import {
  AnalyserNode,
  AudioDestinationNode,
  BiquadFilterNode,
  ConvolverNode,
  DelayNode,
  DynamicsCompressorNode,
  GainNode,
  MediaElementAudioSourceNode,
  StereoPannerNode,
  WaveShaperNode,
} from "./audio-nodes.ts";
import { AudioBufferSourceNode, OscillatorNode } from "./audio-sources.ts";

// https://webaudio.github.io/web-audio-api/#BaseAudioContext
export abstract class BaseAudioContext extends EventTarget {
  readonly scope = currentScope();
  readonly destination: AudioDestinationNode = new AudioDestinationNode(this);
  readonly sampleRate = 48_000;
  state: "suspended" | "running" | "closed" = "running";
  private readonly beganAt = this.scope.now();

  get currentTime(): number {
    return (this.scope.now() - this.beganAt) / 1000;
  }

  /** As a browser does that lacks the format. Silence of a made-up length would pass for the recording. */
  decodeAudioData(_data: Uint8Array, _success?: GuestValue | null, failure?: GuestValue | null): PagePromise {
    const [promise, error] = [new PagePromise(), new DOMException("Unable to decode audio data", "EncodingError")];
    promise.handled = true;
    promise.reject(error);
    if (failure) this.scope.queueTask(() => failure.invoke(undefined, error));
    return promise;
  }

  createBuffer(numberOfChannels: number, length: number, sampleRate: number): AudioBuffer {
    return new AudioBuffer({ numberOfChannels, length, sampleRate });
  }

  createBufferSource(): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this);
  }

  createOscillator(): OscillatorNode {
    return new OscillatorNode(this);
  }

  createGain(): GainNode {
    return new GainNode(this);
  }

  createAnalyser(): AnalyserNode {
    return new AnalyserNode(this);
  }

  createBiquadFilter(): BiquadFilterNode {
    return new BiquadFilterNode(this);
  }

  createConvolver(): ConvolverNode {
    return new ConvolverNode(this);
  }

  createDelay(): DelayNode {
    return new DelayNode(this);
  }

  createDynamicsCompressor(): DynamicsCompressorNode {
    return new DynamicsCompressorNode(this);
  }

  createStereoPanner(): StereoPannerNode {
    return new StereoPannerNode(this);
  }

  createWaveShaper(): WaveShaperNode {
    return new WaveShaperNode(this);
  }
}

// https://webaudio.github.io/web-audio-api/#AudioContext
export class AudioContext extends BaseAudioContext {
  readonly baseLatency = 0;

  resume(): Promise<void> {
    return this.enter("running");
  }

  suspend(): Promise<void> {
    return this.enter("suspended");
  }

  close(): Promise<void> {
    return this.enter("closed");
  }

  createMediaElementSource(): MediaElementAudioSourceNode {
    return new MediaElementAudioSourceNode(this);
  }

  private async enter(state: AudioContext["state"]): Promise<void> {
    if (this.state === "closed") throw new DOMException("The context is closed.", "InvalidStateError");
    if (this.state !== state) this.scope.queueTask(() => fireEvent(this, "statechange"));
    this.state = state;
  }
}
