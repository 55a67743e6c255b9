import { setTimeout as sleep } from "node:timers/promises";
import { createWeb } from "../../../dist/index.js";
import { callOrThrow, LOOPBACK_ONLY } from "../../engines/lectern-web.mjs";
import { GRACE_MS, LONG_LIMIT_MS } from "../limits.mjs";
import { resultIn } from "../report.mjs";

const POLL_MS = 25;

async function visit(web, url, signal) {
  let answer = await callOrThrow(web, "web.open", { url, view: "full" });
  const { session } = answer;
  const read = (page) => callOrThrow(web, "web.read", { session, view: "full", page });
  try {
    while (!signal.aborted) {
      let { markdown } = answer;
      if (markdown.includes("ZBEGIN")) for (let page = 2; page <= answer.pages; page++) markdown += (await read(page)).markdown;
      const result = resultIn(markdown);
      if (result) return result;
      await sleep(POLL_MS);
      answer = await read();
    }
  } finally {
    await web.call("web.close", { session });
  }
}

export function launch() {
  const longest = LONG_LIMIT_MS + GRACE_MS;
  const web = createWeb({ ...LOOPBACK_ONLY, limits: { callMs: longest, stallMs: longest } });
  return { visit: (url, signal) => visit(web, url, signal), close: () => web.close() };
}
