// One command a step, in a session that lives in the background.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, configured, ROOT, runProgram } from "../command.mjs";
import { serve, temporaryFolder } from "../support.mjs";

const SITE = {
  "/": `<form action="/done"><input name="who" aria-label="Name"><button>Pay now</button></form><a href="/terms">Terms</a>
    <b onmouseover="this.append(' and tip')" onkeydown="this.append(event.key)">Word</b><script>onkeydown = ({ key }) => document.body.append("Key " + key)</script>`,
  "/terms": "<p>Thirty days</p>",
  "/done": ({ query }) => `<p>Done with ${query}</p>`,
};

/** A process whose session has closed may end by itself just after it was listed. */
function killIfRunning(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

function shell(cli = CLI) {
  const home = temporaryFolder();
  const sockets = join(home, `lectern-${process.getuid()}`);
  const run = (args, input) => runProgram(process.execPath, [cli, ...args], { input, cwd: home, env: { XDG_RUNTIME_DIR: home } });
  const session = `t${Math.random().toString(36).slice(2)}`;
  const holders = () =>
    execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
      .split("\n")
      .flatMap((row) => (row.endsWith(`--hold ${session}`) ? parseInt(row) : []));
  onTestFinished(() => holders().forEach(killIfRunning));
  const step = (...args) => run([...args, "--session", session]);
  return { home, sockets, session, run, step, holders };
}

test("an errand takes one command a step, and its process ends with it", async () => {
  const [site, { step, holders, sockets, session }] = [await serve(SITE), shell()];
  const shown = async (...args) => (await step(...args)).stdout;
  expect(await shown("open", site.url(), ...configured())).toMatch(new RegExp(`session ${session}\\)[^]*<web-\\d+>[^]*\\[Terms\\]\\[1\\]`));
  expect(statSync(sockets).mode & 0o777).toBe(0o700);
  expect(await shown("act", "hover", "Word")).toContain("and tip");
  expect(await shown("act", "press", "Escape")).toContain("Key Escape");
  expect(await shown("follow", "1")).toContain("Thirty days");
  await step("back");
  expect(await shown("fill", "Name=a=b", "--submit", "true")).toContain("Done with who=a%3Db");
  expect(JSON.parse(await shown("read", "--view", "full", "--json"))).toMatchObject({ ok: true, markdown: "Done with who=a%3Db" });
  const codes = [
    await step("follow", "9"),
    await step("follow"),
    await step("read", "--page", "x"),
    await step("close"),
    await step("read"),
  ];
  expect(codes.map(({ code }) => code)).toEqual([1, 2, 2, 0, 1]);
  await expect.poll(holders).toEqual([]);
});

test("a session keeps its own policy, and two commands that start at once share one process", async () => {
  const [site, first, second] = [await serve(SITE), shell(), shell()];
  const flags = configured();
  const opened = await Promise.all([first.step("open", site.url(), ...flags), first.step("open", site.url("/terms"), ...flags)]);
  expect(opened.map(({ code }) => code)).toEqual([0, 0]);
  await expect.poll(() => first.holders().length).toBe(1);
  expect(await first.step("open", site.url(), "--allow-private", "10.0.0.0/8")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("other flags"),
  });
  expect(await second.step("open", site.url("/done"), "--allow-host", "127.0.0.1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("private_address"),
  });
  expect(site.saw("/done")).toEqual([]);
});

test("it recovers from a killed process, and from an upgrade", async () => {
  const installed = temporaryFolder();
  cpSync(join(ROOT, "dist"), join(installed, "dist"), { recursive: true });
  for (const name of ["node_modules", "package.json"]) symlinkSync(join(ROOT, name), join(installed, name));
  const cli = join(installed, "dist/cli.js");
  const [site, { step, holders }] = [await serve(SITE), shell(cli)];
  const open = async () => (await step("open", site.url(), ...configured())).code;
  await open();
  process.kill(holders()[0], "SIGKILL");
  await expect.poll(holders).toEqual([]);
  expect((await step("read")).stderr).toContain("No session is open");
  expect(await open()).toBe(0);
  utimesSync(cli, new Date(), new Date());
  expect((await step("read")).stderr).toContain("upgraded");
  expect(await open()).toBe(0);
});

test("an approval is asked of the command that needs it", async () => {
  const [site, { step, run, session }] = [await serve(SITE), shell()];
  await step("open", site.url(), ...configured({ approvals: { sites: false, clicks: "always" } }));
  const press = (reply) => run(["fill", "--submit", "Pay now", "--session", session], reply);
  expect(await press("n\n")).toMatchObject({ code: 1, stderr: expect.stringMatching(/Pay now[^]*approval_denied/) });
  expect(site.saw("/done")).toEqual([]);
  expect((await press("y\n")).stdout).toContain("Done with");
});

test("a folder that others can enter is refused", async () => {
  const { step, sockets } = shell();
  await step("read");
  chmodSync(sockets, 0o755);
  expect(await step("open", "http://127.0.0.1")).toMatchObject({ code: 2, stderr: expect.stringContaining("not this user's alone") });
  expect(readdirSync(sockets)).toEqual([]);
});

test("the skill is printed or installed, and every command in it exists", async () => {
  const { run, home } = shell();
  const [{ stdout: skill }, { stdout: help }] = [await run(["skill"]), await run(["--help"])];
  const named = new Set(Array.from(skill.matchAll(/(?:^|`)lectern (\w+)/gm), ([, name]) => name));
  expect(named.size).toBeGreaterThan(6);
  for (const name of named) expect(help).toContain(`  lectern ${name}`);
  await run(["skill", "--install", "skills"]);
  const path = join(home, "skills/lectern/SKILL.md");
  expect(existsSync(path) && readFileSync(path, "utf8")).toBe(skill);
});
