import { Event, type EventInit } from "../../dom/events/event.ts";

interface TimedInit extends EventInit {
  elapsedTime?: number;
  pseudoElement?: string;
}

abstract class TimedEvent extends Event {
  readonly elapsedTime: number;
  readonly pseudoElement: string;

  constructor(type: string, init: TimedInit) {
    super(type, init);
    this.elapsedTime = init.elapsedTime ?? 0;
    this.pseudoElement = init.pseudoElement ?? "";
  }
}

// https://drafts.csswg.org/css-animations/#interface-animationevent
export class AnimationEvent extends TimedEvent {
  readonly animationName: string;

  constructor(type: string, init: TimedInit & { animationName?: string } = {}) {
    super(type, init);
    this.animationName = init.animationName ?? "";
  }
}

// https://drafts.csswg.org/css-transitions/#interface-transitionevent
export class TransitionEvent extends TimedEvent {
  readonly propertyName: string;

  constructor(type: string, init: TimedInit & { propertyName?: string } = {}) {
    super(type, init);
    this.propertyName = init.propertyName ?? "";
  }
}

// https://drafts.csswg.org/web-animations/#the-animationplaybackevent-interface
export class AnimationPlaybackEvent extends Event {
  readonly currentTime: number | null;
  readonly timelineTime: number | null;

  constructor(type: string, init: EventInit & { currentTime?: number | null; timelineTime?: number | null } = {}) {
    super(type, init);
    this.currentTime = init.currentTime ?? null;
    this.timelineTime = init.timelineTime ?? null;
  }
}
