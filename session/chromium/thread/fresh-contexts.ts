// Makes contexts. One is kept ready, since a context and its first window take longer to make than many pages do to load.
import { randomUUID } from "node:crypto";
import type { Browser, BrowserContext, Page } from "playwright-core";
import { LAZY_LOADING } from "../../../base/lazy-loading.ts";
import { mainListIn } from "../../../base/main-list.ts";
import { VIEWPORT } from "../../../base/screen.ts";
import type { StorageAreas } from "../../requests/storage.ts";
import { installBackgroundWork } from "../page/background-work.js";
import { installDesktop } from "../page/desktop.js";
import { installInternals } from "../page/internals.js";
import { installLazyContent } from "../page/lazy-content.js";
import { installPacing } from "../page/pacing.js";
import { installScrollFeeds } from "../page/scroll-feeds.js";
import { installValidation } from "../page/validation.js";
import type { Launch } from "../protocol.ts";
import { localStorageFor } from "./state.ts";

/** It runs in each document before the page's own scripts. */
const scriptOfInstalls = (signal: string): string => `{ const signal = ${JSON.stringify(signal)};
  (${installPacing})(signal);
  (${installBackgroundWork})(signal);
  (${installDesktop})(signal);
  (${installLazyContent})(signal, ${JSON.stringify(LAZY_LOADING)});
  (${installValidation})(signal);
  (${installInternals})(signal);
  (${installScrollFeeds})(signal, ${mainListIn});
}`;

/** Nobody has used it. */
export interface FreshContext {
  context: BrowserContext;
  page: Page;
  /** The name of the event by which its pages are asked what only their own scripts know. */
  signal: string;
}

export class FreshContexts {
  readonly #browser: Browser;
  readonly #launch: Launch;
  #proxy = "";
  #spare: Promise<FreshContext> | undefined;

  constructor(browser: Browser, launch: Launch) {
    this.#browser = browser;
    this.#launch = launch;
  }

  /** All of one Chromium's contexts have the same proxy. */
  take(proxy: string, storage: StorageAreas): Promise<FreshContext> {
    const [storageState, spare] = [localStorageFor(storage), this.#spare];
    this.#proxy = proxy;
    if (!spare || storageState.origins.length > 0) return this.#make(storageState);
    this.#spare = undefined;
    return spare;
  }

  /** Call when a context has closed: whoever has used one is likely to want another. */
  prepare(): void {
    if (!this.#launch.isVisible) this.#spare ??= this.#make(undefined);
  }

  async #make(storageState: ReturnType<typeof localStorageFor> | undefined): Promise<FreshContext> {
    const { identity, isVisible, hasAssetHosts } = this.#launch;
    const context = await this.#browser.newContext({
      viewport: isVisible ? null : VIEWPORT,
      userAgent: identity.userAgent,
      locale: identity.locale,
      timezoneId: identity.timeZone,
      // A context's own proxy holds even in a managed browser, but only the command line's rules can tell WebSockets apart.
      // Chromium would go straight to loopback and link-local addresses.
      proxy: hasAssetHosts ? undefined : { server: this.#proxy, bypass: "<-loopback>" },
      storageState,
    });
    const signal = randomUUID();
    context.setDefaultTimeout(0);
    if (!isVisible) await context.addInitScript(scriptOfInstalls(signal));
    const page = await context.newPage();
    // As in the built-in engine, a session keeps its first window. Chromium lets a page with no history close any.
    await page.addInitScript("if (window === top) window.close = function close() {}");
    return { context, page, signal };
  }
}
