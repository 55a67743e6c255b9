import { basicSetup, EditorView } from "codemirror";
import { $, save } from "./shared.js";

const doc = Array.from({ length: 300 }, (_, i) => `berth_${i + 1} = free;`).join("\n");
const view = new EditorView({
  doc,
  parent: $("editor"),
  extensions: [basicSetup, EditorView.contentAttributes.of({ "aria-label": "Settings" }), EditorView.theme({ "&": { height: "300px" } })],
});
$("apply").onclick = () => save(view.state.doc.toString().replaceAll("\n", " / "));
