// Reads a configuration or a workflow. JSON is YAML too.
import { type Document, isPair, isScalar, parseDocument, visit, YAMLError } from "yaml";
import { LecternError } from "../../base/errors.ts";
import { normalizeNewlines } from "../../base/strings.ts";
import { readTextFile } from "../../session/files/read-file.ts";

/** With `countingKeys`, a number under any other key stays a string where reading it would change it: `02134`, `+44`, `1.50`, a long id. */
export async function readYamlFile(path: string, countingKeys?: readonly string[]): Promise<unknown> {
  const text = await readTextFile(path);
  try {
    // The parser takes a CR alone for text, where an editor meant a line end.
    const document = parseDocument(normalizeNewlines(text), { logLevel: "error", merge: true });
    if (document.errors.length > 0) throw document.errors[0];
    if (countingKeys) keepNumbersAsWritten(document, countingKeys);
    return document.toJS();
  } catch (error) {
    // The parser's message goes on to quote the line, which may hold a key.
    const cause = error instanceof YAMLError ? error.message.split("\n")[0].replace(/:$/, "") : (error as Error).message;
    throw new LecternError("bad_argument", `${path} is not valid YAML or JSON: ${cause}.`);
  }
}

function keepNumbersAsWritten(document: Document, countingKeys: readonly string[]): void {
  const keyOf = (node: unknown): unknown => (isPair(node) && isScalar(node.key) ? node.key.value : undefined);
  visit(document, {
    Scalar(_, scalar, above) {
      const isCount = countingKeys.includes(keyOf(above.at(-1)) as string) && !above.some((node) => keyOf(node) === "values");
      const isChanged = String(scalar.value) !== scalar.source || Math.abs(Number(scalar.value)) > Number.MAX_SAFE_INTEGER;
      if (typeof scalar.value === "number" && isChanged && !isCount) scalar.value = scalar.source;
    },
  });
}
