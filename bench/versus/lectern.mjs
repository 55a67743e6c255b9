import { createBenchWeb } from "../engines/lectern-web.mjs";

async function open(web, url) {
  const { ok, text, session, engine } = await web.call("web.open", { url });
  return {
    engine,
    answer: ok ? text : "",
    wholeText: async () => (session && (await web.call("web.read", { session, view: "full" })).markdown) ?? "",
    close: () => session && web.call("web.close", { session }),
  };
}

export function launch() {
  const { LECTERN_BENCH_ENGINE: engine = "builtin" } = process.env;
  const web = createBenchWeb({ chromium: engine !== "builtin", engine });
  return { open: (url) => open(web, url), close: () => web.close() };
}
