// Runs inside Chromium, among the page's own scripts, as its own source text.

/** Stands in for the desktop around a browser: keeps a clipboard of the page's own, hears what is printed, and takes away what only a person could work. */
export function installDesktop(signal) {
  // An editor then takes its keys through a text area, as it does in the built-in engine.
  delete globalThis.EditContext;
  // Nobody could answer these dialogs. Without them a page asks for files by a field, and gives them as downloads.
  for (const name of ["showOpenFilePicker", "showSaveFilePicker", "showDirectoryPicker"]) delete globalThis[name];

  let [copied, held] = [null, ""];
  const clipboard = globalThis.Clipboard?.prototype;
  const replace = (name, work) => clipboard && (clipboard[name] = new Proxy(clipboard[name], { apply: (_, __, args) => work(...args) }));
  replace("writeText", async (text) => void (copied = String(text)));
  replace("readText", async () => copied ?? held);
  replace("write", async ([item]) => {
    if (item?.types.includes("text/plain")) copied = await (await item.getType("text/plain")).text();
  });
  for (const type of ["copy", "cut"]) {
    addEventListener(type, ({ isTrusted, defaultPrevented, clipboardData }) => {
      if (isTrusted) copied = defaultPrevented ? clipboardData.getData("text/plain") : String(getSelection());
    });
  }

  // A page prints what it does not show from a hidden frame, or from a window that it then closes. Either may be gone before it is asked.
  let [ownPrint, printed, printedAt] = ["", "", 0];
  const keep = (text) => ([printed, printedAt] = [text, Date.now()]);
  function handPrintTo(other) {
    try {
      if (ownPrint) other?.dispatchEvent(new CustomEvent(`${signal}handed`, { detail: ownPrint }));
    } catch {
      // It has another origin.
      keep(ownPrint);
    }
  }
  const around = (name, work) =>
    (globalThis[name] = new Proxy(globalThis[name], { apply: (call, self, args) => work(() => Reflect.apply(call, self, args)) }));
  // No other window hears of anything while it prints, and it may close meanwhile.
  around("print", (print) => {
    const other = top === self ? opener : top;
    ownPrint = document.body?.innerText.trim().slice(0, 10_000) ?? "";
    if (top !== self) handPrintTo(other);
    print();
    if (closed) handPrintTo(other);
  });
  around("close", (close) => (top === self && handPrintTo(opener), close()));
  addEventListener(`${signal}handed`, ({ detail }) => keep(String(detail)));

  // The event's detail begins with the time of the action.
  addEventListener(signal, ({ detail }) => {
    if (printedAt >= parseFloat(detail)) dispatchEvent(new CustomEvent(`${signal}printed`, { detail: printed }));
    if (copied) dispatchEvent(new CustomEvent(`${signal}copied`, { detail: copied.slice(0, 1e6) }));
    [copied, held] = [null, copied ?? held];
  });
}
