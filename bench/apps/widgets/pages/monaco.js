import { editor } from "monaco-editor";
import { $, save } from "./shared.js";

self.MonacoEnvironment = { getWorker: () => new Worker("/assets/worker.js", { type: "module" }) };
const code = editor.create($("editor"), { value: "retries = 3\ntimeout = 30\nregion = north", language: "ini", ariaLabel: "Settings" });
$("apply").onclick = () => save(code.getValue().replaceAll("\n", " / "));
