// TiddlyWiki as one 2.5 MB file: it boots its own module system, evaluates its core from JSON and draws everything itself.
import { execFileSync } from "node:child_process";
import { built, npm, own } from "../kit/build.mjs";
import { serve } from "../kit/server.mjs";

export async function start() {
  const folder = await built("tiddlywiki", (out) =>
    execFileSync(process.execPath, [
      npm("tiddlywiki/tiddlywiki.js"),
      own("tiddlywiki"),
      "--output",
      out,
      "--render",
      "$:/core/save/all",
      "index.html",
      "text/plain",
    ]),
  );
  return serve({ files: { "/": folder } });
}

export const errands = {
  "open a linked note": [
    { open: "/" },
    { see: "This notebook covers 2 plants" },
    { notSee: "cm apart" },
    { click: "Tomatoes" },
    { see: "Set them 45 cm apart" },
  ],
  "search the notes": [{ open: "/" }, { fill: { "Find a plant": "bucket" } }, { click: "Rhubarb" }, { see: "under a bucket in January" }],
  "write a note in the framed editor": [
    { open: "/" },
    { click: "new tiddler" },
    { fill: { "Type the text for this tiddler": "Sow {{{ [[6]multiply[7]] }}} beans" } },
    { click: "Confirm changes to this tiddler" },
    { see: "Sow 42 beans" },
  ],
};
