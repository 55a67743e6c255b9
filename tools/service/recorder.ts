// Hands each call's record to its listeners, and appends it to the record's file.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf, LecternError } from "../../base/errors.ts";
import type { CallRecord } from "../answers/call-record.ts";
import { withEscapes } from "../answers/json.ts";
import type { WebOptions } from "../options/options.ts";

export class Recorder {
  readonly listeners: ((record: CallRecord) => unknown)[] = [];

  constructor({ record, onRecord }: WebOptions) {
    if (record?.file) this.listeners.push(appenderTo(resolve(record.file)));
    if (onRecord) this.listeners.push(onRecord);
  }

  /** The call has happened, so a listener's fault cannot fail it. */
  publish(record: CallRecord): void {
    for (const listener of this.listeners) {
      (async () => listener(record))().catch((error) => process.emitWarning(`A Lectern call was not recorded: ${error}`));
    }
  }
}

/** Each line is written before its call answers, and by name, so that the file can be rotated. */
function appenderTo(path: string): (record: CallRecord) => void {
  const append = (text: string) => appendFileSync(path, text, { mode: 0o600 });
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    append("");
  } catch (error) {
    throw new LecternError("bad_argument", `The record cannot be written to ${path} (${codeOf(error)}). Choose another record.file.`);
  }
  // Escaped, so that no page's words can break the line or drive the terminal that shows it.
  return (record) => append(`${withEscapes(JSON.stringify(record), /[\x7f-\x9f\u2028\u2029]/g)}\n`);
}
