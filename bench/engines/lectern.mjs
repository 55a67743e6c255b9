import { missingFrom } from "../expectation.mjs";
import { callOrThrow, createBenchWeb } from "./lectern-web.mjs";

function newSession(web) {
  let answer;
  let values;
  const call = async (tool, args) => {
    answer = await callOrThrow(web, tool, { session: answer?.session, ...args });
  };
  return {
    open: (url) => call("web.open", { url }),
    follow: (link) => call("web.follow", { link }),
    // One call both fills and presses.
    fill: (fields) => (values = fields),
    async press(submit) {
      await call("web.fill", { values, submit });
      values = undefined;
    },
    async read(phrases) {
      const [late] = missingFrom(answer.text, phrases);
      if (late) await call("web.read", { wait_for: late });
      return answer.text;
    },
    close: () => answer && call("web.close"),
  };
}

export function launch() {
  const web = createBenchWeb();
  return { newSession: () => newSession(web), close: () => web.close() };
}
