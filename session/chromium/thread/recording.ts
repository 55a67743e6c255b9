// A session's Playwright trace and its video.
import { appendFile, chmod, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { BrowserContext, JSHandle } from "playwright-core";
import { VIEWPORT } from "../../../base/screen.ts";
import { takingTurns } from "../../../base/turns.ts";
import { type Film, startFilm } from "../page/filming.js";
import type { Recordings } from "../protocol.ts";
import type { Window } from "./window.ts";

/** A page that never stops moving costs this many pictures a second. */
const PICTURE_GAP_MS = 100;

export class Recording {
  readonly #context: BrowserContext;
  readonly #paths: Recordings;
  readonly #inTurn = takingTurns(1);
  #studio: { context: BrowserContext; film: JSHandle<Film> } | undefined;
  #stopping: Promise<void> | undefined;

  constructor(context: BrowserContext, paths: Recordings) {
    this.#context = context;
    this.#paths = paths;
  }

  get isOn(): boolean {
    return !this.#stopping && Boolean(this.#paths.trace ?? this.#paths.video);
  }

  async start(): Promise<void> {
    const { trace, video } = this.#paths;
    for (const path of [trace, video]) if (path) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    if (trace) await this.#context.tracing.start({ screenshots: true, snapshots: true });
    if (!video) return;
    const context = await this.#context.browser()!.newContext();
    this.#studio = { context, film: await (await context.newPage()).evaluateHandle(startFilm, VIEWPORT) };
  }

  /** The video shows whichever window is current. */
  async film({ cdp }: Window, isCurrent: () => boolean): Promise<void> {
    if (!this.#studio || !this.isOn) return;
    cdp.on("Page.screencastFrame", async ({ data, sessionId }) => {
      if (!this.isOn) return;
      if (isCurrent()) await this.#keep((film) => film.evaluate((each, jpeg) => each.show(jpeg), data));
      setTimeout(() => cdp.send("Page.screencastFrameAck", { sessionId }), PICTURE_GAP_MS);
    });
    await cdp.send("Page.startScreencast", { format: "jpeg", quality: 70 });
  }

  stop(): Promise<void> {
    return (this.#stopping ??= Promise.all([this.#endTrace(), this.#endVideo()]).then(
      () => {},
      (error) => process.emitWarning(`Lectern could not keep a recording: ${error.message}`),
    ));
  }

  async #endTrace(): Promise<void> {
    const { trace: path } = this.#paths;
    if (path) await this.#context.tracing.stop({ path }).then(() => chmod(path, 0o600));
  }

  async #endVideo(): Promise<void> {
    if (this.#studio) await this.#keep((film) => film.evaluate((each) => each.stop())).finally(() => this.#studio!.context.close());
  }

  #keep(encode: (film: JSHandle<Film>) => Promise<string>): Promise<void> {
    return this.#inTurn(async () =>
      appendFile(this.#paths.video!, Buffer.from(await encode(this.#studio!.film), "base64"), { mode: 0o600 }),
    );
  }
}
