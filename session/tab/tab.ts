// Does a session's requests through a driver, and answers with the page as it then stands. It knows nothing of any engine.
import { LecternError } from "../../base/errors.ts";
import { readFile } from "../../reader/documents/document.ts";
import { cutIntoParts } from "../../reader/text/parts.ts";
import { Outline } from "../../reader/outline/outline.ts";
import { act, follow } from "../acting/act.ts";
import { ClickApproval } from "../acting/click-approval.ts";
import { Dialogs } from "../acting/dialogs.ts";
import { fill } from "../acting/fill.ts";
import { lastingNamesOf } from "../acting/lasting-names.ts";
import type { Scene } from "../acting/scene.ts";
import type { Click } from "../approvals/types.ts";
import type { DriverHost, PageDriver, Upload } from "../driver/page-driver.ts";
import { dataOf, linkOf } from "../reading/inquiries.ts";
import { Notes } from "../reading/notes.ts";
import { logBlocks, SecretTimes } from "../reading/page-log.ts";
import { PassingMessages } from "../reading/passing-messages.ts";
import { ShownPage } from "../reading/shown-page.ts";
import type { TabSecrets } from "../reading/tab-secrets.ts";
import { Log } from "../requests/log.ts";
import { partOf } from "../requests/parts.ts";
import { failIfRefused, responseNotes } from "../requests/status-notes.ts";
import {
  type LastingNames,
  type PageRequest,
  type Replies,
  type TabAction,
  type TabAnswer,
  type TabReply,
  type TabRequest,
  type Terms,
  typesSecret,
} from "../requests/tab-request.ts";
import { arrive } from "./arriving.ts";
import { awaitLateWork, signsAfter } from "./late-work.ts";
import { needOf } from "./needs.ts";
import { actAsVisitor } from "./visiting.ts";
import { type Waiter, waitForText } from "./waiting.ts";
import { ShownWindows, turnTo } from "./windows.ts";

/** One request's way back to the session. */
export interface Exchange extends Terms {
  /** When to answer with the page as it stands, as a `Date.now()` time. An approval moves it. */
  readonly deadline: number;
  readonly signal: AbortSignal;
  /** Reads a file from the run's folder. */
  readUpload(path: string): Promise<Upload>;
  /** Throws unless the click may be made. Says whether a person approved it. */
  approve(click: Click): Promise<boolean>;
}

export class Tab {
  readonly #driver: PageDriver;
  readonly #secrets: TabSecrets;
  readonly #notes = new Notes();
  readonly #clicks = new ClickApproval(this.#notes);
  readonly #dialogs = new Dialogs(this.#notes, this.#clicks);
  readonly #windows = new ShownWindows();
  readonly #passing = new PassingMessages();
  readonly log = new Log();
  readonly #secretTimes = new SecretTimes();
  /** Of the latest action. They outlast the `load` that follows an approval. */
  #names: LastingNames = {};

