// Fits fake-indexeddb to the sandbox as it is bundled. It is pinned, and build/dependencies.test.mjs says so.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";

export const guestPackages = {
  name: "guest-packages",
  setup(build) {
    // It does not export its stores, and runs its tasks on whatever timer the page has. Through a link, they would be bundled twice.
    build.onResolve({ filter: /^fake-indexeddb\/build\// }, ({ path }) => ({ path: realpathSync(resolve("node_modules", path)) }));
    build.onResolve({ filter: /\/scheduling\.js$/ }, ({ importer }) =>
      importer.includes("fake-indexeddb") ? { path: resolve("engine/script/guest/indexed-db/tasks.ts") } : undefined,
    );
  },
};
