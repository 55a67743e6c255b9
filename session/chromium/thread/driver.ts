// Does what a session's worker asks of its context.
import { setTimeout as sleep } from "node:timers/promises";
import { orAbort } from "../../../base/abort.ts";
import { cancelled, LecternError } from "../../../base/errors.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import type { NodeId, Rectangle } from "../../../reader/page/page-node.ts";
import { STILL_BUSY } from "../../driver/incident-notes.ts";
import { type Chord, LATE_TIMER_MS, type Modifier, type Pointing, type Spot, STIRRING, type Upload } from "../../driver/page-driver.ts";
import type { PageCopy } from "../page-copy.ts";
import { aim, attach, blurWithin, choose, focusAt, scrollWindow, turnWheel } from "../page/handling.js";
import { hearsScrolling } from "../page/looking.js";
import type { DriverCalls } from "../protocol.ts";
import { copyFrames } from "./copying.ts";
import type { Frame } from "./frames.ts";
import { load } from "./loading.ts";
import { pictureOfWindow } from "./pictures.ts";
import { aimAt, coversOfElement, drag, point } from "./pointing.ts";
import { type Action, rest } from "./settling.ts";
import type { Stage } from "./stage.ts";
import { press, type } from "./typing.ts";
import type { Window } from "./window.ts";

const LOOK_AGAIN_MS = 100;
/** A page that does not answer within this, once the time is up, is taken to be in an endless script. */
const LAST_ANSWER_MS = 300;
const MAX_COPIES = 4;
const TRAVERSAL_START_MS = 100;
const OUT_OF_TIME = new LecternError("timeout", "The page did not arrive in time. Try again later, or try another address.");

