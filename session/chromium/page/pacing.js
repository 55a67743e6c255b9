// Runs inside Chromium, among the page's own scripts, as its own source text. It leaves no name behind, and has no part
// in reading: a page that meddles with it changes only how long it is waited for.

/** Keeps count of timers, so that a call can wait for those that matter, and hears what is copied. */
export function installPacing(signal) {
  const { apply } = Reflect;
  const { now } = Date;
  const { preventDefault } = Event.prototype;
  const timers = new Map();
  let chain = { depth: 0 };
  let askedWorkerAt = -Infinity;

  const wrap = (owner, name, traps) => owner?.[name] && (owner[name] = new Proxy(owner[name], traps));
  const starting = (repeats) => ({
    apply(start, self, args) {
      const [work, wait, ...rest] = args;
      if (typeof work !== "function") return apply(start, self, args);
      const timer = { setAt: now(), ms: typeof wait === "number" ? wait || 0 : 0, depth: repeats ? Infinity : chain.depth + 1 };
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
      const id = apply(start, self, [run, wait, ...rest]);
      timers.set(id, timer);
      return id;
    },
  });
  const clearing = { apply: (clear, self, args) => (timers.delete(args[0]), apply(clear, self, args)) };
  wrap(globalThis, "setTimeout", starting(false));
  wrap(globalThis, "setInterval", starting(true));
  wrap(globalThis, "clearTimeout", clearing);
  wrap(globalThis, "clearInterval", clearing);

  const heard = () => (askedWorkerAt = -Infinity);
  const { addEventListener: listen } = EventTarget.prototype;
  wrap(globalThis.Worker?.prototype, "postMessage", {
    apply(post, worker, args) {
      askedWorkerAt = now();
      apply(listen, worker, ["message", heard]);
      return apply(post, worker, args);
    },
  });

  // An editor then takes its keys through a text area, as it does in the built-in engine.
  delete globalThis.EditContext;
  // Nobody could answer these dialogs. Without them a page asks for files by a field, and gives them as downloads.
  for (const name of ["showOpenFilePicker", "showSaveFilePicker", "showDirectoryPicker"]) delete globalThis[name];

  // A view transition begins a frame or two after it is asked for.
  let transitions = 0;
  wrap(Document.prototype, "startViewTransition", {
    apply(start, self, args) {
      const transition = apply(start, self, args);
      const begun = () => transitions--;
      transitions++;
      transition.ready.then(begun, begun);
      return transition;
    },
  });

  let [copied, held] = [null, ""];
  wrap(globalThis.Clipboard?.prototype, "writeText", {
    apply: (_, __, [text]) => ((copied = String(text)), Promise.resolve()),
  });
  wrap(globalThis.Clipboard?.prototype, "readText", { apply: () => Promise.resolve(copied ?? held) });
  wrap(globalThis.Clipboard?.prototype, "write", {
    async apply(_, __, [[item]]) {
      if (item?.types.includes("text/plain")) copied = await (await item.getType("text/plain")).text();
    },
  });
  for (const type of ["copy", "cut"]) {
    addEventListener(type, ({ isTrusted, defaultPrevented, clipboardData }) => {
      if (isTrusted) copied = defaultPrevented ? clipboardData.getData("text/plain") : String(getSelection());
    });
  }

  // The event is cancelled if something is worth waiting for. Its detail is "<time of the action> <longest timer that counts>".
  addEventListener(signal, (event) => {
    if (copied) dispatchEvent(new CustomEvent(`${signal}copied`, { detail: copied.slice(0, 1e6) }));
    [copied, held] = [null, copied ?? held];
    const [actedAt, longest] = event.detail.split(" ").map(Number);
    const lone = [...timers.values()].filter(({ depth, since }) => since >= actedAt && depth <= 5);
    const dueAt = lone.reduce((first, { setAt, ms }) => Math.min(first, setAt + ms), Infinity);
    dispatchEvent(new CustomEvent(`${signal}timer`, { detail: dueAt - now() }));
    const matters = ({ setAt, ms, depth, since }) =>
      since >= actedAt && (depth <= 5 ? ms <= longest : ms <= 300 && now() + ms < since + (longest > 300 ? 700 : 300) && setAt >= actedAt);
    // A loop that was running before may be what notices the action, and gets one more turn. The action itself takes a moment.
    const isQuickLoop = ({ ms, since }) => since < actedAt && ms <= 300 && now() < actedAt + ms + 150;
    const awaitsWorker = askedWorkerAt >= actedAt && now() - askedWorkerAt < 1000;
    if ([...timers.values()].some((timer) => matters(timer) || isQuickLoop(timer)) || awaitsWorker || transitions > 0)
      apply(preventDefault, event, []);
  });
}
