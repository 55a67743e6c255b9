// How a test page hands over its result.

/** Runs in the page, as testharnessreport.js. It both posts the result and shows it, since a test may have broken either way. */
export function report(limitMs) {
  setup({ output: false, explicit_timeout: true });
  if (window.parent && window.parent !== window) return;
  const path = location.pathname;
  const address = location.protocol + "//" + location.host + "/.result";
  const post = window.fetch && window.fetch.bind(window);
  const stringify = JSON.stringify;
  const timer = setTimeout(timeout, limitMs);
  add_completion_callback((tests, harness) => {
    clearTimeout(timer);
    const failed = tests.filter((test) => test.status !== 0);
    const why = (test) => test.message || ["", "failed", "timed out", "not run", "not supported"][test.status];
    const result = stringify({
      path,
      status: ["ok", "error", "timeout", "error"][harness.status],
      message: String(harness.message || "").slice(0, 200),
      passed: tests.length - failed.length,
      total: tests.length,
      failures: failed.slice(0, 50).map((test) => String(test.name).slice(0, 120) + ": " + String(why(test)).slice(0, 160)),
    });
    try {
      post(address, { method: "POST", body: result }).catch(() => {});
    } catch {}
    // Letters, digits and spaces only, which no Markdown writer escapes.
    const coded = result.replace(/[^a-y0-9A-Y]/g, (c) => "z" + c.charCodeAt(0).toString(16) + "z").replace(/.{60}/g, "$& ");
    const [root, body, line] = ["html", "body", "p"].map((name) => document.createElement(name));
    line.textContent = "ZBEGIN " + coded + " ZEND";
    root.appendChild(body).appendChild(line);
    if (document.documentElement) document.removeChild(document.documentElement);
    document.appendChild(root);
  });
}

/** The result that `report` wrote into a page, if it has. */
export function resultIn(markdown) {
  const coded = markdown.replace(/\s/g, "").match(/ZBEGIN([a-z0-9A-Y]+)ZEND/)?.[1];
  return coded && JSON.parse(coded.replace(/z([0-9a-f]+)z/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))));
}
