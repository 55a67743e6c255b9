// lectern skill
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { codeOf, LecternError } from "../../base/errors.ts";
import { VERSION } from "../options/version.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { print } from "./terminal.ts";

const NAME = "lectern";
const MARK = /^<!-- Written by "lectern skill"/m;

export async function run({ flags }: Invocation): Promise<number> {
  const text = await readFile(new URL("../docs/shell-skill.md", import.meta.url), "utf8");
  const skill = `${text}\n<!-- Written by "lectern skill" of Lectern ${VERSION}. Run it again after an upgrade. -->`;
  if (flags.install === undefined) return (print(skill), EXIT_OK);
  const folder = resolve(flags.install as string, NAME);
  const path = join(folder, "SKILL.md");
  const present = await readFile(path, "utf8").catch(() => undefined);
  if (present !== undefined && !MARK.test(present))
    throw new LecternError("bad_argument", `${path} is not Lectern's own. Move it away first.`);
  await mkdir(folder, { recursive: true })
    .then(() => writeFile(path, `${skill}\n`))
    .catch((error) => {
      throw new LecternError("bad_argument", `${path} cannot be written (${codeOf(error)}). Choose another folder.`);
    });
  print(`Installed as ${path}`);
  return EXIT_OK;
}
