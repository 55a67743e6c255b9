// These run inside Chromium, in a world that the page's scripts cannot reach, each as its own source text.

export function factsOfFrame(signal) {
  const roots = [document];
  for (const root of roots) for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return {
    origin,
    width: innerWidth,
    height: innerHeight,
    focused: focused && (focused !== document.body || focused.isContentEditable) ? focused : null,
    indeterminate: all("[type=checkbox]:indeterminate"),
    overruled: all("details").filter(isOverruled),
    isDesigned: document.designMode === "on",
    animations: roots.flatMap((root) => root.getAnimations()).flatMap(changesBy),
    semantics: askForSemantics(),
  };

  function isOverruled(details) {
    const { contentVisibility, display } = getComputedStyle(details, "::details-content");
    return details.open === (contentVisibility === "hidden" || display === "none");
  }

  function changesBy(animation) {
    const { playState, effect } = animation;
    if (animation instanceof CSSTransition || playState === "finished" || !effect?.target) return [];
    const frames = effect.getKeyframes();
    const changes = (key) => frames.length === 1 || frames.some((frame) => frame[key] !== frames[0][key]);
    const keys = [...new Set(frames.flatMap(Object.keys))].filter(changes);
    return [[effect.target, keys.map((key) => key.replace(/[A-Z]/g, "-$&").toLowerCase()).join(" ")]];
  }

  function askForSemantics() {
    const told = [];
    const hear = (event) => told.push([event.composedPath()[0], ...Array.from(event.detail, String)]);
    addEventListener(`${signal}semantics`, hear, true);
    dispatchEvent(new Event(`${signal}internals`));
    removeEventListener(`${signal}semantics`, hear, true);
    return told;
  }
}

export function countElements() {
  return document.all.length;
}

/** Chromium lays out what has `content-visibility: auto` only near the screen. An animation overrides it, and changes no attribute. */
export function layOutEverything() {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (getComputedStyle(element).contentVisibility !== "auto") continue;
      element.animate({ contentVisibility: ["visible", "visible"] }, { fill: "forwards" });
    }
  }
}

export function hearsScrolling(signal) {
  return !dispatchEvent(new CustomEvent(`${signal}scrolling`, { cancelable: true }));
}

