// The one folder that a run may save into and upload from. No path leads out of it.
import { lstat, mkdir, readdir, writeFile } from "node:fs/promises";
import { extname, isAbsolute, join, resolve } from "node:path";
import { codeOf, LecternError } from "../../base/errors.ts";
import { formatBytes } from "../../base/units.ts";
import type { Limits } from "../policy/limits.ts";
import { harmlessFileName, segmentFor } from "./names.ts";
import { readWithin } from "./read-file.ts";

const MAX_DEPTH = 8;

/** The calls that name no run share a folder whose name no run can have. */
export function folderOfRun(root: string, account: string, run: string | undefined): string {
  return resolve(root, segmentFor(account), run === undefined ? "_" : segmentFor(run));
}

export class RunFolder {
  readonly #path: string;
  readonly #limits: Limits;

  constructor(path: string, limits: Limits) {
    this.#path = path;
    this.#limits = limits;
  }

  async read(path: string): Promise<Uint8Array> {
    const segments = segmentsOf(path);
    await this.#refuseLinks(segments);
    return readWithin(join(this.#path, ...segments), this.#limits.fileBytes, path);
  }

  /** Saves at the path that the agent chose, and gives it. */
  async saveAs(path: string, bytes: Uint8Array): Promise<string> {
    const segments = segmentsOf(path);
    await this.#checkRoom(bytes);
    if (await this.#create(segments, bytes)) return segments.join("/");
    throw new LecternError("bad_argument", "A file of that name exists, and a save overwrites nothing. Choose another path.");
  }

  /** Saves under the name that a server suggested, numbered if it is taken, and gives the path. */
  async saveAbout(folder: string, suggested: string, bytes: Uint8Array): Promise<string> {
    const folders = folder ? segmentsOf(folder) : [];
    const name = harmlessFileName(suggested);
    const extension = extname(name);
    await this.#checkRoom(bytes);
    for (let count = 1; ; count++) {
      const segments = [...folders, count === 1 ? name : `${name.slice(0, name.length - extension.length)}-${count}${extension}`];
      if (await this.#create(segments, bytes)) return segments.join("/");
    }
  }

  /** False if the name is taken, by a file or by a link. */
  async #create(segments: string[], bytes: Uint8Array): Promise<boolean> {
    const folders = segments.slice(0, -1);
    await this.#refuseLinks(folders);
    await mkdir(join(this.#path, ...folders), { recursive: true, mode: 0o700 }).catch(failedToSave);
    return writeFile(join(this.#path, ...segments), bytes, { flag: "wx", mode: 0o600 }).then(
      () => true,
      (error) => codeOf(error) !== "EEXIST" && failedToSave(error),
    );
  }

  /** A file with a second name may be one from outside, too. */
  async #refuseLinks(segments: string[]): Promise<void> {
    for (let depth = 1; depth <= segments.length; depth++) {
      const facts = await lstat(join(this.#path, ...segments.slice(0, depth))).catch(() => undefined);
      if (facts?.isSymbolicLink() || (facts?.isFile() && facts.nlink > 1)) {
        throw new LecternError("bad_argument", "The path goes through a link, which could lead out of the run's folder. Use a plain file.");
      }
    }
  }

  async #checkRoom({ length }: Uint8Array): Promise<void> {
    const { fileBytes, folderBytes } = this.#limits;
    if (length > fileBytes)
      throw new LecternError("too_large", `The file is over the limit of ${formatBytes(fileBytes)}, so it was not saved.`);
    if ((await sizeOf(this.#path)) + length > folderBytes) {
      throw new LecternError("limit", `The run's folder may hold ${formatBytes(folderBytes)}, so the file was not saved. Tell the user.`);
    }
  }
}

function segmentsOf(path: string): string[] {
  const segments = path.split(/[/\\]/).filter((segment) => segment !== "" && segment !== ".");
  // Windows ignores dots and spaces at the end of a name, and takes a colon for a drive or a stream.
  const leaves = isAbsolute(path) || /^[~\\]/.test(path) || segments.some((segment) => /[\p{Cc}:]|[. ]$/u.test(segment));
  if (leaves || !segments.length || segments.length > MAX_DEPTH) {
    throw new LecternError(
      "bad_argument",
      'The path must lie within the run\'s folder. Give one such as "report.pdf", with no ".." and no leading slash.',
    );
  }
  return segments;
}

async function sizeOf(path: string): Promise<number> {
  const facts = await lstat(path).catch(() => undefined);
  if (!facts?.isDirectory()) return facts?.size ?? 0;
  const sizes = await Promise.all((await readdir(path)).map((name) => sizeOf(join(path, name))));
  return sizes.reduce((sum, size) => sum + size, 0);
}

function failedToSave(error: unknown): never {
  throw new LecternError("bad_argument", `The file could not be saved there (${codeOf(error)}). Try another path, or tell the user.`);
}
