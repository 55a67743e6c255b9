// The harness's own time limits for a file. https://web-platform-tests.org/writing-tests/testharness-api.html#timeouts-in-tests
export const LIMIT_MS = 10_000;
export const LONG_LIMIT_MS = 60_000;

/** How much longer an engine has to report, or to leave a page. */
export const GRACE_MS = 2000;

export const limitOf = (source) =>
  /name=["']?timeout["']? +content=["']?long|META: *timeout=long/.test(source) ? LONG_LIMIT_MS : LIMIT_MS;
