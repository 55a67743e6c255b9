// The built-in engine paints nothing. A blank picture must never be sent in place of the user's own.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LOG, logOf } from "../scripted-page.mjs";
import { openPage, temporaryFolder } from "../support.mjs";

const WANTS_PICTURE = expect.stringContaining("picture from a canvas");
const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const PNG = hex("89504e470d0a1a0a 0000000d 49484452 00000320 00000258 0806000000");
const EXIF = "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000";
const TURNED_JPEG = hex(`ffd8 ${EXIF} ffc0 0011 08 0258 0320 03 011100 021100 031100`);

async function upload(bytes, use, address = "window.URL.createObjectURL(file)") {
  const page = await openPage(
    `${LOG}<input type="file" aria-label="Photo"><script>$("input").onchange = async ({ target: { files: [file] } }) => {
      const image = new Image(), canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
      image.onload = () => { pen.drawImage(image, 0, 0); try { ${use} } catch ({ name }) { log(name) } };
      image.src = ${address};
      window.URL.revokeObjectURL(image.src);
    }</script>`,
    { files: temporaryFolder() },
  );
  mkdirSync(page.web.folder(), { recursive: true });
  writeFileSync(join(page.web.folder(), "photo"), bytes);
  return page.fill({ Photo: "photo" });
}

const AS_DATA = `await new Promise((done) => Object.assign(new FileReader(), { onload() { done(this.result) } }).readAsDataURL(file))`;

test.each([
  ["a PNG", PNG, undefined, "800, 600"],
  ["a PNG, read as a data address", PNG, AS_DATA, "800, 600"],
  ["a photograph that lies on its side", TURNED_JPEG, undefined, "600, 800"],
  ["a picture that is cut short", TURNED_JPEG.subarray(0, 9), undefined, "300, 150"],
])("a page learns the size of %s", async (_, bytes, address, size) => {
  expect(logOf(await upload(bytes, "log(image.naturalWidth, image.height)", address))).toBe(size);
});

test.each([
  ["canvas.toBlob(log)", "null"],
  ["log(canvas.toDataURL())", "SecurityError"],
  ["log(pen.getImageData(0, 0, 9, 9))", "SecurityError"],
  [
    `const copy = new OffscreenCanvas(99, 99); copy.getContext("2d").drawImage(canvas, 0, 0); copy.convertToBlob().catch(({ name }) => log(name))`,
    "SecurityError",
  ],
])("an upload is not turned into a blank by %s", async (use, outcome) => {
  const answer = await upload(PNG, use);
  expect([logOf(answer), answer.notes]).toEqual([outcome, expect.arrayContaining([WANTS_PICTURE])]);
});

const TAKE = `<button onclick="try { log(canvas().toDataURL().slice(0, 10)) } catch ({ name }) { log(name) }">Save</button>`;
const SHOWN = `${LOG}<canvas aria-label="Sign here" role="button"></canvas>${TAKE}<script>canvas = () => $("canvas")</script>`;

test("a signature is not sent blank", async () => {
  const page = await openPage(SHOWN);
  await page.fill({}, "Sign here");
  const answer = await page.fill({}, "Save");
  expect([logOf(answer), answer.notes]).toEqual(["SecurityError", expect.arrayContaining([WANTS_PICTURE])]);
});

test("a chart's picture is told to be missing", async () => {
  const answer = await (await openPage(SHOWN)).fill({}, "Save");
  expect([logOf(answer), answer.notes]).toEqual(["data:image", expect.arrayContaining([WANTS_PICTURE])]);
});

test("a canvas that only tests the browser is read with no note", async () => {
  const answer = await (await openPage(`${LOG}${TAKE}<script>canvas = () => document.createElement("canvas")</script>`)).fill({}, "Save");
  expect([logOf(answer), answer.notes]).toEqual(["data:image", []]);
});
