// Reads a file from the disk, within a limit on its size.
import { readFile, stat } from "node:fs/promises";
import { codeOf, LecternError } from "../../base/errors.ts";
import { formatBytes, MB } from "../../base/units.ts";

const MAX_TEXT_BYTES = 20 * MB;

/** Refuses by the file's size, before reading it. */
export async function readWithin(path: string, maxBytes: number, shownAs = path): Promise<Uint8Array> {
  try {
    const facts = await stat(path);
    if (!facts.isFile()) throw new LecternError("bad_argument", "That is a folder or a device. Name a file.", shownAs);
    if (facts.size <= maxBytes) return new Uint8Array(await readFile(path));
    throw new LecternError("too_large", `The file is over the limit of ${formatBytes(maxBytes)}. Use a smaller one.`, shownAs);
  } catch (error) {
    if (error instanceof LecternError) throw error;
    const cause =
      codeOf(error) === "ENOENT"
        ? "There is no such file. Check its name."
        : `The file cannot be read (${codeOf(error)}). Check its permissions.`;
    throw new LecternError("bad_argument", cause, shownAs);
  }
}

/** For a configuration, a workflow or an export of cookies. UTF-8, or UTF-16 by its byte order mark, as Windows editors save it. */
export async function readTextFile(path: string): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(await readWithin(path, MAX_TEXT_BYTES), "utf-8");
}