  constructor(createDriver: (host: DriverHost) => PageDriver, secrets: TabSecrets) {
    this.#secrets = secrets;
    this.#driver = createDriver({
      note: (note) => this.#notes.add(note),
      notePending: (notes) => this.#notes.setPending(notes),
      glimpse: (document) => this.#passing.glimpse(document, () => new Outline(document, secrets)),
      answerDialog: (dialog) => this.#dialogs.answer(dialog),
    });
  }

  /** One at a time. Throws a LecternError. */
  async handle(request: TabRequest, exchange: Exchange): Promise<TabReply> {
    this.#driver.beginCall(exchange.deadline, exchange.signal, exchange.scriptMs);
    try {
      if (!("as" in request)) return await this.#inquire(request, exchange);
      if (request.kind === "log") return this.#logAnswer(request, await this.#look(exchange));
      if (request.kind !== "load") this.#names = {};
      this.#secrets.agentWrote(wordsOf(request));
      this.#clicks.begin(exchange.holds, (click) => this.#awaitApproval(click, exchange));
      this.#dialogs.given = "dialog" in request ? request.dialog : undefined;
      const waiter: Waiter = {
        driver: this.#driver,
        notes: this.#notes,
        look: () => this.#look(exchange),
        deadline: () => exchange.deadline,
      };
      await this.#perform(request, exchange, waiter);
      await actAsVisitor(waiter, this.#passing, request.kind !== "read");
      return this.#answer(request, exchange, await this.#look(exchange));
    } catch (error) {
      const isQuoting = error instanceof LecternError && error.quoted;
      throw isQuoting ? new LecternError(error.code, error.message, this.#secrets.text(error.quoted!)) : error;
    } finally {
      this.#dialogs.given = undefined;
      this.#driver.endCall();
    }
  }

  close(): void {
    this.#driver.close();
  }

  async #perform(action: TabAction, exchange: Exchange, waiter: Waiter): Promise<void> {
    const { driver, notes } = waiter;
    switch (action.kind) {
      case "open":
        this.#secrets.agentLeft();
        this.log.clear();
        return arrive(waiter, action.url, action.scripts);
      case "load":
        return arrive(waiter, action.response, action.scripts);
      case "back":
        await driver.back();
        await driver.settle();
        return awaitLateWork(waiter);
      case "follow":
      case "fill":
      case "act":
        return this.#actIn(await this.#scene(action, exchange), action, waiter);
      case "read":
        if (action.window !== undefined) await turnTo(driver, action.window);
        if (action.waitFor === undefined || (await waitForText(waiter, action.waitFor))) return driver.settle();
        return notes.add({ text: "The text that was waited for did not come. This is the page as it stands." });
    }
  }

  async #actIn(scene: Scene, action: Extract<TabAction, { kind: "follow" | "fill" | "act" }>, waiter: Waiter): Promise<void> {
    const signs = signsAfter(scene.shown.outline, isPress(action));
    if (action.kind === "follow") await follow(scene, action.link);
    else if (action.kind === "act") await act(scene, action);
    else await fill(scene, action).finally(typesSecret(action) ? this.#secretTimes.begin() : undefined);
    await awaitLateWork(waiter, signs);
  }

  async #inquire(request: Exclude<TabRequest, PageRequest>, exchange: Exchange): Promise<TabReply> {
    const shown = await this.#look(exchange);
    if (request.kind === "link") return linkOf(shown, request.link, exchange.numbersOf);
    if (request.kind === "data") return this.#data(shown, request.fields);
    if (!shown.file) return this.#driver.snapshot(this.#secrets);
    throw new LecternError("unsupported_type", "The session shows a file, and only a page can be pictured. Read it with web.read.");
  }

  async #data(shown: ShownPage, fields: Parameters<typeof dataOf>[1]): Promise<Replies["data"]> {
    const { response } = shown.capture;
    if (response?.bytes.length === 0) failIfRefused(response);
    const { data, notes } = await dataOf(shown, fields, this.#driver.queryIn(shown.content));
    return { ...this.#place(shown), data, notes: [...responseNotes(response), ...notes] };
  }

  /** The page runs on by itself while a person decides. */
  async #awaitApproval(click: Click, exchange: Exchange): Promise<boolean> {
    this.#driver.endCall();
    try {
      return await exchange.approve(this.#secrets.within(click));
    } finally {
      this.#driver.beginCall(exchange.deadline, exchange.signal);
    }
  }

  /** The same object for as long as the window shows the same document. */
  async #look({ deadline }: Exchange): Promise<ShownPage> {
    const capture = await this.#driver.capture();
    this.#secrets.showing(capture.urls);
    const known = this.#windows.pageOf(capture);
    if (known) return known.update(capture);
    const file = capture.file && (await readFile(capture.file, deadline));
    return this.#windows.add(new ShownPage(capture, file, this.#secrets));
  }

  async #scene(action: TabAction, exchange: Exchange): Promise<Scene> {
    const { numbersOf, readUpload } = exchange;
    const shown = await this.#look(exchange);
    this.#secrets.typedPasswords.rememberFrom(shown.outline.controls);
    this.#names = lastingNamesOf(shown, action, numbersOf);
    shown.beginAction();
    this.#passing.beginAction(shown.outline);
    const { leftField } = shown;
    shown.leftField = null;
    return {
      leftField,
      driver: this.#driver,
      shown,
      look: () => this.#look(exchange),
      notes: this.#notes,
      clicks: this.#clicks,
      numbersOf,
      readUpload,
    };
  }

  #place({ capture }: ShownPage): { url: string; status: number } {
    return { url: this.#secrets.address(capture.document.url), status: capture.response?.status ?? 200 };
  }

  #logAnswer({ requests = [], as }: Extract<PageRequest, { kind: "log" }>, shown: ShownPage): TabAnswer {
    const blocks = logBlocks(
      [...requests, ...this.log.entries].flatMap((entry) => this.#secretTimes.censor(entry)),
      (text) => this.#secrets.address(text),
    );
    const notes =
      blocks.length === 0 ? [{ text: "The log is empty." }] : this.log.hasDropped ? [{ text: "Earlier entries have been dropped." }] : [];
    if (this.#secretTimes.hasAny)
      notes.push({ text: "What was logged while a secret was typed is left out, and so are later requests' queries." });
    const { documentId, windows, engine } = shown.capture;
    return {
      ...this.#place(shown),
      ...partOf(cutIntoParts(blocks, as.partSize), as.page, notes),
      ...{ window: windows.indexOf(documentId) + 1, windows: windows.length, title: this.#secrets.text(shown.title) },
      ...{ document: shown.id, names: {}, engine, need: undefined, scriptMs: 0 },
    };
  }

  #answer(request: PageRequest, { numbersOf }: Terms, shown: ShownPage): TabAnswer {
    const { notes, ...part } = shown.part(request, numbersOf);
    const windows = this.#windows.answer(shown.capture, request.kind === "back");
    const all = [
      ...windows.notes,
      ...responseNotes(shown.capture.response),
      ...notes,
      ...this.#passing.take(() => shown.outline),
      ...this.#notes.take(),
    ];
    return {
      ...this.#place(shown),
      ...part,
      ...windows.place,
      title: this.#secrets.text(shown.title),
      notes: all.map((note) => (note.quoted ? { ...note, quoted: this.#secrets.address(note.quoted) } : { text: note.text })),
      document: shown.id,
      names: this.#secrets.within(this.#names),
      engine: shown.capture.engine,
      need: needOf(shown),
      scriptMs: shown.capture.scripts?.ms ?? 0,
    };
  }
}

const isPress = (action: TabAction): boolean =>
  action.kind === "fill" ? action.submit !== undefined : action.kind !== "act" || /click|hover/.test(action.action);

/** What the agent has put into an action, and a page may repeat. */
function wordsOf(action: TabAction): string[] {
  if (action.kind === "load") return [action.response.url];
  if (action.kind !== "fill") return Object.values(action).filter((value) => typeof value === "string");
  const values = action.values.flatMap(({ field, value }) => (typeof value === "object" && "secret" in value ? [field] : [field, value]));
  return [...values, action.submit, action.dialog].map(String);
}
