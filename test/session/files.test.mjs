import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileWith } from "../command.mjs";
import { openPage, temporaryFolder } from "../support.mjs";

const attachment = (name, body = "content") => ({
  body,
  headers: { "content-type": "application/octet-stream", "content-disposition": `attachment; ${name}` },
});

async function setUp(routes, options) {
  const page = await openPage(routes, { files: temporaryFolder(), ...options });
  const folder = page.web.folder();
  return { ...page, folder, contentOf: ({ path }) => readFileSync(join(folder, path), "utf8") };
}

test("an address is saved under its server's name, made harmless, and never over another file", async () => {
  const { web, site, contentOf } = await setUp({
    "/": "",
    "/up": attachment('filename="../../.bashrc"'),
    "/cv": attachment("filename=x; filename*=UTF-8''r%C3%A9sum%C3%A9%20$(id).pdf"),
    "/files/a%20b.txt": "plain",
  });
  const save = (at, path) => web.call("web.save", { url: site.url(at), path });
  const answers = [
    await save("/up"),
    await save("/up"),
    await save("/cv"),
    await save("/files/a%20b.txt", "docs/"),
    await save("/up", "docs/mine.txt"),
  ];
  expect(answers.map(({ path }) => path)).toEqual(["bashrc", "bashrc-2", "résumé_id_.pdf", "docs/a_b.txt", "docs/mine.txt"]);
  expect((await save("/files/a%20b.txt", "docs/mine.txt")).error.message).toContain("overwrites nothing");
  expect(contentOf(answers[4])).toBe("content");
  expect((await save("/missing")).error.message).toContain("404");
});

test("a link is saved with the session's cookies, and a script's download after its click", async () => {
  const script = `Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['a,b'])), download: 'export.csv' }).click()`;
  const html = `<p>Get the <a href="/bill" download="bill.txt">bill</a></p><button onclick="${script}">Export</button>`;
  const { call, contentOf } = await setUp({
    "/": { body: html, headers: { "set-cookie": "user=ada" } },
    "/bill": ({ headers }) => headers.cookie,
  });
  expect((await call("web.save")).error.message).toContain("no download");
  const bill = await call("web.save", { link: 1 });
  await call("web.fill", { submit: "Export" });
  const exported = await call("web.save");
  expect([bill.path, contentOf(bill), exported.path, contentOf(exported)]).toEqual(["bill.txt", "user=ada", "export.csv", "a,b"]);
});

test("a file and a folder have their limits", async () => {
  const { call, site, folder } = await setUp(
    { "/": "", "/a": "x".repeat(600), "/b": "x".repeat(1001) },
    { limits: { responseBytes: 100, fileBytes: 1000, folderBytes: 1000 } },
  );
  const codes = [];
  for (const path of ["/b", "/a", "/a"]) codes.push((await call("web.save", { url: site.url(path) })).error?.code);
  expect([codes, readdirSync(folder)]).toEqual([["too_large", undefined, "limit"], ["a.html"]]);
});

const UPLOAD = {
  "/": `<form method="post" enctype="multipart/form-data" action="/to"><input type="file" name="doc" aria-label="Document"><button>Go</button></form>`,
  "/to": "Received",
};

test("a saved file can be uploaded, by its own run alone", async () => {
  const { call, web, site, answer } = await setUp({ ...UPLOAD, "/notes.txt": "some notes" });
  const { path } = await call("web.save", { url: site.url("/notes.txt") });
  expect((await web.call("web.fill", { session: answer.session, values: { 1: path } }, { run: "other" })).error.message).toContain(
    "no such file",
  );
  expect((await call("web.fill", { values: { 1: [path, path] } })).error.message).toContain("one file");
  await call("web.fill", { values: { 1: path }, submit: 2 });
  expect(site.saw("/to")[0].body).toContain('filename="notes.txt"\r\nContent-Type: text/plain\r\n\r\nsome notes\r\n');
});

test("no path leaves the folder, by dots or by a link", async () => {
  const { call, site, folder } = await setUp(UPLOAD);
  const outside = temporaryFolder();
  const secret = fileWith("secret.txt", "private", outside);
  mkdirSync(folder, { recursive: true });
  symlinkSync(outside, join(folder, "door"));
  symlinkSync(secret, join(folder, "soft.txt"));
  symlinkSync(join(outside, "new.txt"), join(folder, "dangling.txt"));
  linkSync(secret, join(folder, "hard.txt"));
  for (const path of [
    secret,
    "../x.txt",
    "a/../../x.txt",
    "..\\x.txt",
    "door/secret.txt",
    "door/new.txt",
    "soft.txt",
    "dangling.txt",
    "hard.txt",
    "a\0b",
  ]) {
    expect((await call("web.save", { url: site.url(), path })).error?.code, path).toBe("bad_argument");
    expect((await call("web.fill", { values: { 1: path }, submit: 2 })).error?.code, path).toBe("bad_argument");
  }
  expect([readdirSync(outside), readFileSync(secret, "utf8"), site.saw("/to")]).toEqual([["secret.txt"], "private", []]);
});
