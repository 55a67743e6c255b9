// CodeMirror 6 on a text of 300 lines, of which it draws those in view.
import { widget } from "../kit/widget.mjs";

export const start = widget("codemirror.js", "Berths", `<div id="editor"></div><button id="apply">Apply</button>`);

export const errands = {
  "replace the text": [
    { open: "/" },
    { see: "berth_3 = free" },
    { fill: { Settings: "berths = 2\nopen = yes" } },
    { click: "Apply" },
    { see: "Saved: berths = 2 / open = yes (end)" },
  ],
  "read the last line": [{ open: "/" }, { scroll: "end" }, { see: "berth_300 = free" }],
};
