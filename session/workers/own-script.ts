// Runs one of Lectern's large bundles, from V8's compiled code if an earlier thread has left that.
// Parsing one takes longer than most pages do, and up to 30 MB that the C library then keeps for the thread.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { cachedDataVersionTag } from "node:v8";
// oxlint-disable-next-line no-restricted-imports -- It runs our own code, and never a page's.
import { Script } from "node:vm";
import { freeLargeBuffer, largeBuffer, readLargeFile } from "../../base/large-buffers.ts";
import { CodeStore } from "./code-store.ts";

export class OwnScript<Exports> {
  readonly #url: URL;
  readonly #key: string;
  readonly #folder: string | null;
  readonly #script: Script;
  #isKept: boolean;

  /** The file is one function, as build/own-script.mjs writes it, and `hash` is of its text. */
  constructor(url: URL, hash: string, folder: string | null) {
    this.#url = url;
    this.#key = `${hash} ${cachedDataVersionTag()}`;
    this.#folder = folder;
    const filename = fileURLToPath(url);
    const cachedData = new CodeStore("", folder).get(this.#key, largeBuffer);
    const source = readLargeFile(filename);
    this.#script = new Script(source.toString("latin1"), { filename, cachedData });
    freeLargeBuffer(source);
    this.#isKept = this.#script.cachedDataRejected === false;
  }

  get isKept(): boolean {
    return this.#isKept;
  }

  run(): Exports {
    return this.#script.runInThisContext()(createRequire(this.#url), (name: string) => import(name), this.#url.href);
  }

  /** Call after a page, so that the functions which it needed are in it. `folder` is the one that the configuration turned out to name. */
  async keep(folder: string | null): Promise<void> {
    if (this.#isKept || !folder || folder !== this.#folder) return;
    this.#isKept = true;
    const store = new CodeStore("", folder);
    store.set(this.#key, this.#script.createCachedData(), true);
    await store.written;
  }
}
