// Takes pictures, one at a time. Chromium starts for the first, and ends when it has been idle a while.
import type { Browser, Page } from "playwright-core";
import { orAbort } from "../../base/abort.ts";
import { VIEWPORT } from "../../base/screen.ts";
import { takingTurns } from "../../base/turns.ts";
import type { Identity } from "../../engine/net/identity.ts";
import type { WebOptions } from "../options/options.ts";

const IDLE_MS = 30_000;

export class Camera {
  readonly #settings: WebOptions["screenshots"];
  readonly #identity: Identity;
  #chromium: Promise<Browser> | undefined;
  readonly #inTurn = takingTurns(1);
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(settings: WebOptions["screenshots"], identity: Identity) {
    this.#settings = settings;
    this.#identity = identity;
  }

  /** `stage` makes a new page show the subject. Each picture has a context of its own, so nothing carries over. */
  take(stage: (page: Page) => Promise<void>, signal: AbortSignal): Promise<Uint8Array> {
    return orAbort(
      this.#inTurn(() => this.#takeNow(stage, signal)),
      signal,
    );
  }

  async close(): Promise<void> {
    const running = this.#chromium;
    this.#chromium = undefined;
    clearTimeout(this.#idleTimer);
    await running?.then((chromium) => chromium.close()).catch(() => {});
  }

  async #takeNow(stage: (page: Page) => Promise<void>, signal: AbortSignal): Promise<Uint8Array> {
    signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const chromium = await this.#start();
    const context = await chromium.newContext({
      viewport: VIEWPORT,
      userAgent: this.#identity.userAgent,
      locale: this.#identity.locale,
      serviceWorkers: "block",
      acceptDownloads: false,
    });
    context.setDefaultTimeout(0);
    try {
      const page = await context.newPage();
      return await orAbort(
        stage(page).then(() => page.screenshot({ animations: "disabled" })),
        signal,
      );
    } finally {
      await context.close().catch(() => {});
      this.#idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
    }
  }

  async #start(): Promise<Browser> {
    const running = await this.#chromium?.catch(() => {});
    if (running?.isConnected()) return running;
    return (this.#chromium = import("./chromium.ts").then(({ launchChromium }) => launchChromium(this.#settings)));
  }
}
