// Runs inside Chromium, among the page's own scripts, as its own source text. It does what the built-in engine's scroll-feeds.ts does.

/** Sends one `scroll` with no movement for each address, and sees whether the page then measures its main list. */
export function installScrollFeeds(signal, mainListIn) {
  /** A listener may wait this long before it measures. */
  const WATCH_MS = 400;
  const { apply } = Reflect;
  const { now } = Date;
  const listening = new WeakSet();
  let [triedAt, list, scroller, watchedUntil, isMeasured, beganAtEnd] = [null, null, null, 0, false, false];

  const marksEnd = (element) => element === list.lastElementChild || element === list.nextElementSibling;
  const tellsOfEnd = (element) => element.contains(list) || marksEnd(element);
  const measuring = (tells) => ({
    apply(measure, element, args) {
      if (now() < watchedUntil) isMeasured ||= tells(element);
      return apply(measure, element, args);
    },
  });
  for (const [owner, name, tells] of [
    [Element.prototype, "scrollHeight", tellsOfEnd],
    [Element.prototype, "clientHeight", (element) => element !== scroller && tellsOfEnd(element)],
    [HTMLElement.prototype, "offsetHeight", tellsOfEnd],
    [HTMLElement.prototype, "offsetTop", marksEnd],
  ])
    Object.defineProperty(owner, name, { get: new Proxy(Object.getOwnPropertyDescriptor(owner, name).get, measuring(tells)) });
  Element.prototype.getBoundingClientRect = new Proxy(Element.prototype.getBoundingClientRect, measuring(tellsOfEnd));
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(listen, target, args) {
      apply(listen, target, args);
      if (args[0] === "scroll") listening.add(target ?? window);
    },
  });
  const listens = (target) => listening.has(target) || Boolean(target.onscroll);
  const isWindowHeard = () => listens(document) || listens(window);
  addEventListener(`${signal}scrolling`, (event) => isWindowHeard() && event.preventDefault());

  const isAtEnd = () => scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 1;

  function tryOut() {
    list = mainListIn(document.body);
    let pane = list;
    while (pane && !(listens(pane) && pane !== document.body && /auto|scroll/.test(getComputedStyle(pane).overflowY)))
      pane = pane.parentElement;
    [scroller, isMeasured, watchedUntil] = [pane ?? document.scrollingElement, false, 0];
    beganAtEnd = pane?.scrollTop > 0 && isAtEnd();
    if (!list || !scroller || !(pane || isWindowHeard())) return false;
    watchedUntil = now() + WATCH_MS;
    (pane ?? document).dispatchEvent(new Event("scroll", { bubbles: !pane }));
    return true;
  }

  // The event is cancelled while the page has more to do. Its detail begins with the time of the action.
  addEventListener(signal, (event) => {
    const address = document.URL.split("#")[0];
    const isAtRest = !event.defaultPrevented && parseFloat(event.detail) < Infinity && document.readyState === "complete";
    if (top === self && isAtRest && triedAt !== address && document.body) {
      triedAt = address;
      if (tryOut()) event.preventDefault();
    }
    const detail = isMeasured && !isAtEnd() ? "mayLoadMore" : beganAtEnd && scroller.scrollTop > 0 && "mayLoadEarlier";
    if (detail) dispatchEvent(new CustomEvent(`${signal}feed`, { detail }));
  });
}
