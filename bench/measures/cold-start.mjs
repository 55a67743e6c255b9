import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LOOPBACK } from "../engines/loopback.mjs";
import { atNewOrigin } from "../sites/server.mjs";
import { smallPage, WITH_SCRIPTS, WITHOUT_SCRIPTS } from "../sites/small-page.mjs";
import { median } from "../statistics.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
/** A start is short, and varies a lot. */
const STARTS_PER_RUN = 5;

/** The bare start comes first, as the one that the others are compared with. */
function commandsFor(url) {
  const read = (scripts, expected) => ({
    command: `lectern read --scripts ${scripts}`,
    args: [CLI, "read", url, "--allow-host", LOOPBACK, "--allow-private", LOOPBACK, "--scripts", scripts],
    expected,
  });
  return [{ command: "node -e 0", args: ["-e", "0"], expected: "" }, read("off", WITHOUT_SCRIPTS), read("on", WITH_SCRIPTS)];
}

async function timeCommand({ command, args, expected }, runs, cache) {
  const samples = [];
  while (samples.length <= runs) {
    const began = performance.now();
    // A variable such as NODE_EXTRA_CA_CERTS slows every start of Node, which would flatter the ratios.
    const { stdout, code } = await promisify(execFile)(process.execPath, args, { env: { XDG_CACHE_HOME: cache } }).catch((error) => error);
    samples.push(performance.now() - began);
    if (code || !stdout.includes(expected)) return { command, wrong: `It failed, or did not print "${expected}".` };
  }
  // The first run only fills the disk's cache, and Lectern's.
  return { command, ms: median(samples.slice(1)) };
}

export function measureColdStart(runs) {
  return atNewOrigin(smallPage, async ({ url }) => {
    // What compiled code the user's own cache holds depends on the first page that was read with it.
    const cache = mkdtempSync(join(tmpdir(), "lectern-cold-start-"));
    try {
      const rows = [];
      for (const command of commandsFor(url)) rows.push(await timeCommand(command, runs * STARTS_PER_RUN, cache));
      return rows;
    } finally {
      rmSync(cache, { recursive: true });
    }
  });
}