/** Lets a frame be drawn, and says what the page is still at work on. */
export async function workOfPage(signal, actedAt, longestTimer) {
  const refreshFacts = () => ({
    contents: Array.from(document.querySelectorAll("meta[http-equiv=refresh i]:not(noscript *)"), ({ content }) => content),
    url: document.URL,
    base: document.baseURI,
    loadedMs:
      document.readyState === "complete" ? performance.now() - (performance.getEntriesByType("navigation")[0]?.domComplete ?? 0) : null,
  });
  // Where scripts are off no timer fires, ours included.
  if (matchMedia("(scripting: none)").matches) return { refresh: refreshFacts() };
  const FIGURE = /^\D{0,16}\d[\d\s.,'’]{0,20}\D{0,24}$/;
  // A page with so little may have more to come.
  const FEW_CHARS = 40;
  // It is kept between calls, in this world's own global, until nobody has asked for a second and nothing counts.
  const watch = (globalThis.watch ??= { changes: 0, figures: new Map(), lists: new Map() });
  watch.observer ??= new MutationObserver((records) => {
    watch.changes++;
    for (const element of new Set(
      records.slice(0, 50).flatMap(({ type, target }) => (type === "attributes" ? [] : target.nodeType === 1 ? target : target.parentNode)),
    )) {
      const [text, known] = [element?.childElementCount < 4 ? element.textContent : "", watch.figures.get(element)];
      if (text === known?.text || text === "") continue;
      if (!FIGURE.test(text) && !text.startsWith(known?.text ?? "") && text.length !== known.text.length) {
        watch.figures.delete(element);
        continue;
      }
      noteWrite(watch.figures, element, text);
    }
    const gains = new Map();
    const count = (nodes) => [...nodes].filter(({ nodeType }) => nodeType === 1).length;
    for (const { target, addedNodes, removedNodes } of records)
      gains.set(target, (gains.get(target) ?? 0) + count(addedNodes) - count(removedNodes));
    for (const [list, gain] of gains) if (gain > 0 && list instanceof HTMLElement) noteWrite(watch.lists, list);
  });
  watch.observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  clearTimeout(watch.ending);
  watch.ending = setTimeout(endWatch, 1000);
  watch.changes = 0;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 40);
  });

  const told = { timer: Infinity, copied: null, printed: null };
  const [invalid, feeds] = [[], new Set()];
  const asking = new AbortController();
  const hear = (name, heard) => addEventListener(signal + name, heard, { capture: true, signal: asking.signal });
  for (const name in told) hear(name, ({ detail }) => (told[name] = detail));
  hear("feed", ({ detail }) => feeds.add(detail));
  hear("invalid", (event) => invalid.push(faultOf(event.composedPath()[0])));
  const text = longestTimer >= 0 && document.body?.textContent.length < 50_000 ? document.body.innerText.trim() : null;
  const longest = text?.length < FEW_CHARS ? Math.max(999, longestTimer) : longestTimer;
  const awaitsTimer = !dispatchEvent(new CustomEvent(signal, { cancelable: true, detail: `${actedAt} ${longest}` }));
  asking.abort();
  return {
    awaitsTimer,
    isMoving: watch.changes > 0,
    nextTimerMs: Number(told.timer),
    isCounting: isCounting(),
    feed: ["loadsMore", "mayLoadMore", "mayLoadEarlier"].find((kind) => feeds.has(kind)) ?? null,
    copied: told.copied,
    printed: told.printed,
    invalid,
    refresh: refreshFacts(),
    runsScripts: true,
  };

  function isCounting() {
    const goesOn = ({ at, writes }) => writes >= 3 && performance.now() - at <= 150;
    const endsInWords = ({ lastElementChild: last }) => last?.checkVisibility() && /\S/.test(last.textContent);
    return [...watch.figures.values()].some(goesOn) || [...watch.lists].some(([list, growth]) => goesOn(growth) && endsInWords(list));
  }

  function endWatch() {
    if (isCounting()) watch.ending = setTimeout(endWatch, 1000);
    else watch.observer.disconnect();
    for (const written of [watch.figures, watch.lists])
      for (const [element, { at }] of written) if (performance.now() - at > 250) written.delete(element);
  }

  function noteWrite(written, element, text) {
    const known = written.get(element);
    written.set(element, { text, at: performance.now(), writes: performance.now() - known?.at <= 250 ? known.writes + 1 : 1 });
  }

  /** Chromium's message for a wrong type quotes pieces of the value, which may be a secret. */
  function faultOf(field) {
    const flaws = [];
    for (const flaw in field.validity) if (flaw !== "valid" && field.validity[flaw]) flaws.push(flaw);
    const names = [field.ariaLabel, field.labels?.[0]?.innerText, field.placeholder, field.title, field.name, field.id, field.localName];
    const message = flaws[0] === "typeMismatch" ? `It takes a value of the type ${field.type}.` : field.validationMessage;
    return { flaw: flaws[0] ?? "customError", field: names.find((name) => name?.trim()).trim(), message: message ?? "" };
  }
}

export function coversOf() {
  // A file chooser's input may be in no tree.
  if (!this.isConnected) return [];
  const lineage = [];
  for (let at = this; at; at = at.assignedSlot ?? at.parentElement ?? at.parentNode?.host) lineage.push(at);
  const modals = [...document.querySelectorAll(":modal")];
  if (lineage.some((each) => each.matches(":modal"))) modals.length = 0;
  const inert = lineage.find((each) => each.inert || each.matches(":modal"));
  if (modals.length > 0 || inert?.inert) return [modals.at(-1) ?? inert];
  const { x, y, width, height } = this.getBoundingClientRect();
  const within = (value, size) => Math.min(Math.max(value, 1), size - 1);
  const stack = this.getRootNode().elementsFromPoint(within(x + width / 2, innerWidth), within(y + height / 2, innerHeight));
  const own = stack.findIndex((each) => lineage.includes(each) || this.contains(each));
  return own < 0 ? [] : stack.slice(0, own);
}

export function putStorage(wantedOrigin, items) {
  if (origin === wantedOrigin && window === top) for (const [key, value] of items) sessionStorage.setItem(key, value);
}
