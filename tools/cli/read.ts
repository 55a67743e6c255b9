// lectern read
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cutShort } from "../../base/notes.ts";
import { typeOfFile } from "../../session/files/media-types.ts";
import { lineOf } from "../../session/requests/log.ts";
import type { ErrorAnswer, PageAnswer } from "../answers/answers.ts";
import { readLocalFile } from "../web/local-file.ts";
import { EXIT_FAILED, EXIT_OK, EXIT_USAGE, type Invocation } from "./command.ts";
import { printError, printJson, printPage, remark } from "./terminal.ts";
import { withService } from "./with-service.ts";

const MAX_LINE_CHARS = 2000;

export function run({ operand, flags, options, caller }: Invocation): Promise<number> {
  const reading = { view: flags.view, scripts: flags.scripts, max_chars: flags["max-chars"], page: flags.page };
  // A person or a pipe wants the whole page, unless parts were asked for.
  const limits = flags.page && !flags["max-chars"] ? options.limits : { pageChars: Number.MAX_SAFE_INTEGER, ...options.limits };
  const path = localPath(operand);

  return withService({ ...options, limits, debug: Boolean(flags.debug || options.debug) }, async (service, face) => {
    const [tool, target] = path === undefined ? ["web.fetch", { url: operand }] : [readLocalFile, { path }];
    const answer = (await service.call(tool, { ...target, ...reading }, caller, face)) as PageAnswer | ErrorAnswer;
    if (flags.json) printJson(answer);
    else printForPerson(answer);
    if (answer.ok) return EXIT_OK;
    return answer.error.code === "bad_argument" && !answer.error.quoted ? EXIT_USAGE : EXIT_FAILED;
  });
}

/** `page.html` is a file even when it is missing, so that a slip of the hand is not looked up as a host. */
function localPath(operand: string): string | undefined {
  if (/^file:\/\//i.test(operand)) return fileURLToPath(operand);
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(operand)) return undefined;
  const [firstSegment] = operand.split(/[/\\]/);
  const isHost = /^[^.].*[.:]..|^localhost$/.test(firstSegment) && !typeOfFile(firstSegment);
  return isHost && !existsSync(operand) ? undefined : operand;
}

function printForPerson(answer: PageAnswer | ErrorAnswer): void {
  if (answer.ok) printPage(answer);
  else printError(answer.error);
  for (const diagnostic of answer.diagnostics ?? []) remark(cutShort(lineOf(diagnostic), MAX_LINE_CHARS));
}
