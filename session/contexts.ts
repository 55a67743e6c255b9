// The contexts that one session has in Chromium: for its tab, for a picture, or for a person. All go by the session's policy and route.
import { join } from "node:path";
import type { MessagePort } from "node:worker_threads";
import { orAbort } from "../base/abort.ts";
import { LecternError } from "../base/errors.ts";
import { CookieJar } from "../engine/net/cookie-jar.ts";
import type { NetRequest, WholeResponse } from "../engine/net/messages.ts";
import type { Route } from "../engine/net/route.ts";
import type { Browser } from "./browser.ts";
import type { ContextLink, LinkParts } from "./chromium/main/context-link.ts";
import { policyOfPicture } from "./chromium/main/picture-policy.ts";
import type { Recordings } from "./chromium/protocol.ts";
import type { Snapshot } from "./driver/snapshot.ts";
import { timedName } from "./files/names.ts";
import { folderOfRun } from "./files/run-folder.ts";
import type { RequestWatch } from "./request-watch.ts";
import { emptyStorage, type StorageAreas } from "./requests/storage.ts";

interface Belongings {
  cookies: CookieJar;
  storage: StorageAreas;
  route: Route | undefined;
}

/** A person may sign in and close the window at once. */
const PERSON_STATE_MS = 250;
/** A command that reads one page has ended by then. */
const WARM_UP_AFTER_MS = 500;

export class Contexts {
  /** A page may show a secret that was typed earlier, so such a session is not recorded. */
  hasSecret = false;
  readonly #browser: Browser;
  readonly #watch: RequestWatch;
  readonly #own: Belongings;

  constructor(browser: Browser, watch: RequestWatch, own: Belongings) {
    [this.#browser, this.#watch, this.#own] = [browser, watch, own];
  }

  isSlow(url: string): boolean {
    return this.#browser.slowSites.has(this.#siteKey(url));
  }

  markSlow(url: string): void {
    this.#browser.slowSites.set(this.#siteKey(url), true);
  }

  /** Starts Chromium, which takes longer than most pages do, for a visit that is likely to come. */
  warmUp(): void {
    const openAndClose = async () => (await this.#open({ cookies: new CookieJar(), storage: emptyStorage() })).close();
    setTimeout(() => openAndClose().catch(() => {}), WARM_UP_AFTER_MS).unref();
  }

  forTab(driver: MessagePort): Promise<ContextLink> {
    return this.#open({ driver, recordings: this.hasSecret ? {} : this.#recordings() });
  }

  /** What the page stores meanwhile is not kept. */
  async picture(subject: WholeResponse | Snapshot, signal: AbortSignal): Promise<Uint8Array> {
    const opening = "bytes" in subject ? this.#open({}) : this.#open({ storage: emptyStorage() }, policyOfPicture(subject));
    try {
      const { context } = await orAbort(opening, signal);
      return await orAbort("bytes" in subject ? context.pictureOf(subject) : context.draw(subject), signal);
    } finally {
      void opening.then(
        (link) => link.close(),
        () => {},
      );
    }
  }

  async handOver(url: string, done: AbortSignal): Promise<void> {
    const link = await this.#open({});
    const keepState = () => link.takeState().catch(() => {});
    const timer = setInterval(keepState, PERSON_STATE_MS);
    try {
      await orAbort(link.context.handOver(url), done);
    } catch (error) {
      // Chromium may end along with its last window.
      if (!done.aborted && !link.loss) throw error;
    } finally {
      clearInterval(timer);
      await keepState();
      await link.close();
    }
  }

  async #open(parts: Partial<LinkParts>, check?: (url: string, type: string) => void): Promise<ContextLink> {
    const { ContextLink } = await import("./chromium/main/context-link.ts");
    const [watch, { cookies, storage, route }] = [this.#watch, this.#own];
    const passage = this.#browser.gateway.passage(route, watch);
    async function admit(request: NetRequest, type: string): Promise<void> {
      check?.(request.url, type);
      try {
        await passage.admit(request);
      } catch (error) {
        if (type !== "Upload" || watch.held !== request) throw error;
        watch.held = undefined;
        throw new LecternError("approval_denied", "The form sends a file to a new site. Open that site first, to have it approved.");
      }
    }
    return ContextLink.open(this.#browser.chromium, {
      passage,
      cookies,
      storage,
      admit,
      answered: (...ended) => watch.ended(...ended),
      ...parts,
    });
  }

  #recordings(): Recordings {
    const { traces, videos } = this.#browser.settings.recordings;
    const { account, id } = this.#watch.call.run;
    const name = timedName();
    const within = (root: string | undefined, extension: string) => root && join(folderOfRun(root, account, id), name + extension);
    return { trace: within(traces, ".zip"), video: within(videos, ".webm") };
  }

  #siteKey(url: string): string {
    return JSON.stringify([this.#watch.call.run.account, new URL(url).host]);
  }
}
