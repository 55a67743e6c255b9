// Keeps bytecode in a folder that all of a user's workers and processes share, or else in this thread's memory.
import { hash, randomUUID } from "node:crypto";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import { MB, MINUTE_MS } from "../../base/units.ts";
import type { CodeCache } from "../../engine/embedder.ts";

const FOLDER_BYTES = 256 * MB;
const MEMORY_BYTES = 32 * MB;
const MEMORY_SCRIPTS = 1000;
/** Each file ends in the checksum of the rest. */
const CHECKSUM_BYTES = 4;
const OWN_FILE = /^[0-9a-f]{64}\.bytecode(?:\.[\w-]+)?$/;

type RoomFor = Parameters<CodeCache["get"]>[1];

const inMemory = new LRUCache<string, Uint8Array>({
  max: MEMORY_SCRIPTS,
  maxSize: MEMORY_BYTES,
  sizeCalculation: (bytes) => bytes.length || 1,
});
/** By folder: how much this thread may write before it measures the folder again. */
const allowances = new Map<string, number>();

export class CodeStore implements CodeCache {
  readonly #account: string;
  readonly #givenFolder: string | null;
  readonly #mostBytes: number;
  readonly #unwritten = new Map<string, Uint8Array>();
  #isPrivate: boolean | undefined;
  #writes = Promise.resolve();

  constructor(account: string, folder: string | null, mostBytes = FOLDER_BYTES) {
    this.#account = account;
    this.#givenFolder = folder;
    this.#mostBytes = mostBytes;
  }

  /** Resolves when all that was set is on disk. */
  get written(): Promise<void> {
    return this.#writes;
  }

  get(key: string, roomFor: RoomFor): Uint8Array | undefined {
    const name = this.#nameOf(key);
    const held = inMemory.get(name) ?? this.#unwritten.get(name);
    if (!held) return this.#folder ? readChecked(join(this.#folder, name), roomFor) : undefined;
    const room = roomFor(held.length);
    room.set(held);
    return room;
  }

  set(key: string, bytecode: Uint8Array, isStorable: boolean): void {
    const name = this.#nameOf(key);
    const folder = isStorable && this.#folder;
    if (!folder) return void inMemory.set(name, bytecode);
    if (bytecode.length > this.#mostBytes / 2) return;
    this.#unwritten.set(name, bytecode);
    this.#writes = this.#writes
      .then(() => this.#write(folder, name, bytecode))
      .catch(() => void inMemory.set(name, bytecode))
      .finally(() => this.#unwritten.delete(name));
  }

  get #folder(): string | null {
    return this.#givenFolder && (this.#isPrivate ??= makePrivateFolder(this.#givenFolder)) ? this.#givenFolder : null;
  }

  #nameOf(key: string): string {
    return `${hash("sha256", JSON.stringify([this.#account, key]))}.bytecode`;
  }

  async #write(folder: string, name: string, bytecode: Uint8Array): Promise<void> {
    let allowance = (allowances.get(folder) ?? 0) - bytecode.length;
    if (allowance < 0) {
      allowance = this.#mostBytes / 16;
      await shrink(folder, this.#mostBytes - allowance - bytecode.length);
    }
    allowances.set(folder, allowance);
    const draft = join(folder, `${name}.${randomUUID()}`);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(bytecode));
    await writeFile(draft, [bytecode, checksum], { mode: 0o600 });
    await rename(draft, join(folder, name));
  }
}

/** Whoever can write there could run code of their own in any page, so a folder that others can open is not used. */
function makePrivateFolder(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    return !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
  } catch {
    return false;
  }
}

function readChecked(path: string, roomFor: RoomFor): Uint8Array | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const { size, mtimeMs } = fstatSync(file);
    const room = roomFor(size);
    const length = readSync(file, room) - CHECKSUM_BYTES;
    const bytecode = room.subarray(0, length);
    if (length <= 0 || crc32(bytecode) !== Buffer.from(room.subarray(length)).readUInt32LE()) return undefined;
    // A file's time says when it was last used.
    if (Date.now() - mtimeMs > MINUTE_MS) utimes(path, new Date(), new Date()).catch(() => {});
    return bytecode;
  } catch (error) {
    // What `roomFor` throws is the caller's own.
    if ((error as NodeJS.ErrnoException).syscall) return undefined;
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Removes the files that were used longest ago. */
async function shrink(folder: string, toBytes: number): Promise<void> {
  const paths = (await readdir(folder)).filter((name) => OWN_FILE.test(name)).map((name) => join(folder, name));
  const found = await Promise.allSettled(paths.map(async (path) => ({ path, ...(await stat(path)) })));
  const files = found.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  let total = 0;
  for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) if ((total += size) > toBytes) await rm(path, { force: true });
}
