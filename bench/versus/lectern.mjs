import { createBenchWeb } from "../engines/lectern-web.mjs";

async function open(web, url) {
  const { ok, text, session } = await web.call("web.open", { url });
  return {
    answer: ok ? text : "",
    wholeText: async () => (session && (await web.call("web.read", { session, view: "full" })).markdown) ?? "",
    close: () => session && web.call("web.close", { session }),
  };
}

export function launch() {
  const web = createBenchWeb();
  return { open: (url) => open(web, url), close: () => web.close() };
}
