import { callOrThrow, createBenchWeb } from "./lectern-web.mjs";
import { readerSession } from "./reader-session.mjs";

export function launch() {
  const web = createBenchWeb();
  const markdownOf = async (url) => (await callOrThrow(web, "web.fetch", { url, scripts: "off" })).text;
  return { newSession: () => readerSession(markdownOf), close: () => web.close() };
}
