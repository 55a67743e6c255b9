import type { Element } from "../../dom/element.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

export interface Timing {
  id?: string;
  delay?: number;
  endDelay?: number;
  duration?: number | string;
  iterations?: number;
  direction?: string;
  fill?: string;
  easing?: string;
}

/** The properties that decide whether something can be seen, by their names in a keyframe. No others are kept. */
const KEPT_PROPERTIES = { opacity: "opacity", transform: "transform", visibility: "visibility", height: "height", maxHeight: "max-height" };

// https://drafts.csswg.org/web-animations/#the-animationeffect-interface
export abstract class AnimationEffect extends PlatformObject {
  protected timing: Timing = {
    delay: 0,
    endDelay: 0,
    duration: "auto",
    iterations: 1,
    direction: "normal",
    fill: "auto",
    easing: "linear",
  };

  getTiming(): Timing {
    return this.timing;
  }

  getComputedTiming(): Timing & { duration: number; activeDuration: number; endTime: number } {
    const { delay = 0, endDelay = 0, iterations = 1 } = this.timing;
    const duration = Number(this.timing.duration) || 0;
    const activeDuration = duration && duration * iterations;
    return { ...this.timing, duration, activeDuration, endTime: Math.max(0, delay + activeDuration + endDelay) };
  }

  updateTiming(timing: Timing = {}): void {
    this.timing = { ...this.timing, ...Object.fromEntries(Object.entries(timing).filter(([, value]) => value !== undefined)) };
  }
}

// https://drafts.csswg.org/web-animations/#the-keyframeeffect-interface
export class KeyframeEffect extends AnimationEffect {
  target: Element | null;
  /** By property, its values from first to last. */
  private readonly tracks = new Map<string, string[]>();

  constructor(target: Element | KeyframeEffect | null, keyframes?: unknown, options?: number | Timing) {
    super();
    this.target = target instanceof KeyframeEffect ? target.target : target;
    this.updateTiming(target instanceof KeyframeEffect ? target.timing : typeof options === "number" ? { duration: options } : options);
    this.setKeyframes(keyframes);
  }

  setKeyframes(keyframes: unknown): void {
    if (!(keyframes instanceof GuestValue)) return this.tracks.clear();
    const frames = listIn(keyframes).filter((frame) => frame instanceof GuestValue);
    for (const [key, property] of Object.entries(KEPT_PROPERTIES)) {
      this.tracks.set(property, frames.flatMap((frame) => listIn(frame.get(key) ?? undefined)).map(String));
    }
  }

  /** The values that the effect ends on. */
  finalValues(isReversed: boolean): [property: string, value: string][] {
    const end = isReversed !== (this.timing.direction === "reverse") ? 0 : -1;
    return [...this.tracks].flatMap(([property, values]) => (values.length > 0 ? [[property, values.at(end)!]] : []));
  }
}

/** Keyframes are a list of objects or an object of lists, and a list of one may be given as its item. */
function listIn(value: unknown): unknown[] {
  if (value === undefined) return [];
  return value instanceof GuestValue && typeof value.get("length") === "number" ? (value.convert("sequence<any>") as unknown[]) : [value];
}
