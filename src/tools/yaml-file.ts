// Reads a configuration or a workflow. JSON is YAML too.
import { parse, YAMLError } from "yaml";
import { LecternError } from "../engine/errors.ts";
import { normalizeNewlines } from "../engine/strings.ts";
import { readTextFile } from "../session/files/read-file.ts";

export async function readYamlFile(path: string): Promise<unknown> {
  const text = await readTextFile(path);
  try {
    // The parser takes a CR alone for text, where an editor meant a line end.
    return parse(normalizeNewlines(text), { logLevel: "error", merge: true });
  } catch (error) {
    // The parser's message goes on to quote the line, which may hold a key.
    const cause = error instanceof YAMLError ? error.message.split("\n")[0].replace(/:$/, "") : (error as Error).message;
    throw new LecternError("bad_argument", `${path} is not valid YAML or JSON: ${cause}.`);
  }
}
