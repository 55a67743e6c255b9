// One session's context in Chromium, from its start to its end. It shares no cookie, storage, cache or connection with another.
import { setTimeout as sleep } from "node:timers/promises";
import { LecternError, toFailure } from "../../../base/errors.ts";
import type { Note } from "../../../base/notes.ts";
import type { Incident } from "../../../engine/incidents.ts";
import type { StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { noteOn } from "../../driver/incident-notes.ts";
import type { Snapshot } from "../../driver/snapshot.ts";
import { type ContextCalls, type ContextSetUp, crashed, type HostCalls, type Launch, type OwnerCalls, type Replay } from "../protocol.ts";
import { connect, type Remote } from "../rpc.ts";
import { watchComplaints } from "./complaints.ts";
import { Driver } from "./driver.ts";
import type { FreshContexts } from "./fresh-contexts.ts";
import type { Interception } from "./interception.ts";
import { greetBothPorts, load } from "./loading.ts";
import { relayEvents } from "./page-events.ts";
import { drawSnapshot, pictureOfResponse } from "./pictures.ts";
import { Recording } from "./recording.ts";
import { Requests } from "./requests.ts";
import type { Stage } from "./stage.ts";
import { State } from "./state.ts";
import { Traffic } from "./traffic.ts";
import type { Window } from "./window.ts";
import { Windows } from "./windows.ts";

interface Chromium {
  fresh: FreshContexts;
  interception: Interception;
}

const MEMORY_LOOK_MS = 1000;
const TOO_LARGE = new LecternError("limit", "The page passed its limit on memory, and was ended. Use another page.");
const RECORDING_ENDED = { text: "The trace and the video end here, so that they hold no secret." };

export class Context implements Remote<ContextCalls> {
  readonly #setUp: ContextSetUp;
  readonly #launch: Launch;
  readonly #owner: Remote<OwnerCalls>;
  readonly #stage: Promise<Stage>;
  /** Done in order when it closes. */
  readonly #endings: (() => unknown)[] = [];
  #host: Remote<HostCalls> | undefined;
  #closing: Promise<void> | undefined;

  constructor(setUp: ContextSetUp, launch: Launch, chromium: Promise<Chromium>) {
    this.#setUp = setUp;
    this.#launch = launch;
    this.#owner = connect(setUp.owner, this, crashed);
    this.#stage = chromium.then((started) => this.#start(started));
    setUp.owner.once("close", () => this.close());
  }

  async ready(): Promise<void> {
    await this.#stage;
  }

  async putCookies(cookies: StoredCookie[]): Promise<void> {
    await (await this.#stage).state.putCookies(cookies);
  }

  async replay(replies: Replay[]): Promise<void> {
    (await this.#stage).requests.replies = replies;
  }

  async takeState() {
    return (await this.#stage).state.take();
  }

  async pictureOf(response: WholeResponse): Promise<Uint8Array> {
    return pictureOfResponse(await this.#stage, response);
  }

  async draw(snapshot: Snapshot): Promise<Uint8Array> {
    return drawSnapshot(await this.#stage, snapshot);
  }

  async handOver(url: string): Promise<void> {
    const stage = await this.#stage;
    const { windows } = stage;
    windows.acted();
    windows.activatedUntil = Infinity;
    await load(stage, windows.current, url);
    while (windows.current.isNavigating) await sleep(50);
    const failure = windows.rested();
    if (failure) throw failure;
    while (windows.all.length > 0) await windows.all[0].page.waitForEvent("close");
  }

  close(): Promise<void> {
    return (this.#closing ??= (async () => {
      await this.#stage.catch(() => {});
      this.#setUp.driver?.close();
      for (const end of this.#endings) await Promise.resolve(end()).catch(() => {});
    })());
  }

  async #start({ fresh, interception }: Chromium): Promise<Stage> {
    const { proxy, cookies, storage, recordings, driver } = this.#setUp;
    const { limits, secrets, hasAssetHosts } = this.#launch;
    const { context, page, signal } = await fresh.take(proxy.main, storage);
    const recording = new Recording(context, recordings);
    this.#endings.push(
      () => recording.stop(),
      () => context.close(),
      () => fresh.prepare(),
    );

    const note = (said: Note | null): void => void (said && this.#host?.note(said));
    const report = (incident: Incident): void => note(noteOn(incident));
    const windows = new Windows({
      context,
      maxWindows: limits.windows,
      announce: (frameId) => interception.addFrame(frameId, requests),
      report,
      watch: (window) => this.#watch(stage, window, recording),
    });
    const requests: Requests = new Requests({
      owner: this.#owner,
      host: () => this.#host,
      limits,
      proxyPassword: proxy.password,
      listener: windows,
    });
    const [traffic, state] = [new Traffic(requests, report), new State(context, storage)];
    const stopRecording = () => (note(recording.isOn ? RECORDING_ENDED : null), recording.stop());
    const glimpse: Stage["glimpse"] = (frames) => void this.#host?.glimpse(frames);
    const notePending: Stage["notePending"] = (notes) => void this.#host?.notePending(notes);
    const stage: Stage = {
      copied: "",
      glimpse,
      notePending,
      windows,
      requests,
      traffic,
      state,
      signal,
      limits,
      secrets,
      note,
      report,
      stopRecording,
    };
    traffic.watch(context, this.#owner);
    this.#endings.push(() => interception.forget(requests));
    if (driver) this.#host = connect(driver, new Driver(stage), crashed);
    await Promise.all([state.putCookies(cookies), recording.start()]);
    await windows.openFirst(page);
    interception.addContext(windows.contextId, { requester: requests, sharedWorkerBegan: (url) => traffic.sharedWorkerBegan(url) });
    if (hasAssetHosts) await greetBothPorts(windows.current);
    return stage;
  }

  async #watch(stage: Stage, window: Window, recording: Recording): Promise<void> {
    const { page, cdp } = window;
    if (this.#host) relayEvents(stage, window, this.#host);
    else page.on("download", (download) => download.cancel());
    window.frames.onSession((session) => {
      watchComplaints(stage, window, session);
      stage.traffic.channels.watchBodies(session);
    });
    // A person answers the dialogs. With no listener, Playwright would.
    if (this.#launch.isVisible) page.on("dialog", () => {});
    page.once("crash", () => this.#lose(crashed()));
    const looking = setInterval(async () => {
      const { usedSize, embedderHeapUsedSize, backingStorageSize } = await cdp.send("Runtime.getHeapUsage");
      if (usedSize + embedderHeapUsedSize + backingStorageSize > stage.limits.memoryBytes * 2) await this.#lose(TOO_LARGE);
    }, MEMORY_LOOK_MS);
    page.once("close", () => clearInterval(looking));
    await Promise.all([stage.state.watch(window), recording.film(window, () => stage.windows.current === window)]);
  }

  async #lose(why: LecternError): Promise<void> {
    void this.#host?.lost(toFailure(why));
    await this.#owner.lost(toFailure(why));
  }
}
