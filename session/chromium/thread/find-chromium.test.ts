import { expect, test } from "vitest";
import { chromiumPlaces } from "./find-chromium.ts";

test("on Windows, Chrome and Edge are looked for where their installers put them", () => {
  const env = { PATH: "C:\\bin;D:\\tools", "ProgramFiles(x86)": "C:\\Program Files (x86)", LOCALAPPDATA: "C:\\Users\\ada\\AppData\\Local" };
  expect(chromiumPlaces("win32", env)).toEqual(
    expect.arrayContaining([
      "D:\\tools\\chrome.exe",
      "C:\\Users\\ada\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    ]),
  );
});
