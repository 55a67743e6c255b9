// Runs inside Chromium, among the page's own scripts, as its own source text. A page that meddles with it changes only how
// long it is waited for.

/** Keeps count of what the browser does for a page off its thread, and of messages that are yet to be heard or answered. */
export function installBackgroundWork(signal) {
  /** A message may get no reply, and a new worker may have nothing to say. */
  const [REPLY_MS, WORKER_START_MS] = [1000, 300];
  const [SCROLL_STEP_MS, FIRST_MESSAGE_MS] = [100, 100];
  const { apply, construct } = Reflect;
  const { now } = Date;
  const NativePromise = Promise;
  const { addEventListener: listen } = EventTarget.prototype;
  const { preventDefault } = Event.prototype;
  /** When each began, and for how long it may be waited for. */
  const jobs = new Map();

  const begin = (job, ms = Infinity) => void jobs.set(job, { since: now(), ms });
  function beginUntil(target, types, ms) {
    for (const type of types) apply(listen, target, [type, end]);
    begin(target, ms);
  }
  const end = ({ currentTarget }) => jobs.delete(currentTarget);

  /** Some of these exist only on a secure page. `heard` may give another result. */
  function after(owner, names, heard) {
    for (const name of names.filter((each) => typeof Object.getOwnPropertyDescriptor(owner ?? {}, each)?.value === "function")) {
      owner[name] = new Proxy(owner[name], { apply: (call, self, args) => heard(apply(call, self, args), self) });
    }
  }
  function afterNew(name, heard) {
    globalThis[name] = new Proxy(globalThis[name], { construct: (Native, args, Target) => heard(construct(Native, args, Target)) });
  }

  // The page gets a promise that follows the browser's, so that a rejection which it does not handle is still reported.
  async function follow(promise) {
    begin(promise);
    try {
      return await promise;
    } finally {
      jobs.delete(promise);
    }
  }
  const promised = (result) => (result instanceof NativePromise ? follow(result) : result);
  const INTERFACES = `Blob Cache CacheStorage FileSystemDirectoryHandle FileSystemFileHandle FileSystemWritableFileStream FontFaceSet
    MediaDevices OffscreenCanvas Response Scheduler StorageManager SubtleCrypto`;
  for (const { prototype } of INTERFACES.split(/\s+/).flatMap((name) => globalThis[name] ?? []))
    after(prototype, Object.keys(prototype), promised);
  after(FontFace.prototype, ["load"], promised);
  after(HTMLImageElement.prototype, ["decode"], promised);
  after(WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"], promised);
  after(globalThis, ["createImageBitmap"], promised);

  after(IDBFactory.prototype, ["open", "deleteDatabase"], (request) => (beginUntil(request, ["success", "error", "blocked"]), request));
  after(IDBDatabase.prototype, ["transaction"], (transaction) => (beginUntil(transaction, ["complete", "abort"]), transaction));
  after(
    FileReader.prototype,
    Object.keys(FileReader.prototype).filter((name) => name.startsWith("read")),
    (_, reader) => beginUntil(reader, ["loadend"]),
  );

  // A view transition begins a frame or two after it is asked for.
  after(Document.prototype, ["startViewTransition"], (transition) => (follow(transition.ready).catch(() => {}), transition));

  afterNew("Worker", (worker) => (beginUntil(worker, ["message", "error"], WORKER_START_MS), worker));
  for (const { prototype } of [Worker, MessagePort])
    after(prototype, ["postMessage"], (_, to) => beginUntil(to, ["message", "error"], REPLY_MS));
  // A scheduler, such as React's, takes its turns through a channel of which it has both ends.
  afterNew("MessageChannel", (channel) => {
    const { port1, port2 } = channel;
    apply(listen, port1, ["message", () => jobs.delete(port2)]);
    apply(listen, port2, ["message", () => jobs.delete(port1)]);
    return channel;
  });

  // Its messages are waited for from outside, where nothing tells of the handshake's end.
  afterNew("WebSocket", (socket) => {
    beginUntil(socket, ["close"]);
    apply(listen, socket, ["open", () => begin(socket, FIRST_MESSAGE_MS)]);
    return socket;
  });

  // A picture in no document is loaded ahead, by a script that shows something once it has come.
  afterNew("Image", (image) => {
    queueMicrotask(() => image.complete || image.isConnected || beginUntil(image, ["load", "error"]));
    return image;
  });

  // Smooth scrolling takes a few frames to begin.
  const scrolling = (result) => (begin("scrolling", SCROLL_STEP_MS), result);
  for (const owner of [globalThis, Element.prototype]) after(owner, ["scroll", "scrollBy", "scrollIntoView", "scrollTo"], scrolling);
  addEventListener("scroll", scrolling, true);
  addEventListener("scrollend", () => jobs.delete("scrolling"), true);

  // The event is cancelled while a job of the action's is under way. Its detail begins with the time of the action.
  addEventListener(signal, (event) => {
    const actedAt = parseFloat(event.detail);
    for (const [job, { since, ms }] of jobs) if (now() >= since + ms) jobs.delete(job);
    if ([...jobs.values()].some(({ since }) => since >= actedAt)) apply(preventDefault, event, []);
  });
}
