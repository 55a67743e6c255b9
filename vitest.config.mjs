import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{base,engine,reader,session,tools,test,bench,build}/**/*.test.{ts,mjs}"],
    setupFiles: ["test/seed.mjs"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests that drive the built product load it as Node does, since it starts workers from its own files.
    server: { deps: { external: [/\/dist\//] } },
  },
});
