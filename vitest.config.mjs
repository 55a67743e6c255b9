import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{base,engine,reader,session,tools,test,bench,build}/**/*.test.{ts,mjs}"],
    setupFiles: ["test/set-up.mjs"],
    // Vitest would take one on two cores, which then idle while a test waits for a page or a limit.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
    // Tests that drive the built product load it as Node does, since it starts workers from its own files.
    server: { deps: { external: [/\/dist\//] } },
  },
});
