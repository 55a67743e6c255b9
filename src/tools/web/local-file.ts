// Reads a file that a person named at the command line. It is in no catalogue, so no tool call and no page can reach it.
import { readFile, stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { LecternError } from "../../engine/errors.ts";
import { codeOf } from "../../engine/net/failures.ts";
import { bodyLimit } from "../../engine/net/limits.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import { formatBytes } from "../../engine/units.ts";
import { typeOfFile } from "../../session/file-types.ts";
import type { Limits } from "../../session/limits.ts";
import { defineTool } from "../tool.ts";
import { text } from "./arguments.ts";
import { fetchOptions, readInPassing } from "./fetching.ts";

export const readLocalFile = defineTool({
  name: "lectern read",
  description: "Read a local file.",
  arguments: { path: text, ...fetchOptions },
  readOnly: true,
  async run({ path, ...options }, call) {
    const response = await fileResponse(path, call.browser.settings.limits);
    return readInPassing(call, { kind: "load", response, scripts: options.scripts ?? "auto" }, options);
  },
});

export async function fileResponse(path: string, limits: Limits): Promise<WholeResponse> {
  const type = typeOfFile(path);
  const bytes = await readWithin(path, bodyLimit(type, limits)).catch((error) => {
    if (error instanceof LecternError) throw error;
    throw new LecternError("bad_argument", `The file cannot be read (${codeOf(error)}). Check its name and its permissions.`, path);
  });
  const headers: WholeResponse["headers"] = type ? [["content-type", type]] : [];
  return { url: pathToFileURL(path).href, status: 200, statusText: "OK", headers, type: "basic", redirected: false, bytes };
}

async function readWithin(path: string, maxBytes: number): Promise<Uint8Array> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new LecternError("bad_argument", "That is a folder or a device. Name a file.", path);
  if (facts.size > maxBytes)
    throw new LecternError("too_large", `The file is over the limit of ${formatBytes(maxBytes)}. Use a smaller one.`, path);
  return new Uint8Array(await readFile(path));
}
