// The pictures that are kept with a run's record. They lie apart from the run's folder, out of its agent's reach.
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { timedName } from "../../session/files/names.ts";
import { folderOfRun } from "../../session/files/run-folder.ts";
import type { Run } from "../../session/policy/run.ts";
import type { WebOptions } from "../options/options.ts";

/** Gives the picture's name. */
export async function keepPicture(root: string, run: Run, png: Uint8Array): Promise<string> {
  const folder = folderOfRun(root, run.account, run.id);
  const name = `${timedName()}.png`;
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
