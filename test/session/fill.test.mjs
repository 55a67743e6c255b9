// A sign-up form, read and sent in each way that web.fill takes.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const ROUTES = {
  "/": `<title>Join us</title><nav><a href="/">Home</a></nav>
    <main><h1>Sign up</h1>
      <form method="post" action="/join">
        <p><label for="email">Email</label> <input id="email" name="email" type="email"></p>
        <p><label for="plan">Plan</label> <select id="plan" name="plan">
          <option value="s">Starter</option><option value="t">Team</option><option value="e">Enterprise</option></select></p>
        <p><label><input type="checkbox" name="news"> Send me the newsletter</label></p>
        <p><button>Create account</button></p>
      </form>
      <p>Already have an account? <a href="/signin">Sign in</a>.</p>
    </main><footer>All rights reserved</footer>`,
  "/join": "<h1>Welcome</h1>",
  "/signin": "<h1>Your account</h1>",
};

const MARKDOWN = `# Sign up

[input: Email][f1]

[select: Plan = Starter (3 options)][f2]

[checkbox: Send me the newsletter][f3]

[button: Create account][f4]

Already have an account? [Sign in][1].`;

test("the form reads byte for byte", async () => {
  const { answer, site } = await openPage(ROUTES);
  expect(answer.markdown.replace(/\n$/, "")).toEqual(MARKDOWN);
  expect([answer.url, answer.title, answer.status, answer.page, answer.pages]).toEqual([site.url(), "Join us", 200, 1, 1]);
});

test.each([
  ["is sent by number", { values: { 1: "ada@example.com", 2: "Team" }, submit: 4 }, "email=ada%40example.com&plan=t"],
  ["takes f-numbers, an option's value and a tick", { values: { f2: "e", f3: true }, submit: "f4" }, "email=&plan=e&news=on"],
  ["takes a number as a string", { submit: "4" }, "email=&plan=s"],
  ["is sent by Enter", { values: { 1: "a@example.com" }, submit: true }, "email=a%40example.com&plan=s"],
])("the form %s", async (_, args, body) => {
  const page = await openPage(ROUTES);
  expect(await page.call("web.fill", args)).toShow("Welcome");
  expect(page.site.saw("/join").map((request) => request.body)).toEqual([body]);
});

test("the answer shows the values that were set", async () => {
  const page = await openPage(ROUTES);
  const { markdown } = await page.call("web.fill", { values: { 1: "ada@example.com", 2: "Team", 3: true } });
  for (const field of [
    "[input: Email = ada@example.com][f1]",
    "[select: Plan = Team (3 options)][f2]",
    "[checkbox: Send me the newsletter = on][f3]",
  ]) {
    expect(markdown).toContain(field);
  }
  expect(await page.call("web.fill", { values: { 3: false } })).not.toShow("= on");
  expect(page.site.saw("/join")).toHaveLength(0);
});

test("web.read lists a field's options", async () => {
  const { text } = await (await openPage(ROUTES)).read({ field: 2 });
  expect(text).toMatch(/Starter.*Team.*Enterprise/s);
});

test("tools may be named with underscores, and the session left out", async () => {
  const { web } = await openPage(ROUTES);
  expect(await web.call("web_follow", { link: 1 })).toShow("Your account");
  expect(await web.call("web_back", {})).toShow("Sign up");
});

test("an option whose label another group has too is chosen with its group, and never guessed", async () => {
  const group = (name, value) => `<optgroup label="${name}"><option value="${value}">Oak<option>Elm</optgroup>`;
  const page = await openPage(`<select aria-label="Room"><option>None${group("East", 1)}${group("West", 2)}</select>`);
  const { error, text } = await page.call("web.fill", { values: { Room: "Oak" } });
  expect(error.code).toBe("bad_argument");
  expect(text).toContain("Oak (East), Oak (West)");
  expect(await page.call("web.fill", { values: { Room: "oak (west)" } })).toShow("[select: Room = Oak (West) (5 options)][f1]");
  expect(await page.call("web.fill", { values: { Room: "Elm" } })).toShow("[select: Room = Elm (5 options)][f1]");
});
