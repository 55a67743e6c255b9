import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UsageError } from "../usage-error.mjs";

const NAMES = ["chromium-headless-shell", "chrome-headless-shell"];

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new UsageError(
    `Chromium's headless shell is not on the PATH as ${NAMES.join(" or ")}. ` +
      "Install it (on Debian: apt install chromium-headless-shell). `npm run bench` can leave it out, with --engines lectern,jsdom,happy-dom.",
  );
}