export class Driver implements DriverCalls {
  readonly #stage: Stage;
  /** Aborts at the deadline, or when the call is cancelled. */
  #call = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #actedAt: number | undefined;
  #hasTyped = false;
  /** The latest action that has settled, and until when its timers may be followed. */
  #late: { action: Action; until: number } | undefined;
  #nextTimerAt = Infinity;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get #window(): Window {
    return this.#stage.windows.current;
  }

  beginCall(deadline: number): void {
    this.#stage.traffic.requestHolds.beginCall();
    const call = (this.#call = new AbortController());
    this.#timer = setTimeout(() => call.abort(OUT_OF_TIME), deadline - Date.now());
  }

  endCall(): void {
    clearTimeout(this.#timer);
    this.#late = undefined;
    this.#stage.traffic.requestHolds.endCall();
    this.#stage.windows.activatedUntil = 0;
    this.#window.frames.releaseHandles();
  }

  cancel(): void {
    this.#call.abort(cancelled());
  }

  async navigate(to: string | WholeResponse, runsScripts?: boolean): Promise<void> {
    const { windows } = this.#stage;
    if (typeof to !== "string") windows.turnToHeld();
    await this.#window.setScripting(runsScripts ?? this.#window.runsScripts);
    await this.#act((window) => load(this.#stage, window, to));
    // Going to an address is no leave to open windows.
    windows.activatedUntil = 0;
  }

  async back(): Promise<void> {
    if (await this.#traverse(-1)) return;
    if (!this.#window.opener || this.#stage.windows.all.length === 1) {
      throw new LecternError("bad_argument", "There is no earlier page in this session. Open one instead.");
    }
    await this.#act(({ page }) => page.close());
  }

  async forward(): Promise<void> {
    if (!(await this.#traverse(1))) throw new LecternError("bad_argument", "There is no later page in this session.");
  }

  async reload(): Promise<void> {
    const { entries, currentIndex } = await this.#window.cdp.send("Page.getNavigationHistory");
    const { url, transitionType } = entries[currentIndex];
    await this.#act(async (window) => {
      if (transitionType === "form_submit") return load(this.#stage, window, url.replace(/#.*/s, ""));
      window.isNavigating = true;
      await window.cdp.send("Page.reload");
    });
  }

  async turnTo(window: number): Promise<void> {
    this.#stage.windows.turnTo(this.#stage.windows.all[window]);
  }

  async settle(): Promise<void> {
    const action = this.#actedAt === undefined ? undefined : { at: this.#actedAt, isTyping: this.#hasTyped };
    [this.#actedAt, this.#hasTyped] = [undefined, false];
    await this.#rest(action);
    // It fails in a window that is closing or on its way elsewhere.
    await this.#window.forgetBlankStart().catch(() => {});
    this.#late = action && { action, until: Date.now() + LATE_TIMER_MS };
  }

  async hasLateTimer(): Promise<boolean> {
    return Math.max(this.#nextTimerAt, Date.now()) <= (this.#late?.until ?? 0);
  }

  /** A request may finish the page before its timer does. */
  async nearLateTimer(): Promise<void> {
    await this.nextChange(this.#nextTimerAt);
    await this.#rest(this.#late?.action);
  }

  async hasOpenChannel(): Promise<boolean> {
    return this.#stage.traffic.requestHolds.talks.size > 0;
  }

  async #rest(action: Action | undefined): Promise<void> {
    const { windows, requests, note } = this.#stage;
    const signal = this.#call.signal;
    const glimpse = () =>
      copyFrames(this.#window.frames, this.#stage).then(
        ({ copies }) => this.#stage.glimpse(copies),
        () => {},
      );
    this.#nextTimerAt = await rest(this.#stage, action, signal, glimpse).catch((error) =>
      signal.aborted ? Infinity : Promise.reject(error),
    );
    requests.ready = undefined;
    const failure = windows.rested();
    if (failure) throw failure;
    if (!signal.aborted) return;
    const wasWaiting = await windows.stopLoading();
    if (wasWaiting || signal.reason !== OUT_OF_TIME) throw signal.reason;
    if (!(await this.#stopEndlessScript())) note(STILL_BUSY);
  }

  async nextChange(until: number): Promise<boolean> {
    await sleep(Math.max(Math.min(LOOK_AGAIN_MS, until - Date.now()), 0));
    if (this.#call.signal.reason !== OUT_OF_TIME) this.#call.signal.throwIfAborted();
    return true;
  }

  async copy(known: readonly string[]): Promise<PageCopy> {
    const { windows, requests, note } = this.#stage;
    for (let tries = 1; ; tries++) {
      const window = this.#window;
      const { documentId, response, runsScripts } = window;
      try {
        const { top, copies: frames, isWhole } = await this.#inTime(copyFrames(window.frames, this.#stage));
        if (top.loaderId !== documentId || window.documentId !== documentId) throw new Error("Another document has come.");
        if (!isWhole) note({ text: "A frame could not be read, so its content is missing." });
        const facts = {
          documentId,
          runsScripts,
          hasScriptFailed: window.hasScriptFailed,
          windows: windows.all.map((each) => each.documentId),
        };
        const doubtful = frames.flatMap(({ document, strings }) => requests.doubtful.get(strings[document.frameId]) ?? []);
        return { ...facts, frames, doubtful, response: known.includes(documentId) ? undefined : response };
      } catch (error) {
        if (error instanceof LecternError || tries === MAX_COPIES) throw error;
        await rest(this.#stage, undefined, this.#call.signal).catch(() => {});
      }
    }
  }

  picture(covered: Rectangle[]): Promise<Uint8Array> {
    return this.#inTime(pictureOfWindow(this.#window, covered));
  }

  coversOf(id: NodeId): Promise<NodeId[]> {
    return this.#inTime(coversOfElement(this.#window, id));
  }

  async press(chord: Chord): Promise<void> {
    await this.#act((window) => press(window, chord, this.#stage.copied));
    await sleep(20);
  }

  async scroll(id: NodeId, by: { x: number; y: number }): Promise<boolean> {
    const { frame, handle } = await this.#window.frames.element(id);
    const turn = async (window: Window): Promise<boolean> => {
      // Another site's frame hears of no scrolling while it is off the screen.
      if (frame.cdp !== window.cdp && frame.owner !== null) await aimAt(window, { id: frame.owner });
      return frame.runOn(handle, turnWheel, by);
    };
    return (await this.#act(turn)) ?? true;
  }

  async hearsScrolling(): Promise<boolean> {
    return this.#window.runsScripts && (await this.#inTopFrame((frame) => frame.run(hearsScrolling, this.#stage.signal))) === true;
  }

  async scrollWindow(top: number): Promise<void> {
    this.#actedAt ??= Date.now();
    await this.#inTopFrame((frame) => frame.run(scrollWindow, top));
  }

  async idle(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#call.signal }).catch(() => {});
  }

  async stirPointer(): Promise<void> {
    this.#actedAt ??= Date.now();
    for (const { x, y } of STIRRING) await this.#inTopFrame(() => this.#window.page.mouse.move(x, y));
  }

  /** Undefined if the document goes meanwhile, or the call's time. */
  #inTopFrame<T>(work: (frame: Frame) => Promise<T>): Promise<T | undefined> {
    const working = this.#window.frames.list().then(([top]) => work(top));
    return orAbort(working, this.#call.signal).catch(() => undefined);
  }

  async point(spot: Spot, how: Pointing, held: readonly Modifier[] = []): Promise<void> {
    this.#window.frames.closeChoosers();
    await this.#act((window) => point(window, spot, how, held));
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    await this.#act((window) => drag(window, from, to));
  }

  async focus(spot: Spot): Promise<void> {
    const { frame, handle } = await this.#window.frames.element(spot.id);
    await this.#act(async () => {
      const place = await frame.runOn(handle, aim, spot, true);
      await frame.runOn(handle, focusAt, spot.words === undefined ? null : place);
    });
  }

  async type(id: NodeId, text: string): Promise<void> {
    const isSecret = this.#stage.secrets.some((secret) => text.includes(secret));
    if (isSecret) await this.#stage.stopRecording();
    this.#hasTyped = true;
    await this.#act((window) => type(window, id, text, isSecret));
  }

  async leave(id: NodeId): Promise<void> {
    const { frame, handle } = await this.#window.frames.element(id);
    await this.#act(() => frame.runOn(handle, blurWithin));
  }

  async choose(id: NodeId, optionIds: readonly NodeId[]): Promise<void> {
    const [{ frame, handle }, ...options] = await Promise.all([id, ...optionIds].map((each) => this.#window.frames.element(each)));
    await this.#act(() => frame.runOn(handle, choose, ...options.map((option) => option.handle)));
  }

  async attach(id: NodeId, uploads: readonly Upload[]): Promise<void> {
    const { frame, handle } = await this.#window.frames.element(id);
    const files = uploads.map(({ name, type, bytes }) => ({ name, type, base64: Buffer.from(bytes).toString("base64") }));
    frame.fileChooser = null;
    await this.#act(() => frame.runOn(handle, attach, files));
  }

  /** An entry's page comes from what was kept of it, so no form is sent again. */
  async #traverse(by: number): Promise<boolean> {
    const { entries, currentIndex } = await this.#window.cdp.send("Page.getNavigationHistory");
    const entry = entries[currentIndex + by];
    if (!entry || (currentIndex + by === 0 && entry.url === "about:blank")) return false;
    await this.#act(async (window) => {
      this.#stage.requests.ready = window.keptFor(entry.url);
      // An entry with the same address may be a frame's, and the window then has no navigation to end.
      const mayBeOfFrame = entry.url === entries[currentIndex].url;
      window.isNavigating ||= !mayBeOfFrame;
      await window.cdp.send("Page.navigateToHistoryEntry", { entryId: entry.id });
      if (mayBeOfFrame) await sleep(TRAVERSAL_START_MS);
    });
    return true;
  }

  /** An action may well end its own document or window, and then fails half way. `settle` tells of a call that ran out of time. */
  async #act<T>(action: (window: Window) => Promise<T>): Promise<T | undefined> {
    const [window, { signal }] = [this.#window, this.#call];
    const { documentId } = window;
    if (signal.reason !== OUT_OF_TIME) signal.throwIfAborted();
    this.#actedAt ??= Date.now();
    this.#stage.windows.acted();
    this.#stage.traffic.requestHolds.acted();
    try {
      return await orAbort(action(window), signal);
    } catch (error) {
      const hasGone = window.page.isClosed() || window.isNavigating || window.documentId !== documentId;
      if (error === OUT_OF_TIME || (hasGone && !(error instanceof LecternError))) return undefined;
      throw error;
    }
  }

  /** Work that waits for the page goes on once whatever held the page at the deadline has been stopped. */
  async #inTime<T>(work: Promise<T>): Promise<T> {
    try {
      return await orAbort(work, this.#call.signal);
    } catch (error) {
      if (error !== OUT_OF_TIME) throw error;
      await this.#stage.windows.stopLoading();
      await this.#stopEndlessScript();
      return work;
    }
  }

  async #stopEndlessScript(): Promise<boolean> {
    const window = this.#window;
    if (!window.runsScripts || (await Promise.race([window.cdp.send("Page.getFrameTree").catch(() => true), sleep(LAST_ANSWER_MS)])))
      return false;
    await Promise.all([window.setScripting(false), window.cdp.send("Runtime.terminateExecution")]);
    this.#stage.report({ kind: "scripts-stopped", reason: "time" });
    return true;
  }
}
