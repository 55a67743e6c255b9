// Pages under a policy, and what Chromium does with each.
// A mark is a word after "@" that shows on the page, or the end of a path under /spy/ that reached the server.
// In pages and headers, OTHER stands for a second origin.
import { createHash } from "node:crypto";
import { redirect } from "../server.mjs";

export const hashOf = (text, algorithm = "sha256") => `${algorithm}-${createHash(algorithm).update(text).digest("base64")}`;
export const mark = (word) => `document.body.append(' @${word} ');`;
export const under = (policy, body, headers = {}) => ({ body, headers: { "content-security-policy": policy, ...headers } });

const script = (code, attributes = "") => `<script ${attributes}>${code}</script>`;
const trusted = (code) => script(`{ const mark = (word) => document.body.append(' @' + word + ' '); ${code} }`, `nonce="good"`);
const external = (word, attributes = "", origin = "") => script("", `src="${origin}/mark.js?${word}" ${attributes}`);
const add = (tag, fields) => `document.body.append(Object.assign(document.createElement("${tag}"), ${JSON.stringify(fields)}));`;
const tries = (word, promise) => `(${promise}).then(() => mark("${word}"), () => mark("no-${word}"));`;
const worker = (word, url, options = "{}") =>
  `Object.assign(new Worker(${url}, ${options}), { onmessage: ({ data }) => mark("${word}-" + data), onerror: () => mark("no-${word}") });`;
const blobOf = (text, type) => `URL.createObjectURL(new Blob([${JSON.stringify(text).replaceAll("</", "<\\/")}], { type: "${type}" }))`;
const frame = (query, origin = "") => `<iframe src="${origin}/framed?${new URLSearchParams(query)}"></iframe>`;
const VIOLATIONS = `document.addEventListener("securitypolicyviolation", (event) =>
  mark([event.disposition, event.effectiveDirective, event.blockedURI.split("/").pop(), event.target.localName ?? "document"].join("-")));`;
const CORS = { "access-control-allow-origin": "*" };
const HIDING = (word) => `.${word} { display: none }`;

export const ROUTES = {
  "/mark.js": ({ query }) => ({ body: mark(query), headers: CORS }),
  "/lib/mark.js": ({ query }) => mark(query),
  "/imports.js": ({ query }) => `import "/mark.js?${query}";`,
  "/data.json": "1",
  "/hide.css": ({ query }) => ({ body: HIDING(query), headers: CORS }),
  "/imports.css": ({ query }) => `@import "/hide.css?${query}";`,
  "/to": ({ query }) => redirect(query, 307, CORS),
  "/framed": ({ query }) => {
    const { word, inner = "", ...headers } = Object.fromEntries(new URLSearchParams(query));
    return { body: `<p>@${word}</p>${inner}`, headers };
  },
  "/worker.js": `fetch("/data.json").then(() => postMessage("fetched"), () => postMessage("refused"));`,
  "/strict-worker.js": under("default-src 'none'", `try { importScripts("/spy/imported"); } catch (error) { postMessage(error.name); }`),
  "*": { body: "", headers: CORS },
};

