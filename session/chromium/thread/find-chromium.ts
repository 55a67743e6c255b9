// Where Chromium, Chrome and Edge are installed.
import { accessSync, constants } from "node:fs";
import { posix, win32 } from "node:path";

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export function findChromium(needsWindow: boolean): string | undefined {
  return chromiumPlaces(process.platform, process.env).find(
    (path) => !(needsWindow && path.endsWith("headless-shell")) && isExecutable(path),
  );
}

/** In order of preference. */
export function chromiumPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  const { join, delimiter } = platform === "win32" ? win32 : posix;
  const under = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  const path = env.PATH?.split(delimiter) ?? [];
  if (platform === "win32") {
    return [
      ...under(path, ["chrome.exe", "msedge.exe"]),
      ...under([env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
    ];
  }
  const apps = platform === "darwin" ? MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`) : [];
  return [...under(path, NAMES), ...under(["/", env.HOME], apps)];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
