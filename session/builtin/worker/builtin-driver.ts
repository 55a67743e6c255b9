// The built-in engine as a PageDriver.
import { randomUUID } from "node:crypto";
import { onAbort } from "../../../base/abort.ts";
import { LecternError } from "../../../base/errors.ts";
import { fitContainers } from "../../../engine/css/geometry/fit-containers.ts";
import { bringOnScreen } from "../../../engine/css/geometry/scroll-into-view.ts";
import { scrollPositionOf, scrollTo } from "../../../engine/css/geometry/scrolling.ts";
import { framesOf } from "../../../engine/css/observers/frames.ts";
import { isWindowHeard } from "../../../engine/css/observers/scroll-feeds.ts";
import type { Document } from "../../../engine/dom/document.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { isHtml } from "../../../engine/dom/node-types.ts";
import { perDocument } from "../../../engine/dom/tree-watcher.ts";
import type { Embedder } from "../../../engine/embedder.ts";
import { File } from "../../../engine/file/file.ts";
import { blur, fixUpFocus, focusedElement, innermostDocument } from "../../../engine/html/focus/focus.ts";
import { conceal, concealAllAround } from "../../../engine/html/forms/concealment.ts";
import { type Aim, aimAt, aimAtMiddle } from "../../../engine/html/input/aim.ts";
import { chooseFiles, selectOptions } from "../../../engine/html/input/choosing.ts";
import { coversOf } from "../../../engine/html/input/covers.ts";
import { drag } from "../../../engine/html/input/dragging.ts";
import { type Gesture, perform } from "../../../engine/html/input/gesture.ts";
import { focusOn, pressChord } from "../../../engine/html/input/key-actions.ts";
import { modifiersOf } from "../../../engine/html/input/keyboard.ts";
import { mayScriptListen } from "../../../engine/html/input/listening.ts";
import { movePointer } from "../../../engine/html/input/pointer.ts";
import { click, doubleClick, hover, rightClick, turnWheel } from "../../../engine/html/input/pointing.ts";
import { typeText } from "../../../engine/html/input/typing.ts";
import type { Traversable } from "../../../engine/html/navigation/traversable.ts";
import { type Onlooker, progress } from "../../../engine/html/scripting/settle.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { Page } from "../../../engine/page/page.ts";
import { formatOf } from "../../../reader/documents/formats.ts";
import type { Query } from "../../../reader/extract/fields.ts";
import type { Redaction } from "../../../reader/outline/redaction.ts";
import type { NodeId, PageDocument } from "../../../reader/page/page-node.ts";
import { noteOn, STILL_BUSY } from "../../driver/incident-notes.ts";
import {
  type Capture,
  type Chord,
  type DriverHost,
  type Modifier,
  type PageDriver,
  type Pointing,
  type Spot,
  STIRRING,
  type Upload,
} from "../../driver/page-driver.ts";
import type { Snapshot } from "../../driver/snapshot.ts";
import { ActionTimers } from "./action-timers.ts";
import { documentOf, elementOf, nodeOf } from "./builtin-node.ts";
import { elementWithId } from "./element-lookup.ts";
import { documentAsSent, encodingNotesOn, fileSourceOf } from "./file-source.ts";
import { queryIn } from "./query.ts";
import { fateAfter, UNTROUBLED } from "./scripts-fate.ts";
import { beginWatching, letTimePass, settleWatching } from "./settling.ts";
import { sleepWhenIdle } from "./sleep.ts";
import { maskedSnapshotOf } from "./take-snapshot.ts";

/** The part of an embedder that leads to the main thread. */
export type Surroundings = Omit<Embedder, "report" | "admit" | "answerDialog">;

/** A change of style or state can go unnoticed, so a wait looks again this often. */
const LOOK_AGAIN_MS = 500;

const identityOf = perDocument(() => ({ id: randomUUID() }));

export class BuiltinDriver implements PageDriver {
  readonly #host: DriverHost;
  readonly #page: Page;
  #signal: AbortSignal | undefined;
  #stopListening = () => {};
  readonly #timers: ActionTimers;
  /** Since the current document began. */
  #hasScriptFailed = false;
  #fate = UNTROUBLED;
  #capturedAfterTasks = 0;
  #stopSleeping = () => {};
  readonly #deadline = (): number => (this.#signal?.aborted ? 0 : (this.#page.budget.deadline ?? 0));

