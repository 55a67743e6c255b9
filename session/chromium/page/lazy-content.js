// Runs inside Chromium, among the page's own scripts, as its own source text. It does what the built-in engine's revealing.ts and
// feed-ends.ts do. A page that meddles with it changes only how much of itself it loads.

/** Widens the screen for intersection observers, and keeps a feed going whose marker then never leaves it. */
export function installLazyContent(signal, { mostMarkerText, leastGrowth, mostRounds, firstBatch, batchGrowth, mostBatchMs }) {
  const LAZY_MARGIN = "0px 0px 20000px 0px";
  /** A batch is cheap if so many frames then take no longer than `mostBatchMs`. They give its first requests time to be answered. */
  const BATCH_FRAMES = 20;
  /** In a frame that is off the screen, an observer may never hear anything. */
  const FIRST_ENTRY_MS = top === self ? 1000 : 0;
  const { apply, construct } = Reflect;
  const { now } = Date;
  const Native = IntersectionObserver;
  const { observe, unobserve, disconnect } = Native.prototype;
  /** For each observer: its callback, the targets that are below what it sees or wait for a batch, and the markers with how far each could be scrolled. */
  const watches = new Map();
  /** A round is a report of something in view, after which the page has grown. */
  let [rounds, extentAtReport, lastAction] = [0, Infinity, 0];
  let [entryDueBy, batchDueBy, batch, leftOfBatch] = [0, 0, firstBatch, firstBatch];

  const mayBeMarker = ({ localName, textContent }) =>
    !/^(img|picture|iframe|video)$/.test(localName) && textContent.trim().length <= mostMarkerText;
  const extentOfPage = () => document.scrollingElement?.scrollHeight ?? 0;

  const isBelow = ({ isIntersecting, boundingClientRect, rootBounds }) =>
    !isIntersecting && rootBounds?.height > 0 && boundingClientRect.top > rootBounds.bottom;
  /** No margin of the screen's reaches a marker that a scrolling box cuts off. */
  function isBelowItsPane({ isIntersecting, target, boundingClientRect }) {
    let pane = isIntersecting || !mayBeMarker(target) ? null : target.parentElement;
    while (pane && !/auto|scroll/.test(getComputedStyle(pane).overflowY)) pane = pane.parentElement;
    return pane !== null && pane.clientHeight > 0 && boundingClientRect.top > pane.getBoundingClientRect().bottom;
  }
  const watchOf = (observer) =>
    watches.get(observer) ?? watches.set(observer, { beyond: new Set(), waiting: new Set(), markers: new Map() }).get(observer);

  /** A box that scrolls is not widened, since it may draw only the rows in view. */
  function recordInPane(observer, entries) {
    for (const entry of entries) watchOf(observer).beyond[isBelow(entry) && mayBeMarker(entry.target) ? "add" : "delete"](entry.target);
  }

  const isBelowScreen = ({ top }) => top > innerHeight;

  /** Whether the page may hear of it now. What has its words already only fades in. */
  function admit(observer, { target, isIntersecting, boundingClientRect }) {
    const { waiting } = watchOf(observer);
    waiting.delete(target);
    if (!isIntersecting || !isBelowScreen(boundingClientRect) || !mayBeMarker(target)) return true;
    if (leftOfBatch === 0) return !waiting.add(target);
    if (--leftOfBatch === 0) void awaitNextBatch();
    return true;
  }

  async function awaitNextBatch() {
    batchDueBy = now() + mostBatchMs;
    for (let frame = 0; frame < BATCH_FRAMES; frame++) await new Promise(requestAnimationFrame);
    if (now() > batchDueBy) return;
    // The next batch finishes this one's round.
    [batchDueBy, extentAtReport, leftOfBatch] = [0, Infinity, (batch *= batchGrowth)];
    reportWaiting(() => true);
  }

  function reportWaiting(isDue) {
    for (const [observer, { waiting }] of watches) for (const target of [...waiting].filter(isDue)) reportAnew(observer, target);
  }

  function reportAnew(observer, target) {
    entryDueBy = now() + FIRST_ENTRY_MS;
    for (const step of [unobserve, observe]) apply(step, observer, [target]);
  }

  function record(observer, callback, entries) {
    const watch = Object.assign(watchOf(observer), { callback });
    for (const entry of entries) {
      const { target, isIntersecting } = entry;
      watch.beyond[isBelow(entry) || isBelowItsPane(entry) ? "add" : "delete"](target);
      if (isIntersecting && mayBeMarker(target)) watch.markers.set(target, Math.max(extentOfPage(), watch.markers.get(target) ?? 0));
      else watch.markers.delete(target);
    }
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    if (extentOfPage() >= extentAtReport + leastGrowth) rounds++;
    extentAtReport = extentOfPage();
  }

  function forget(observer, target) {
    const watch = watches.get(observer);
    for (const targets of watch ? [watch.beyond, watch.waiting, watch.markers] : []) targets.delete(target);
  }

  /** Tells the page that the marker has left, and then where it is. Nothing intersects a root that is in no document. */
  function renew(observer, { callback, markers }, target) {
    markers.set(target, extentOfPage());
    entryDueBy = now() + FIRST_ENTRY_MS;
    const leave = (entries) => {
      apply(disconnect, nowhere, []);
      if (!watches.get(observer)?.markers.has(target)) return;
      reportAnew(observer, target);
      apply(callback, observer, [entries, observer]);
    };
    const nowhere = new Native(leave, { root: document.createElement("div") });
    apply(observe, nowhere, [target]);
  }

  globalThis.IntersectionObserver = new Proxy(Native, {
    construct(_, [callback, options], Target) {
      if (typeof callback !== "function") return construct(Native, [callback], Target);
      const isOfScreen = !options?.root && !/-/.test(options?.rootMargin ?? "");
      function hear(all, observer) {
        entryDueBy = 0;
        const entries = isOfScreen ? all.filter((entry) => admit(observer, entry)) : all;
        if (entries.length === 0) return;
        if (isOfScreen) record(observer, callback, entries);
        else if (options.root) recordInPane(observer, entries);
        apply(callback, observer, [entries, observer]);
      }
      return construct(Native, [hear, isOfScreen ? { threshold: options?.threshold, rootMargin: LAZY_MARGIN } : options], Target);
    },
  });
  Native.prototype.observe = new Proxy(observe, {
    apply: (_, self, args) => ((entryDueBy = now() + FIRST_ENTRY_MS), apply(observe, self, args)),
  });
  Native.prototype.unobserve = new Proxy(unobserve, { apply: (_, self, args) => (forget(self, args[0]), apply(unobserve, self, args)) });
  Native.prototype.disconnect = new Proxy(disconnect, { apply: (_, self) => (watches.delete(self), apply(disconnect, self, [])) });

  // The event is cancelled while an observer has yet to hear of a target. Its detail begins with the time of the action.
  addEventListener(signal, (event) => {
    const actedAt = parseFloat(event.detail);
    if (actedAt !== lastAction && actedAt < Infinity) [rounds, lastAction] = [0, actedAt];
    const pushedAway = [];
    for (const [observer, watch] of watches) {
      for (const target of [...watch.beyond, ...watch.waiting, ...watch.markers.keys()]) if (!target.isConnected) forget(observer, target);
      if (watch.beyond.size + watch.waiting.size + watch.markers.size === 0) watches.delete(observer);
      for (const [target, extent] of watch.markers)
        if (extentOfPage() >= extent + leastGrowth && mayBeMarker(target)) pushedAway.push([observer, watch, target]);
    }
    if (actedAt < Infinity && rounds < mostRounds) for (const each of pushedAway) renew(...each);
    reportWaiting((target) => !isBelowScreen(target.getBoundingClientRect()));
    if (now() < Math.max(entryDueBy, batchDueBy)) event.preventDefault();
    if (
      rounds >= mostRounds ||
      pushedAway.length > 0 ||
      [...watches.values()].some(({ beyond, waiting }) => beyond.size + waiting.size > 0)
    )
      dispatchEvent(new CustomEvent(`${signal}feed`, { detail: "loadsMore" }));
  });
}
