// Monaco, the editor of VS Code: the text is drawn in one place and typed in another.
import { widget } from "../kit/widget.mjs";

export const start = widget("monaco.js", "Service", `<div id="editor" style="height: 300px"></div><button id="apply">Apply</button>`, {
  workers: { worker: "monaco-editor/editor/editor.worker" },
});

export const errands = {
  "read the text": [{ open: "/" }, { see: "timeout = 30" }, { see: "region = north" }],
  "replace the text": [{ open: "/" }, { fill: { Settings: "retries = 9" } }, { click: "Apply" }, { see: "Saved: retries = 9 (end)" }],
  "delete a line with the keys": [
    { open: "/" },
    { clickText: "timeout" },
    { press: "Control+Shift+k" },
    { click: "Apply" },
    { see: "Saved: retries = 3 / region = north (end)" },
  ],
};
