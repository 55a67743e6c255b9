// https://html.spec.whatwg.org/multipage/browsing-the-web.html#she-other
import { type ControlStates, numberer, restoreControls, statesOfControls } from "../forms/control-states.ts";
import type { Origin } from "../origin.ts";
import type { Window } from "../window/window.ts";
import type { Navigable } from "./navigable.ts";

/** What the controls of a document and its frames held when it was left. */
export interface UserState {
  origin: Origin;
  controls: ControlStates;
  frames: Map<string, UserState>;
}

/** For one entry, with its frames. */
const MAX_CHARACTERS = 500_000;
/** What a string costs beside its characters. */
const OVERHEAD = 20;

/** What each window was loaded with, if it was gone back or forward to. */
const statesOnArrival = new WeakMap<Window, UserState>();

/** Call before the window is unloaded. */
export function saveUserState(window: Window): void {
  // Until it has loaded, it has not been given what its entry holds.
  const isUntouched = window.arrival?.type === "traverse" && !window.loadState.hasLoaded && !window.hasBeenUsed;
  if (!isUntouched) window.navigable.entry.userState = stateOf(window, { room: MAX_CHARACTERS });
}

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#restore-persisted-user-state
export function restoreUserState(window: Window): void {
  const controls = stateOnArrival(window)?.controls;
  if (controls?.size) restoreControls(window.document, controls);
}

function stateOf(window: Window, budget: { room: number }): UserState | undefined {
  const state: UserState = { origin: window.securityOrigin, controls: new Map(), frames: new Map() };
  const fits = (texts: string[]): boolean => {
    const size = texts.reduce((sum, text) => sum + text.length + OVERHEAD, 0);
    return size <= budget.room && (budget.room -= size) >= 0;
  };
  if (window.hasBeenUsed || statesOnArrival.has(window)) {
    for (const [key, held] of statesOfControls(window.document)) if (fits([key, ...held])) state.controls.set(key, held);
  }
  for (const [frame, key] of keyedFrames(window)) {
    const inner = stateOf(frame.window, budget);
    if (inner && fits([key])) state.frames.set(key, inner);
  }
  return state.controls.size > 0 || state.frames.size > 0 ? state : undefined;
}

function stateOnArrival(window: Window): UserState | undefined {
  if (statesOnArrival.has(window)) return statesOnArrival.get(window);
  const { navigable } = window;
  const state = window.arrival?.type === "traverse" ? navigable.entry.userState : takeFromParent(navigable);
  if (state?.origin !== window.securityOrigin) return undefined;
  statesOnArrival.set(window, state);
  return state;
}

/** Frames are made anew with their parent, and have no entries from before. */
function takeFromParent(frame: Navigable): UserState | undefined {
  const frames = frame.parent && stateOnArrival(frame.parent.window)?.frames;
  if (!frames?.size) return undefined;
  const key = keyedFrames(frame.parent!.window).get(frame)!;
  const state = frames.get(key);
  frames.delete(key);
  return state;
}

function keyedFrames({ childNavigables }: Window): Map<Navigable, string> {
  const numbered = numberer();
  return new Map([...childNavigables].map((frame) => [frame, numbered(frame.pendingUrl ?? frame.entry.url)]));
}