/** `[name, page, marks]` */
export const CASES = [
  [
    "'self' allows the origin's files and nothing inline",
    under("script-src 'self'", script(mark("inline")) + external("own") + external("other", "", "OTHER")),
    "own",
  ],
  [
    "default-src stands in, and the first of two directives counts",
    under("DEFAULT-SRC 'UNSAFE-INLINE'; default-src *", script(mark("inline")) + external("own")),
    "inline",
  ],
  [
    "each of several policies must agree",
    under(
      "script-src 'self' 'unsafe-inline', script-src 'self' OTHER",
      script(mark("inline")) + external("own") + external("other", "", "OTHER"),
    ),
    "own",
  ],
  [
    "a nonce overrules 'unsafe-inline'",
    under(
      "script-src 'unsafe-inline' 'nonce-good'",
      script(mark("bare")) + script(mark("wrong"), "nonce=bad") + trusted(`mark("right")`) + external("far", "nonce=good", "OTHER"),
    ),
    "far right",
  ],
  [
    "an open tag cannot take a nonce",
    under("script-src 'nonce-good'", `<script src="/mark.js?stolen" a="<script " nonce="good"></script>`),
    "",
  ],
  [
    "a nonce is hidden from selectors",
    under("script-src 'nonce-good'", trusted(`mark(document.currentScript.nonce + document.currentScript.getAttribute("nonce").length)`)),
    "good0",
  ],
  [
    "hashes allow inline scripts, and files by their integrity",
    under(
      `script-src '${hashOf(mark("a"), "sha384")}' '${hashOf(mark("file"))}'`,
      script(mark("a")) + script(mark("b")) + external("file", `integrity="${hashOf(mark("file"))}"`) + external("file2"),
    ),
    "a file",
  ],
  [
    "a path restricts, but not after a redirect",
    under(
      "script-src OTHER/lib/ OTHER/to",
      script("", `src="OTHER/lib/mark.js?in"`) + external("out", "", "OTHER") + script("", `src="OTHER/to?/mark.js?moved"`),
    ),
    "in moved",
  ],
  [
    "a host may have any port, and needs no scheme",
    under("script-src localhost:* 127.0.0.1", external("own") + external("other", "", "OTHER")),
    "other",
  ],
  ["* leaves out data:", under("script-src *", external("own") + script("", `src="data:text/javascript,${mark("data")}"`)), "own"],
  [
    "a script is not redirected elsewhere",
    under(
      "script-src 'self' 'nonce-good'",
      script("", `src="/to?OTHER/spy/script"`) + script("", `nonce=good src="/to?OTHER/mark.js?vouched"`),
    ),
    "vouched",
  ],
  [
    "'strict-dynamic' trusts what a trusted script adds, and no host",
    under(
      "script-src 'nonce-good' 'strict-dynamic' 'self' 'unsafe-inline'",
      external("parsed") +
        trusted(
          `${add("script", { src: "OTHER/mark.js?added" })} ${add("script", { text: mark("text") })} document.write('<script src="/mark.js?written"><\\/script>'); import("/mark.js?imported");`,
        ),
    ),
    "added imported text",
  ],
  [
    "imports carry their script's nonce",
    under(
      "script-src 'nonce-good'",
      script(`import "/imports.js?static"; import("/mark.js?dynamic");`, "type=module nonce=good") +
        script(mark("bare"), "type=module") +
        external("file", "type=module"),
    ),
    "dynamic static",
  ],
  [
    "import() is held to the hosts",
    under(
      "script-src 'self' 'unsafe-inline'",
      trusted(tries("own", `import("/mark.js?a")`) + tries("other", `import("OTHER/spy/module")`)),
    ),
    "a no-other own",
  ],
  [
    "a JSON module is a connection",
    under(
      "script-src 'self' 'unsafe-inline'; connect-src 'none'",
      trusted(tries("json", `import("/data.json", { with: { type: "json" } })`)),
    ),
    "no-json",
  ],
  [
    "an import map needs a nonce",
    under(
      "script-src 'nonce-good'",
      script(`{"imports":{"a":"/mark.js?injected"}}`, "type=importmap") +
        script(`{"imports":{"a":"/mark.js?meant"}}`, "type=importmap nonce=good") +
        script(`import "a"`, "type=module nonce=good"),
    ),
    "meant",
  ],
  [
    "handlers and javascript: addresses need 'unsafe-hashes'",
    under(
      `script-src 'nonce-good' 'unsafe-hashes' '${hashOf(mark("a"))}' '${hashOf(`javascript:${mark("c")}`)}'`,
      `<b onclick="${mark("a")}"></b><b onclick="${mark("b")}"></b><a href="javascript:${mark("c")}"></a><a href="javascript:${mark("d")}"></a>${trusted(`for (const each of document.querySelectorAll("b, a")) each.click();`)}`,
    ),
    "a c",
  ],
  [
    "a hash alone allows no handler",
    under(
      `script-src 'nonce-good' '${hashOf(mark("a"))}'`,
      `<b onclick="${mark("a")}"></b>${trusted(`document.querySelector("b").click()`)}`,
    ),
    "",
  ],
  [
    "script-src-attr and -elem part the two",
    under(
      "script-src 'none'; script-src-elem 'unsafe-inline'",
      `<b onclick="${mark("a")}"></b>${trusted(`document.querySelector("b").click(); mark("element")`)}`,
    ),
    "element",
  ],
  [
    "no way to compile a string is left without 'unsafe-eval'",
    under(
      "script-src 'nonce-good'",
      `<iframe id=blank></iframe>${trusted(`const Async = (async () => {}).constructor;
        const ways = [eval, Function, Async, Object.getPrototypeOf(Async), (function* () {}).constructor, (async function* () {}).constructor,
          alert.constructor, (text) => new Function(text), (text) => new (class extends Function {})(text), blank.contentWindow.eval, blank.contentDocument.constructor.constructor];
        mark([...new Set(ways.map((way) => { try { way("1"); return "ran"; } catch (error) { return error.name; } }))].join("-"));
        mark([eval(7), (() => {}) instanceof Function, (() => {}).constructor === Function, Async.name, /native code/.test(Function)].join("-"));`)}`,
    ),
    "7-true-true-AsyncFunction-true EvalError",
  ],
  [
    "'unsafe-eval' leaves eval as it is",
    under("script-src 'nonce-good' 'unsafe-eval'", trusted(`const local = "seen"; mark(eval("local"))`)),
    "seen",
  ],
  [
    "a meta policy forbids eval from then on, and a blocked eval is a violation",
    `<head>${script(`var first = eval("'before'")`)}<meta http-equiv="Content-Security-Policy" content="script-src 'nonce-good'"></head><body>${trusted(`${VIOLATIONS} mark(first); try { eval("1"); } catch {}`)}`,
    "before enforce-script-src-eval-document",
  ],
  [
    "a frame's own document may use eval, though its first one could not",
    under("script-src 'nonce-good'", frame({ word: "", inner: script(`eval("${mark("free")}")`) }) + trusted(`frames[0].Array`)),
    "free",
  ],
  ["a string timer needs 'unsafe-eval'", under("script-src 'nonce-good'", trusted(`mark("id" + setTimeout("${mark("timer")}"))`)), "id0"],
  [
    "the platform's own modules work",
    under(
      "default-src 'none'; script-src 'nonce-good'",
      trusted(`mark(new Intl.NumberFormat("en").format(structuredClone(7)) + typeof new ReadableStream() + typeof indexedDB.open)`),
    ),
    "7objectfunction",
  ],
  [
    "a meta policy holds from where it stands, also for guesses",
    `<head>${script(`onload = () => { ${mark("before")} }`)}<meta http-equiv="Content-Security-Policy" content="script-src 'self'; sandbox"></head><body>${script(mark("after"))}${external("own")}<script src="OTHER/spy/guess"></script>`,
    "before own",
  ],
  [
    "a meta policy in the body is ignored",
    `<body><p>Text</p><meta http-equiv="Content-Security-Policy" content="script-src 'none'">${script(mark("ran"))}`,
    "ran",
  ],
  [
    "report-only blocks nothing",
    {
      headers: { "content-security-policy-report-only": "script-src 'nonce-good'; sandbox" },
      body: trusted(VIOLATIONS) + script(mark("ran")),
    },
    "ran report-script-src-elem-inline-script",
  ],
  [
    "violations are events, which name the address before a redirect",
    under(
      "default-src 'self' 'nonce-good'",
      trusted(
        `${VIOLATIONS} fetch("/to?OTHER/spy/x".replace("x", "moved") + "/asked").catch(() => {}); fetch("OTHER/direct").catch(() => {});`,
      ) + script("", `src="OTHER/far.js"`),
    ),
    "enforce-connect-src-asked-document enforce-connect-src-direct-document enforce-script-src-elem-far.js-document",
  ],
  [
    "connect-src covers every kind of connection",
    under(
      "connect-src 'self'",
      trusted(`${tries("own", `fetch("/spy/own")`)} ${tries("fetch", `fetch("OTHER/spy/fetch", { mode: "no-cors" })`)} ${tries("data", `fetch("data:,a")`)}
        const request = new XMLHttpRequest(); request.open("GET", "OTHER/spy/xhr"); request.onerror = () => mark("no-xhr"); request.send();
        try { const sync = new XMLHttpRequest(); sync.open("GET", "OTHER/spy/sync", false); sync.send(); } catch (error) { mark(error.name); }
        navigator.sendBeacon("OTHER/spy/beacon"); navigator.sendBeacon("/to?OTHER/spy/moved-beacon");
        new EventSource("OTHER/spy/events").onerror = ({ target }) => mark("events" + target.readyState);
        new WebSocket("OTHER/spy/socket").onerror = () => mark("no-socket");`),
    ),
    "NetworkError events2 no-data no-fetch no-socket no-xhr own own",
  ],
  ["'self' covers the origin's sockets", under("connect-src 'self'", trusted(`new WebSocket("/spy/socket")`)), "socket"],
  [
    "an image that is forbidden fails",
    under("img-src 'self'", trusted(`Object.assign(new Image(), { onerror: () => mark("failed"), src: "OTHER/spy/image" })`)),
    "failed",
  ],
  [
    "sheets, their imports and inline styles",
    under(
      "style-src 'self' 'nonce-good'",
      `<link rel=stylesheet href="/hide.css?a"><link rel=stylesheet href="OTHER/spy/sheet"><style>${HIDING("b")}</style><style nonce=good>@import "OTHER/spy/import"; ${HIDING("c")}</style>
       <p class=a>@a<p class=b>@b<p class=c>@c<p style="display: none">@d<p id=e>@e</p>${trusted(`e.style.display = "none"; e.after(e.cloneNode(true)); ${add("p", { innerHTML: `<i style="display: none">@f</i>` })}`)}`,
    ),
    "b d f",
  ],
  [
    "base-uri",
    under("base-uri 'self'; script-src 'nonce-good'", `<base href="OTHER/spy/">${script("", `nonce=good src="mark.js?own"`)}`),
    "own",
  ],
  [
    "workers have their own policy, unless they come from a blob",
    under(
      "worker-src 'self' blob:; connect-src 'none'",
      trusted(
        worker("file", `"/worker.js"`) +
          worker("module", `"/worker.js"`, `{ type: "module" }`) +
          worker("strict", `"/strict-worker.js"`) +
          worker("blob", blobOf(ROUTES["/worker.js"].replace(`"/`, `location.origin + "/`), "text/javascript")),
      ),
    ),
    "blob-refused file-fetched module-fetched strict-NetworkError",
  ],
  ["worker-src falls back on script-src", under("script-src 'nonce-good'", trusted(worker("file", `"/worker.js"`))), "no-file"],
  [
    "'strict-dynamic' allows a worker",
    under("script-src 'nonce-good' 'strict-dynamic'", trusted(worker("file", `"/worker.js"`))),
    "file-fetched",
  ],
  [
    "frame-src, redirects included",
    under(
      "frame-src 'self'",
      `${frame({ word: "own" })}<iframe src="OTHER/spy/frame"></iframe><iframe src="/to?OTHER/spy/moved"></iframe><iframe srcdoc="@srcdoc"></iframe><iframe src="data:text/html,@data"></iframe>`,
    ),
    "own srcdoc",
  ],
  [
    "frame-src holds when a frame navigates itself",
    under("frame-src 'self'", frame({ word: "", inner: script(`location = "//localhost:" + location.port + "/spy/left"`) })),
    "",
  ],
  [
    "local documents inherit the policy, and others do not",
    under(
      "script-src 'nonce-good'",
      `<iframe srcdoc="<body>@srcdoc ${script(mark("a"))}"></iframe><iframe src="data:text/html,<body>@data ${script(mark("b"))}"></iframe><iframe id=blank></iframe>${frame({ word: "file", inner: script(mark("free")) })}
       ${trusted(`blank.contentDocument.body.append(Object.assign(document.createElement("script"), { text: "${mark("c")}" }));
         document.body.append(Object.assign(document.createElement("iframe"), { src: ${blobOf(`<body>@blob ${script(mark("d"))}`, "text/html")} }));`)}`,
    ),
    "blob data file free srcdoc",
  ],
  [
    "form-action, redirects included",
    under(
      "form-action 'self'",
      ["/spy/own", "OTHER/spy/direct", "/to?OTHER/spy/moved"]
        .map((action, index) => `<iframe name=f${index}></iframe><form method=post target=f${index} action="${action}"></form>`)
        .join("") + trusted(`for (const form of document.forms) form.submit();`),
    ),
    "own",
  ],
  [
    "sandbox stops scripts",
    under("sandbox", `${script(mark("ran"))}<noscript>@noscript</noscript>${frame({ word: "frame", inner: script(mark("inner")) })}`),
    "frame noscript",
  ],
  [
    "sandbox takes the origin away",
    under(
      "sandbox allow-scripts; script-src 'self' 'nonce-good'",
      external("own") + trusted(`mark(origin); try { document.cookie; } catch (error) { mark(error.name); }`),
    ),
    "SecurityError null own",
  ],
  [
    "X-Frame-Options",
    [
      ["a", "DENY", ""],
      ["b", "sameorigin", ""],
      ["c", "SAMEORIGIN", "OTHER"],
      ["d", "ALLOW-FROM x", "OTHER"],
      ["e", "sameorigin, allowall", ""],
      ["f", "sameorigin, SAMEORIGIN", ""],
    ]
      .map(([word, value, origin]) => frame({ word, "x-frame-options": value }, origin))
      .join(""),
    "b d f",
  ],
  [
    "frame-ancestors, which overrules X-Frame-Options",
    [
      ["a", "'none'", ""],
      ["b", "'self'", ""],
      ["c", "'self'", "OTHER"],
      ["d", "127.0.0.1:*", "OTHER"],
    ]
      .map(([word, value, origin]) =>
        frame({ word, "content-security-policy": `frame-ancestors ${value}`, "x-frame-options": "deny" }, origin),
      )
      .join("") + frame({ word: "e", inner: frame({ word: "f", "content-security-policy": "frame-ancestors 'self'" }) }, "OTHER"),
    "b d e",
  ],
  [
    "a refused frame loads, and has another origin",
    `<iframe src="/framed?x-frame-options=deny" onload="document.body.append(' @loaded-' + this.contentDocument)"></iframe>`,
    "loaded-null",
  ],
  ["upgrade-insecure-requests leaves loopback alone", under("upgrade-insecure-requests", external("own")), "own"],
  [
    "integrity goes by the strongest hash, and ignores unknown ones",
    [
      ["a", hashOf(mark("a"))],
      ["b", hashOf("x")],
      ["c", `${hashOf(mark("c"))} ${hashOf("x", "sha512")}`],
      ["d", `${hashOf("x")} ${hashOf(mark("d"), "sha384")}?option`],
      ["e", "md5-abcd"],
    ]
      .map(([word, hash]) => external(word, `integrity="${hash}"`))
      .join(""),
    "a d e",
  ],
  [
    "integrity from another origin needs CORS",
    external("a", `integrity="${hashOf(mark("a"))}"`, "OTHER") + external("b", `crossorigin integrity="${hashOf(mark("b"))}"`, "OTHER"),
    "b",
  ],
  [
    "integrity of modules, and from an import map",
    script(
      JSON.stringify({ integrity: { "/mark.js?a": hashOf("x"), "/mark.js?b": hashOf(mark("b")), "/mark.js?c": hashOf("x") } }),
      "type=importmap",
    ) +
      script("", `type=module src="/imports.js?a"`) +
      script(`import("/mark.js?b"); import("/mark.js?c").catch(() => {})`) +
      external("d", `type=module integrity="${hashOf("x")}"`) +
      script("", `type=module src="/imports.js?e" integrity="${hashOf(`import "/mark.js?e";`)}"`),
    "b e",
  ],
  [
    "a trusted sheet's imports, and a style that is filled later",
    under(
      "style-src 'nonce-good'",
      `<link rel=stylesheet nonce=good href="/imports.css?a"><style nonce=good>@import "/hide.css?b";</style><style nonce=good id=late></style><p class=a>@a<p class=b>@b<p class=c>@c</p>
       ${trusted(`late.append("${HIDING("c")}")`)}`,
    ),
    "a b",
  ],
  [
    "integrity of sheets and of fetch",
    `<link rel=stylesheet href="/hide.css?a" integrity="${hashOf(HIDING("a"))}"><link rel=stylesheet href="/hide.css?b" integrity="${hashOf("x")}"><p class=a>@a<p class=b>@b</p>
     ${trusted(tries("right", `fetch("/data.json", { integrity: "${hashOf("1")}" }).then((response) => response.json())`) + tries("wrong", `fetch("/data.json", { integrity: "${hashOf("2")}" })`))}`,
    "b no-wrong right",
  ],
];

/** Puts a case's page at "/". */
export function install(site, page) {
  const { body, headers = {} } = typeof page === "string" ? { body: page } : page;
  const placed = (text) => text.replaceAll("OTHER", site.url("", "localhost"));
  const start = body.startsWith("<head>") ? "<!doctype html>" : "<!doctype html><body><p>Page</p>";
  site.routes["/"] = { body: start + placed(body), headers: JSON.parse(placed(JSON.stringify(headers))) };
}

export function marksIn(text, site) {
  const shown = [...text.matchAll(/@(\w[\w.-]*)/g)].map(([, word]) => word);
  const sent = site.requests.filter(({ path }) => path.startsWith("/spy/")).map(({ path }) => path.slice("/spy/".length));
  return [...shown, ...sent].sort().join(" ");
}
