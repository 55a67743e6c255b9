// Reads a file that a person named at the command line. It is in no catalogue, so no tool call and no page can reach it.
import { pathToFileURL } from "node:url";
import { bodyLimit } from "../../engine/net/limits.ts";
import { responseOf } from "../../engine/net/messages.ts";
import { typeOfFile } from "../../session/files/media-types.ts";
import { readWithin } from "../../session/files/read-file.ts";
import { text } from "../options/validation.ts";
import { fetchOptions, readWithoutSession } from "./fetching.ts";
import { defineTool } from "./tool.ts";

export const readLocalFile = defineTool({
  name: "lectern read",
  description: "Read a local file.",
  arguments: { path: text, ...fetchOptions },
  readOnly: true,
  async run({ path, ...options }, call) {
    const type = typeOfFile(path);
    const response = responseOf(pathToFileURL(path).href, type, await readWithin(path, bodyLimit(type, call.browser.settings.limits)));
    return readWithoutSession(call, { kind: "load", response, scripts: options.scripts ?? "auto" }, options);
  },
});
