// What a page's requests may read: CORS and cookies.
import { test } from "vitest";
import { expectLog } from "../scripted-page.mjs";

const cors = (body, headers) => ({ body, headers: { "access-control-allow-origin": "*", ...headers } });
const TRY = `const get = (...args) => fetch(...args).then((response) => response.text(), (error) => error.name).then(log);`;

test.each([
  [
    "fetch can be aborted",
    {
      routes: { "/never": () => {} },
      script: `const stop = new AbortController(); fetch("/never", { signal: stop.signal }).catch((error) => log(error.name)); setTimeout(() => stop.abort(), 20);`,
      logs: "AbortError",
    },
  ],
  [
    "another origin is read only with CORS",
    {
      other: { "/open.txt": cors("open"), "/shut.txt": "secret" },
      script: `${TRY} (async () => {
      await get(OTHER + "/open.txt"); await get(OTHER + "/shut.txt"); await get(OTHER + "/open.txt", { credentials: "include" });
      const opaque = await fetch(OTHER + "/shut.txt", { mode: "no-cors" });
      log(opaque.type, (await opaque.text()).length);
      const xhr = new XMLHttpRequest(); xhr.open("GET", OTHER + "/shut.txt"); xhr.onloadend = () => log(xhr.status); xhr.send();
    })()`,
      logs: "open, TypeError, TypeError, opaque, 0, 0",
    },
  ],
  [
    "a preflight must agree",
    {
      other: {
        "/yes.txt": ({ method }) => cors(method, { "access-control-allow-methods": "PUT" }),
        "/no.txt": ({ method }) => cors(method),
      },
      script: `${TRY} get(OTHER + "/yes.txt", { method: "PUT" }).then(() => get(OTHER + "/no.txt", { method: "PUT" }))`,
      logs: "PUT, TypeError",
    },
  ],
  [
    "HttpOnly cookies are sent, but cannot be read or replaced",
    {
      routes: {
        "/set": { body: "", headers: { "set-cookie": "sid=1; HttpOnly" } },
        "/echo.txt": ({ headers }) => `sent ${headers.cookie}`,
      },
      script: `${TRY} fetch("/set").then((response) => {
      document.cookie = "sid=2"; document.cookie = "theme=dark";
      log(response.headers.get("set-cookie"), document.cookie);
      get("/echo.txt");
    })`,
      logs: "null, theme=dark, sent sid=1; theme=dark",
    },
  ],
])("%s", expectLog);