  constructor(surroundings: Surroundings, host: DriverHost) {
    this.#host = host;
    this.#page = new Page({
      ...surroundings,
      report: (incident) => {
        this.#fate = fateAfter(this.#fate, incident);
        const note = noteOn(incident);
        if (note) host.note(note);
      },
      admit: checkReadable,
      answerDialog: (dialog) => host.answerDialog(dialog),
      committed: (response) => {
        [this.#hasScriptFailed, this.#fate] = [false, UNTROUBLED];
        surroundings.committed(response);
      },
      diagnose: (diagnostic) => {
        this.#hasScriptFailed ||= diagnostic.kind === "error" || (diagnostic.kind === "console" && diagnostic.level === "error");
        surroundings.diagnose(diagnostic);
      },
    });
    this.#timers = new ActionTimers(this.#page.loop);
  }

  get #window(): Traversable {
    return this.#page.windows.current;
  }

  beginCall(deadline: number, signal: AbortSignal, scriptMs = Infinity): void {
    const { budget, loop, requestHolds } = this.#page;
    this.#stopSleeping();
    requestHolds.beginCall();
    budget.mostScriptMs = scriptMs;
    budget.deadline = deadline;
    for (const window of this.#page.windows.all) window.renewNavigations();
    this.#signal = signal;
    this.#stopListening = onAbort(signal, () => this.#stop());
    beginWatching(this.#page);
    loop.isAttended = true;
    loop.schedule();
  }

  endCall(): void {
    this.#stopListening();
    this.#page.budget.deadline = null;
    this.#page.requestHolds.endCall();
    this.#timers.forgetLate();
    this.#stopSleeping = sleepWhenIdle(this.#page);
    this.#page.loop.isAttended = false;
  }

  async navigate(to: string | WholeResponse, runsScripts?: boolean): Promise<void> {
    const { windows } = this.#page;
    const { traversable: held, error } = windows.failed ?? {};
    const window = typeof to !== "string" && error?.code === "approval_denied" && windows.all.has(held!) ? held! : windows.current;
    const { root } = window;
    if (typeof to !== "string") checkReadable(to);
    window.scripting = runsScripts ?? window.scripting;
    windows.turnTo(window);
    this.#act(() => (typeof to === "string" ? root.navigate({ url: to, source: null }) : root.load(to)));
  }

  async back(): Promise<void> {
    const { history } = this.#window;
    const { windows } = this.#page;
    if (!history.canTraverse(-1) && this.#window.openedBy && windows.mayClose(this.#window))
      return this.#act(() => windows.close(this.#window));
    if (!history.canTraverse(-1)) throw new LecternError("bad_argument", "There is no earlier page in this session. Open one instead.");
    this.#act(() => history.traverse(-1));
  }

  async forward(): Promise<void> {
    const { history } = this.#window;
    if (!history.canTraverse(1)) throw new LecternError("bad_argument", "There is no later page in this session.");
    this.#act(() => history.traverse(1));
  }

  async reload(): Promise<void> {
    const { root } = this.#window;
    this.#act(() => root.navigate({ url: root.entry.url, source: null, reload: true }));
  }

  async turnTo(window: number): Promise<void> {
    const { windows } = this.#page;
    windows.turnTo(windows.shown[window]);
  }

  async settle(): Promise<void> {
    const { actedFrom, typedFrom } = this.#timers.take();
    const { document } = this.#window;
    if (actedFrom !== undefined && focusedElement(document)) framesOf(document).once(() => fixUpFocus(document));
    const rested = await this.#rest(actedFrom !== undefined, { typedFrom });
    if (!rested) this.#timers.forgetLate();
    else if (actedFrom !== undefined) this.#timers.followLate(actedFrom);
  }

  async hasLateTimer(): Promise<boolean> {
    return this.#page.agents.areRunning && this.#timers.nextLateAt !== undefined;
  }

  async nearLateTimer(): Promise<void> {
    const runsUntil = this.#timers.nextLateAt;
    const rested = await this.#rest(true, { runsUntil });
    // An animation may cost too much to be run for so long.
    if (!rested || this.#timers.nextLateAt === runsUntil) this.#timers.forgetLate();
  }

  async hasOpenChannel(): Promise<boolean> {
    return this.#page.requestHolds.talks.size > 0 && this.#page.agents.areRunning;
  }

  /** False if the deadline came first. */
  async #rest(mayJump: boolean, awaited: Pick<Onlooker, "typedFrom" | "runsUntil">): Promise<boolean> {
    const { loop, tasks } = this.#page;
    const rested = await settleWatching(this.#page, this.#host, { deadline: this.#deadline, ...awaited }, mayJump);
    if (loop.isClosed) throw new LecternError("session_closed", "The page was closed during the call. Open it again.");
    this.#page.windows.turnToRaised();
    const failure = tasks.takeFailure();
    if (failure) throw failure;
    if (rested) return true;
    this.#signal?.throwIfAborted();
    if (this.#page.hasUserActivation && this.#stopLoading()) {
      throw new LecternError("timeout", "The page did not arrive in time. Try again later, or try another address.");
    }
    this.#host.note(STILL_BUSY);
    return false;
  }

  async nextChange(until: number): Promise<boolean> {
    const { loop, agents, tasks } = this.#page;
    this.#signal?.throwIfAborted();
    if (tasks.count !== this.#capturedAfterTasks) return true;
    // Without scripts, only a refresh or something still on its way can change a page.
    const nextTimerAt = Date.now() + (loop.timers.first?.dueAt ?? Infinity) - loop.now();
    if (!agents.areRunning && !loop.hasTasks && loop.holds.size === 0 && nextTimerAt >= until) return false;
    await progress(loop, Math.min(until, Date.now() + LOOK_AGAIN_MS));
    return true;
  }

  async capture(): Promise<Capture> {
    const { document, response } = this.#window;
    const navigables = [...this.#window.navigables()];
    for (const each of navigables) fitContainers(each.document);
    const focused = focusedElement(innermostDocument(document));
    const responses = navigables.flatMap(({ entry }) => entry.document.response ?? []);
    return {
      engine: "builtin",
      documentId: identityOf(document).id,
      windows: this.#page.windows.shown.map((each) => identityOf(each.document).id),
      document: documentOf(document),
      file: response && fileSourceOf(response),
      response,
      urls: navigables.map(({ document }) => document.URL),
      activity: (this.#capturedAfterTasks = this.#page.tasks.count),
      hasScriptFailed: this.#hasScriptFailed,
      scripts: { ...this.#fate, ms: this.#page.budget.scriptMs },
      focused: focused && nodeOf(focused),
      node(id) {
        const element = elementWithId(navigables, id);
        return element && nodeOf(element);
      },
      nodeNow: (earlier) => (elementOf(earlier).isConnected ? earlier : null),
      asSent: () => documentAsSent(response, document.URL),
      encodingNotes: (shownText) => responses.flatMap((each) => encodingNotesOn(each, true, shownText)).slice(0, 1),
    };
  }

  queryIn(document: PageDocument): Query {
    return queryIn(document);
  }

  async snapshot(redaction: Redaction): Promise<Snapshot> {
    return maskedSnapshotOf(this.#window.document, redaction);
  }

  async isHeard(id: NodeId): Promise<boolean> {
    return mayScriptListen(this.#element(id));
  }

  async coversOf(id: NodeId): Promise<NodeId[]> {
    return coversOf(this.#element(id)).map((cover) => nodeOf(cover).id);
  }

  async press({ key, held }: Chord): Promise<void> {
    const { document } = this.#window;
    await this.#perform(document, pressChord(document, key, held));
  }

  async scroll(id: NodeId, by: { x: number; y: number }): Promise<boolean> {
    const box = this.#element(id);
    let hasMoved = false;
    this.#act(() => (hasMoved = turnWheel(box, by)));
    return hasMoved;
  }

  async hearsScrolling(): Promise<boolean> {
    return this.#page.agents.areRunning && isWindowHeard(this.#window.document);
  }

  async scrollWindow(top: number): Promise<void> {
    const { document } = this.#window;
    this.#timers.acting();
    this.#page.tasks.run(() => scrollTo(document, { x: scrollPositionOf(document).x, y: top }));
  }

  async idle(ms: number): Promise<void> {
    await letTimePass(this.#page, this.#deadline, ms);
  }

  async stirPointer(): Promise<void> {
    const { documentElement } = this.#window.document;
    this.#timers.acting();
    for (const point of documentElement ? STIRRING : []) this.#page.tasks.run(() => movePointer(documentElement!, point));
  }

  async point(spot: Spot, how: Pointing, held: readonly Modifier[] = []): Promise<void> {
    const aim = this.#reach(spot);
    const keys = modifiersOf(held);
    if (how === "click" || how === "right_click") this.#act(() => (how === "click" ? click : rightClick)(aim, keys));
    else await this.#perform(aim.element.nodeDocument, how === "hover" ? hover(aim) : doubleClick(aim, keys));
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    const [source, place] = [from, to].map(({ id, words, offset }) => aimAtMiddle(this.#element(id), words, offset));
    this.#reach(from);
    await this.#perform(source.element.nodeDocument, drag(source, place));
  }

  async focus(spot: Spot): Promise<void> {
    const aim = this.#reach(spot);
    await this.#perform(aim.element.nodeDocument, focusOn(spot.words === undefined ? { element: this.#element(spot.id) } : aim));
  }

  async type(id: NodeId, text: string, masked?: "password" | "secret"): Promise<void> {
    const field = this.#element(id);
    if (masked) (masked === "secret" ? concealAllAround : conceal)(field);
    this.#reach({ id });
    this.#timers.typing();
    await this.#perform(field.nodeDocument, typeText(field, text));
  }

  async leave(id: NodeId): Promise<void> {
    const focused = focusedElement(this.#element(id).nodeDocument);
    if (focused) this.#act(() => blur(focused));
  }

  async choose(id: NodeId, optionIds: readonly NodeId[]): Promise<void> {
    const options = optionIds.map((option) => this.#element(option)).filter((option) => isHtml(option, "option"));
    this.#actOn(id, (select) => isHtml(select, "select") && selectOptions(select, options));
  }

  async attach(id: NodeId, uploads: readonly Upload[]): Promise<void> {
    const files = () => uploads.map(({ name, type, bytes }) => new File([bytes], name, { type }));
    this.#actOn(id, (input) => isHtml(input, "input") && chooseFiles(input, files()));
  }

  close(): void {
    this.#stopSleeping();
    this.#page.close();
  }

  #element(id: NodeId): Element {
    const element = elementWithId([...this.#window.navigables()], id);
    if (!element) throw new LecternError("stale_number", "The page has removed that control. Read it again for new numbers.");
    return element;
  }

  #reach({ id, words, offset }: Spot): Aim {
    const aim = aimAt(this.#element(id), words, offset);
    // Measuring takes time, and only a script could tell.
    if (mayScriptListen(aim.element)) this.#act(() => bringOnScreen(aim.element));
    return aim;
  }

  #actOn(id: NodeId, action: (element: Element) => void): void {
    const element = this.#element(id);
    this.#reach({ id });
    this.#act(() => action(element));
  }

  /** It ends early if the document goes, or the call's time. */
  async #perform(document: Document, gesture: Gesture): Promise<void> {
    this.#signal?.throwIfAborted();
    this.#timers.acting();
    const isOver = () => !document.defaultView || this.#signal!.aborted || Date.now() >= this.#page.budget.deadline!;
    await perform(this.#page, gesture, isOver);
  }

  #act(action: () => void): void {
    this.#signal?.throwIfAborted();
    this.#timers.acting();
    this.#page.actAsUser(action);
  }

  /** Says whether the current window, or one that has just been opened, was waiting for its page. */
  #stopLoading(): boolean {
    const loading = [...this.#page.windows.all].filter((each) => (each === this.#window || each.isBlank) && each.root.pendingUrl !== null);
    for (const { root } of loading) root.stay();
    return loading.length > 0;
  }

  /** As the browser's stop button would. */
  #stop(): void {
    if (this.#page.hasUserActivation) this.#stopLoading();
    this.#page.loop.onProgress?.();
  }
}

/** The page stays where it is for a response that nobody could read. */
function checkReadable(response: WholeResponse): void {
  const file = fileSourceOf(response);
  if (file) formatOf(file);
}
