// The nodes that a sound starts from.
import { fireEvent } from "../dom/events/dispatch.ts";
import type { Timer } from "../html/scripting/event-loop.ts";
import type { AudioBuffer } from "./audio-buffer.ts";
import { AudioNode } from "./audio-nodes.ts";
import { AudioParam } from "./audio-param.ts";

// https://webaudio.github.io/web-audio-api/#AudioScheduledSourceNode
export abstract class AudioScheduledSourceNode extends AudioNode {
  private ending: Timer | undefined;

  override get hasPendingActivity(): boolean {
    return this.ending?.cancelled === false;
  }

  start(_when: number): void {}

  stop(when: number): void {
    const { scope, currentTime } = this.context;
    const end = (): void => {
      this.ending = undefined;
      fireEvent(this, "ended");
    };
    if (this.ending) this.ending.cancelled = true;
    this.ending = scope.setTimer(end, Math.max(0, when - currentTime) * 1000);
  }
}

export class OscillatorNode extends AudioScheduledSourceNode {
  type = "sine";
  readonly frequency = new AudioParam(440);
  readonly detune = new AudioParam(0);
}

export class AudioBufferSourceNode extends AudioScheduledSourceNode {
  buffer: AudioBuffer | null = null;
  loop = false;
  readonly playbackRate = new AudioParam(1);
  readonly detune = new AudioParam(0);

  override start(when: number): void {
    if (this.buffer && !this.loop) this.stop(Math.max(when, this.context.currentTime) + this.buffer.duration);
  }
}
