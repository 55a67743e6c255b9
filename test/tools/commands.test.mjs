import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, configured, fileWith, lectern, ROOT, runProgram } from "../command.mjs";
import { serve, temporaryFolder } from "../support.mjs";

test("--help and --version", async () => {
  expect(await lectern(["--version"])).toMatchObject({
    code: 0,
    stdout: `${JSON.parse(readFileSync(join(ROOT, "package.json"))).version}\n`,
  });
  expect(await lectern(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("lectern browse <url>") });
  expect(await lectern(["read", "--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("--debug") });
});

test.each([
  [[]],
  [["fly"]],
  [["browse"]],
  [["read", "a.html", "--colour"]],
  [["mcp", "--allow-host", "a/b"]],
  [["serve", "--port", "many"]],
])("%j is a usage error", async (args) =>
  expect(await lectern(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("lectern") }),
);

describe("lectern read", () => {
  test("refuses a private address until it is opened", async () => {
    const site = await serve(`<h1>Fees</h1><p>See <a href="/list">the list</a>.</p>`);
    expect(await lectern(["read", site.url()])).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("--allow-private") });
    const { stdout, code } = await lectern(["read", `127.0.0.1:${site.port}`, "--allow-private", "127.0.0.1", "--user-agent", "Tester/1"]);
    expect([code, stdout, site.requests[0].headers["user-agent"]]).toEqual([
      0,
      expect.stringMatching(/^# Fees\n\nSee \[the list\]\(.*\/list\)\.\n$/),
      "Tester/1",
    ]);
  });

  test("prints a whole long page, or one part, or the answer", async () => {
    const file = fileWith("long.HTML", `${"<p>Some words here.</p>".repeat(4000)}<p>The end</p>`);
    expect((await lectern(["read", file])).stdout).toMatch(/The end\n$/);
    expect(JSON.parse((await lectern(["read", file, "--json", "--max-chars", "50000", "--page", "2"])).stdout)).toMatchObject({
      ok: true,
      page: 2,
      pages: 2,
    });
  });

  test("reads the file that was named, and no other", async () => {
    const cwd = temporaryFolder();
    fileWith("other.html", "<p>Private</p>", cwd);
    fileWith("page.html", `<p>Named</p><iframe src="other.html"></iframe>`, cwd);
    expect((await lectern(["read", "page.html"], { cwd })).stdout).toBe("Named\n");
    expect(await lectern(["read", "gone.html"], { cwd })).toMatchObject({ code: 1, stderr: expect.stringContaining("no such file") });
  });

  test("keeps a page's control characters from the terminal", async () => {
    const file = fileWith("page.html", `<pre>a\x1b[2Jb\u009bc</pre><script>console.log("\\x1b]0;title\\x07"); missingGlobal()</script>`);
    const { stdout, stderr } = await lectern(["read", file, "--debug", "--scripts", "on"]);
    expect(stdout + stderr).not.toMatch(/[\x07\x1b\x9b]/);
    expect(stderr).toMatch(/console\.log: .*title.*error: .*missingGlobal/s);
  });

  test("ends quietly when its reader leaves early", async () => {
    const file = fileWith("long.html", "<p>Some words here.</p>".repeat(20_000));
    expect(await runProgram("sh", ["-c", `"$0" "$1" read "$2" | head -c 4`, process.execPath, CLI, file])).toMatchObject({
      stdout: "Some",
      stderr: "",
    });
  });
});

test("lectern browse follows, fills and goes back", async () => {
  const form = `<form action="/to"><input name="q" aria-label="Query"><label><input type="checkbox" name="all"> All</label><button>Go</button></form>`;
  const site = await serve({ "/": `<p>Try the <a href="/form">form</a></p>`, "/form": form, "/to": ({ query }) => `<p>Got ${query}</p>` });
  const { stdout, stderr, code } = await lectern(["browse", site.url(), ...configured()], {
    input: "9\n1\nf1 green tea\nf2\nf3\nback\nwhat\nquit\n",
  });
  expect(stdout).toMatch(/Got q=green\+tea&all=on.*\[button: Go\]/s);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/no link 9.*Follow link 3/s)]);
});

test("lectern browse points, presses keys and drags", async () => {
  const tell = (word) => `document.body.append('${word} ')`;
  const site = await serve(`<p onmouseenter="${tell("Hovered")}">Fees</p><input aria-label="Query">
    <p draggable="true">Roof</p><p ondragover="return false" ondrop="${tell("Dropped")}">Done</p>`);
  const { stdout } = await lectern(["browse", site.url(), ...configured()], {
    input: "hover Fees\npress a b in f1\ndrag Roof to Done\nquit\n",
  });
  expect(stdout).toMatch(/Query = ab.*Hovered Dropped/s);
});

describe("a configuration file", () => {
  const YAML = "version: 1\nallowPrivate:\n  - ${OPENED}\nrecord:\n  file: record.jsonl\nlimits:\n";

  test.each([
    ["YAML", YAML],
    ["YAML in UTF-16 with Windows line ends", Buffer.from(`\ufeff${YAML.replaceAll("\n", "\r\n")}`, "utf16le")],
    [
      "JSON with tabs and a byte order mark",
      `\ufeff${JSON.stringify({ allowPrivate: ["${OPENED}"], record: { file: "record.jsonl" } }, null, "\t")}`,
    ],
  ])("may be %s, with paths beside it and values from the environment", async (_, content) => {
    const [site, folder] = [await serve("<p>Hello</p>"), temporaryFolder()];
    const { stdout } = await lectern(["read", site.url(), "--config", fileWith("lectern.yaml", content, folder)], {
      env: { OPENED: "127.0.0.1" },
    });
    expect([stdout, JSON.parse(readFileSync(join(folder, "record.jsonl"))).tool]).toEqual(["Hello\n", "web.fetch"]);
  });

  test.each([
    ["limits: { sesions: 2 }", /limits: .*"sesions"/],
    ["version: 2", /reads version 1/],
    ["userAgent: ${LECTERN_UNSET}", /LECTERN_UNSET is not set/],
    ["secrets: [hunter2\nfiles: x: y", /not valid YAML.*line \d/],
    ["- a list", /expected object/],
  ])("%j is refused, with the cause", async (content, message) => {
    const { code, stderr } = await lectern(["mcp", "--config", fileWith("lectern.yaml", content)]);
    expect([code, stderr, stderr.includes("hunter2")]).toEqual([2, expect.stringMatching(message), false]);
  });
});

test("the demo does its errand", async () => {
  const { code, stdout } = await runProgram(process.execPath, [join(ROOT, "fixtures/demo/tour.mjs")]);
  expect(stdout).toMatch(/\[button: Create account\]\[f4\].*ada@example.com is on the Team plan.*4 of 4 books.*2 of 4 books/s);
  expect(code).toBe(0);
});
