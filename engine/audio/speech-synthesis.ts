// Departure: there are no voices, and whatever is spoken has ended a task later.
import { fireEvent } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { Window } from "../html/window/window.ts";
import { currentScope } from "../webidl/current.ts";

// https://webaudio.github.io/web-speech-api/#speechsynthesis
export class SpeechSynthesis extends EventTarget {
  readonly pending = false;
  readonly speaking = false;
  readonly paused = false;

  speak(utterance: SpeechSynthesisUtterance): void {
    utterance.isQueued = true;
    currentScope().queueTask(() => {
      for (const type of ["start", "end"]) fireEvent(utterance, type);
      utterance.isQueued = false;
    });
  }

  getVoices(): never[] {
    return [];
  }

  cancel(): void {}
  pause(): void {}
  resume(): void {}
}

export class SpeechSynthesisUtterance extends EventTarget {
  text: string;
  lang = "";
  volume = 1;
  rate = 1;
  pitch = 1;
  isQueued = false;

  constructor(text = "") {
    super();
    this.text = text;
  }

  override get hasPendingActivity(): boolean {
    return this.isQueued;
  }
}

export class SpeechPartial extends Window {
  get speechSynthesis(): SpeechSynthesis {
    return this.singleton(SpeechSynthesis);
  }
}
