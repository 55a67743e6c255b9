// Where a session's process listens: a socket that only its user can reach, and no page.
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LecternError } from "../../base/errors.ts";

/** The systems differ, and some cut a longer path in silence. */
const MAX_SOCKET_PATH = 100;

export function privateFolder(): string {
  const user = process.getuid?.();
  const folder = join(process.env.XDG_RUNTIME_DIR || tmpdir(), `lectern-${user ?? "shell"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (user === undefined || (found.isDirectory() && found.uid === user && (found.mode & 0o077) === 0)) return folder;
  throw new LecternError(
    "bad_argument",
    `${folder} is not this user's alone, so no session is kept there. Remove it, or set XDG_RUNTIME_DIR.`,
  );
}

export function socketOf(session: string): string {
  if (!/^[\w-]{1,32}$/.test(session)) throw new LecternError("bad_argument", "--session takes up to 32 letters, digits, - and _.");
  if (process.platform === "win32") return `\\\\.\\pipe\\lectern-${pipeKey()}-${session}`;
  const path = join(privateFolder(), session);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH) return path;
  throw new LecternError("bad_argument", `${path} is too long for a socket. Set XDG_RUNTIME_DIR to a shorter folder of your own.`);
}

/** Windows lets other users only read from a pipe. The key keeps them from making ours first. */
function pipeKey(): string {
  const path = join(privateFolder(), "key");
  if (!lstatSync(path, { throwIfNoEntry: false })) writeFileSync(path, crypto.randomUUID());
  return readFileSync(path, "utf8");
}
