// lectern browse
import type { ErrorAnswer, PageAnswer } from "../answers/answers.ts";
import { BROWSE_HELP, callFor } from "./browse-lines.ts";
import { EXIT_FAILED, EXIT_OK, type Invocation } from "./command.ts";
import { print, printError, printPage, remark } from "./terminal.ts";
import { withService } from "./with-service.ts";

export function run({ operand, options, caller }: Invocation): Promise<number> {
  return withService(options, async (service, face, prompt) => {
    async function show(tool: string, args: object): Promise<PageAnswer | undefined> {
      const answer = (await service.call(tool, args, caller, face)) as PageAnswer | ErrorAnswer;
      if (!answer.ok) return void printError(answer.error);
      print(
        `\n--- ${[answer.title, answer.url, answer.pages > 1 && `part ${answer.page} of ${answer.pages}`].filter(Boolean).join(" · ")}\n`,
      );
      printPage(answer);
      return answer;
    }

    let page = await show("web.open", { url: operand });
    if (!page) return EXIT_FAILED;
    remark('\nType a number to follow a link, "f2 text" to fill a field, "f4" to press a button, or "help".');
    const state = { view: "main", lastValues: [] };
    for (let line; (line = (await prompt.line("> "))?.trim()) !== undefined && !/^(q|quit|exit)$/i.test(line);) {
      if (!line) continue;
      const call = await callFor(line, page, state, (label, hidden) => prompt.line(label, { hidden }));
      if (!call) remark(BROWSE_HELP);
      // The session may have timed out while the person was away.
      else if (call.tool === "web.open" && !service.resources.browser.sessions.size) page = (await show(call.tool, call.args)) ?? page;
      else page = (await show(call.tool, { view: state.view, ...call.args, session: page.session })) ?? page;
    }
    return EXIT_OK;
  });
}
