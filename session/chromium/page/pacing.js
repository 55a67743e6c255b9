// Runs inside Chromium, among the page's own scripts, as its own source text. It leaves no name behind, and has no part
// in reading: a page that meddles with it changes only how long it is waited for.

/** Keeps count of timers and of requests for a frame, so that a call can wait for those that matter. */
export function installPacing(signal) {
  /** More timers in a row than this make a loop. One of quick turns is followed from its start, and for longer after an action than after a load. */
  const [LONE_DEPTH, QUICK_MS, ACTIONS_LOOP_MS] = [5, 300, 700];
  /** What a frame's callback sets going within so many turns of promises is the next step of the same animation. */
  const AWAITS = 8;
  const { apply } = Reflect;
  const { now } = Date;
  const { preventDefault } = Event.prototype;
  const { setTimeout: later } = globalThis;
  const [timers, frames, idlings] = [new Map(), new Map(), new Map()];
  let [chain, animation] = [{ depth: 0 }, undefined];

  const wrap = (name, trap) => (globalThis[name] = new Proxy(globalThis[name], { apply: trap }));
  const cancelling = (pending) => (cancel, self, args) => (pending.delete(args[0]), apply(cancel, self, args));

  const starting = (repeats) => (start, self, args) => {
    const [work, wait, ...rest] = args;
    const timer = { setAt: now(), ms: Object(wait) === wait ? 0 : Number(wait) || 0, depth: repeats ? Infinity : chain.depth + 1 };
    timer.since = chain.since ?? timer.setAt;
    function run(...given) {
      const outer = chain;
      if (!repeats) timers.delete(id);
      chain = timer;
      try {
        return apply(work, this, given);
      } finally {
        chain = outer;
      }
    }
    const isCode = typeof work !== "function";
    const id = apply(start, self, isCode ? args : [run, wait, ...rest]);
    if (isCode && !repeats) later(() => timers.delete(id), timer.ms);
    timers.set(id, timer);
    return id;
  };
  wrap("setTimeout", starting(false));
  wrap("setInterval", starting(true));
  wrap("clearTimeout", cancelling(timers));
  wrap("clearInterval", cancelling(timers));

  const requesting = (pending) => (request, self, args) => {
    const [work, ...rest] = args;
    if (typeof work !== "function") return apply(request, self, args);
    const step = { since: chain.since ?? animation?.since ?? now() };
    function run(...given) {
      pending.delete(id);
      animation = step;
      try {
        return apply(work, this, given);
      } finally {
        void endAfterAwaits(step);
      }
    }
    const id = apply(request, self, [run, ...rest]);
    pending.set(id, step);
    return id;
  };
  async function endAfterAwaits(step) {
    for (let turn = 0; turn < AWAITS; turn++) await step;
    if (animation === step) animation = undefined;
  }
  wrap("requestAnimationFrame", requesting(frames));
  wrap("requestIdleCallback", requesting(idlings));
  wrap("cancelAnimationFrame", cancelling(frames));
  wrap("cancelIdleCallback", cancelling(idlings));

  // The event is cancelled if something is worth waiting for. Its detail is "<time of the action> <longest timer that counts>".
  addEventListener(signal, (event) => {
    const [actedAt, longest] = event.detail.split(" ").map(Number);
    const lone = [...timers.values()].filter(({ depth, since }) => since >= actedAt && depth <= LONE_DEPTH);
    const dueAt = lone.reduce((first, { setAt, ms }) => Math.min(first, setAt + ms), Infinity);
    dispatchEvent(new CustomEvent(`${signal}timer`, { detail: dueAt - now() }));
    const isYoungLoop = ({ since, ms = 0 }) =>
      since >= actedAt && ms <= QUICK_MS && now() + ms < since + (longest > QUICK_MS ? ACTIONS_LOOP_MS : QUICK_MS);
    // A loop that was running before may be what notices the action, and gets one more turn. The action itself takes a moment.
    const isOldLoop = ({ ms, since }) => since < actedAt && ms <= QUICK_MS && now() < actedAt + ms + 150;
    const matters = (timer) => isOldLoop(timer) || (timer.depth > LONE_DEPTH && isYoungLoop(timer));
    if (
      lone.some(({ ms }) => ms <= longest) ||
      [...timers.values()].some(matters) ||
      [...frames.values(), ...idlings.values()].some(isYoungLoop)
    )
      apply(preventDefault, event, []);
  });
}
