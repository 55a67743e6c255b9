// The pictures that are kept with a run's record. They lie apart from the run's folder, out of its agent's reach.
import { randomBytes } from "node:crypto";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { folderOfRun } from "../../session/files/run-folder.ts";
import type { Run } from "../../session/policy/run.ts";
import type { WebOptions } from "../options/options.ts";

/** Gives the picture's name. Names sort by time. */
export async function keepPicture(root: string, run: Run, png: Uint8Array): Promise<string> {
  const folder = folderOfRun(root, run.account, run.id);
  const name = `${new Date().toISOString().replace(/[-:.]/g, "")}-${randomBytes(3).toString("hex")}.png`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(join(folder, name), png, { flag: "wx", mode: 0o600 });
  return name;
}

export async function keptPictures({ record }: WebOptions, account: string, run: string | undefined): Promise<string[]> {
  if (!record?.pictures) return [];
  const folder = folderOfRun(record.pictures, account, run);
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => name.endsWith(".png"))
    .sort()
    .map((name) => join(folder, name));
}
