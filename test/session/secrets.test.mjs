// No recognisable part of a secret reaches an agent, however a page shows it and however the agent asks.
import { expect, test } from "vitest";
import { codeOf, openPage } from "../support.mjs";

const SECRET = "Tr0ub4dor-and-3-horses";
const withSecret = (value = SECRET) => ({ secrets: { key: { value, hosts: ["127.0.0.1"] } } });
const showing = (code) => `<input aria-label="Key" type="password" oninput='const v = this.value; ${code}'><div id="out"></div>`;

async function typed(html, value) {
  const page = await openPage(html, withSecret(value));
  return { ...page, filled: await page.call("web.fill", { values: { f1: { secret: "key" } } }) };
}

test.each([
  ["a field that cuts it short", `<input aria-label="Key" maxlength="3">`],
  ["a field that changes it", `<input aria-label="Key" oninput="this.value = this.value.replace(/[aeiou-]/g, '')">`],
  [
    "boxes of one letter",
    `<input aria-label="Key" oninput="[...this.value].forEach((c, i) => (boxes.children[i].value = c))"><p id="boxes">${"<input>".repeat(22)}`,
  ],
  ["its start", showing(`out.textContent = "Saved " + v.slice(0, 7)`)],
  ["both ends", showing(`out.textContent = v.slice(0, 4) + "…" + v.slice(-4)`)],
  ["spaced letters", showing(`out.textContent = [...v].join(" ")`)],
  ["groups of four", showing(`out.textContent = v.replaceAll("-", "").toUpperCase().match(/.{1,4}/g).join("-")`)],
  ["emphasis", showing(`out.innerHTML = [...v].map((c, i) => (i % 2 ? c : c.bold())).join("")`)],
  ["labelled rows", showing(`out.innerHTML = v.match(/.{1,5}/g).map((part, i) => "<p>Part no. " + i + ": " + part).join("")`)],
  ["reverse", showing(`out.textContent = [...v].reverse().join("")`)],
  ["the title and the address", showing(`document.title = v.slice(0, 9); location.hash = v.slice(3, 16); out.textContent = v`)],
])("a secret is masked in %s", async (_, html) => {
  const { filled, call } = await typed(html);
  const answers = [
    filled,
    await call("web.read", { field: "f1" }),
    await call("web.extract", { fields: { all: ["input, #out, #out *"] } }),
  ];
  const letters = answers
    .map(({ text }) => text.replace(/session \S+|\[f\d+\]|input: unlabelled/g, "").replace(/[^a-z\d]/gi, ""))
    .join(" ");
  expect(letters).not.toMatch(/tr0|b4d|d4b|rses|sesr/i);
  expect(filled.markdown).toContain("‹secret›");
});

test("a row that is named by a copy of a secret gives none of its words", async () => {
  const row = (name) => `<tr><td><input id="${name}" value="${name}"><td><input aria-label="Qty"><td>$5`;
  const html = `${showing("window.kept = v")}<button onclick="tea.value = kept">Copy</button><table>${row("tea")}${row("jam")}</table>`;
  const { press } = await typed(html, "ab c defghij klmnop qrstuvw xyz0123 456789");
  expect((await press("Copy")).markdown).toContain("[input: Qty (‹secret›)]");
});

test("what a field kept of a secret is masked when the server writes it back", async () => {
  const routes = {
    "/": `<form action="/saved"><input name="k" maxlength="7"></form>`,
    "/saved": `<input aria-label="Key" value="correct">`,
  };
  const { call } = await openPage(routes, withSecret("correcthorsebattery"));
  expect((await call("web.fill", { values: { f1: { secret: "key" } }, submit: true })).text).not.toContain("correct");
});

test("ordinary words that a secret happens to hold are left alone", async () => {
  const words = "Change password. In 2024 we sold horses, in 2 days and 3 hours.";
  for (const value of ["Password-of-2024!", SECRET]) expect((await typed(`<input><p>${words}`, value)).filled.markdown).toContain(words);
});

test("an agent's own guess is shown as it wrote it, right or wrong", async () => {
  const { call } = await typed(`<input type="password"><input oninput="out.textContent = 'No match for ' + this.value"><p id="out">`);
  for (const guess of ["Tr0ub4d", "Tr0ub4x"]) {
    expect((await call("web.fill", { values: { f2: guess } })).markdown).toContain(`No match for ${guess}`);
    expect((await call("web.follow", { link: `${guess}o` })).error.quoted).toBe(`${guess}o`);
  }
});

test.each([
  (guess) => `input[value^="${guess}"]@type`,
  (guess) => `body:has([data-copy*="${guess}" i])@id`,
  (guess) => `input:not([value^="${guess}"])@type`,
  (guess) => `p[title^="${btoa(guess)}"]`,
])("a selector cannot tell a right guess from a wrong one: %s", async (selector) => {
  const mirror = `this.setAttribute("value", v); out.dataset.copy = "is " + v; note.title = btoa(v)`;
  const { call } = await typed(`<body id="page">${showing(mirror)}<p id="note">Hello</p>`);
  const guess = async (start) => (await call("web.extract", { fields: { hit: selector(start), other: "p[id^=no]" } })).data;
  expect(await guess("Tr0")).toEqual({ ...(await guess("Xy9")), other: "Hello" });
});

test("a text field that is a password in all but its type is masked", async () => {
  const hidden = [
    `style="-webkit-text-security: disc"`,
    `autocomplete="current-password"`,
    `name="userPassword"`,
    `aria-label="New password"`,
  ];
  const shown = [`aria-label="Password hint"`, `aria-label="Password" readonly`, `aria-label="City" autocomplete="new-password"`];
  const fields = (list, value) => list.map((attributes) => `<input ${attributes} value="${value}">`).join("");
  const { answer, call } = await openPage(fields(hidden, "hunter2") + fields(shown, "plain"));
  expect([answer.markdown.match(/\[password/g).length, answer.markdown.match(/= plain/g).length]).toEqual([4, 3]);
  expect(answer.text + (await call("web.extract", { fields: { all: ["input@value"] } })).text).not.toContain("hunter2");
});

test("a host written with https:// takes no secret over http, even on loopback", async () => {
  const { call } = await openPage("<input>", { secrets: { key: { value: SECRET, hosts: ["https://127.0.0.1"] } } });
  const answer = await call("web.fill", { values: { f1: { secret: "key" } } });
  expect([codeOf(answer), answer.error.message]).toEqual(["host_not_allowed", expect.stringContaining("plain http")]);
});
