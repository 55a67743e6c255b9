// Installs the package as a user would, outside the checkout. npm takes what it can from its cache.
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { configured, fileWith, ROOT, runProgram, startService } from "./command.mjs";
import { serve, temporaryFolder } from "./support.mjs";

const INSTALL_MS = 300_000;
const PAGE = `<p id="out"></p><script>document.cookie = "by=script"; out.textContent = "Made " + document.cookie</script>`;

const PROGRAM = `import { createWeb, type PageAnswer } from "lectern";
const web = createWeb({ allowHosts: ["127.0.0.1"], allowPrivate: ["127.0.0.1"], limits: { sessions: 1 } });
{
  await using session = await web.open("URL");
  const page: PageAnswer = session.page;
  console.log(page.markdown.trim());
}
const answer = await web.call("web.open", { url: "URL" });
console.log(answer.ok ? answer.status : answer.error.code);
// @ts-expect-error The types are real ones.
if (!answer.ok) answer.markdown;
await web.close();
`;

async function succeeds(program, args, cwd) {
  // `npm test --ignore-scripts` hands its flag down, and the package is built by a script.
  const { code, stdout, stderr } = await runProgram(program, args, { cwd, env: { npm_config_ignore_scripts: "false" } });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** The files as they are now, less what is installed or built. Packing here would rebuild dist/ under the other tests. */
function copyOfCheckout() {
  const copy = temporaryFolder();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !/^(\.git|\.cache|node_modules|dist|generated)$/.test(basename(path)) });
  return copy;
}

const SOURCES = {
  async "a tarball"(copy) {
    await succeeds("npm", ["ci", "--prefer-offline", "--no-audit", "--ignore-scripts"], copy);
    return join(copy, (await succeeds("npm", ["pack", "--silent"], copy)).trim());
  },
  async "a git URL"(copy) {
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]]) await succeeds("git", args, copy);
    return `git+${pathToFileURL(copy)}`;
  },
};

test.each(Object.keys(SOURCES))(
  "installed from %s, the commands, the library and its types work",
  { timeout: INSTALL_MS },
  async (source) => {
    const [project, site] = [temporaryFolder(), await serve(PAGE)];
    fileWith("package.json", '{ "type": "module" }', project);
    await succeeds("npm", ["install", "--prefer-offline", "--no-audit", await SOURCES[source](copyOfCheckout())], project);

    const command = join(project, "node_modules/.bin/lectern");
    expect(await succeeds(command, ["read", site.url(), ...configured()], project)).toBe("Made by=script\n");
    expect((await (await startService({}, command)).call("web.fetch", { url: site.url() })).markdown).toContain("Made by=script");

    fileWith("main.ts", PROGRAM.replaceAll("URL", site.url()), project);
    await succeeds(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--target", "es2022", "main.ts"], project);
    expect(await succeeds(process.execPath, ["main.js"], project)).toBe("Made by=script\n200\n");
    expect(readFileSync(join(project, "node_modules/lectern/dist/NOTICES.txt"), "utf8")).toMatch(/Bellard.*parse5/s);
  },
);
