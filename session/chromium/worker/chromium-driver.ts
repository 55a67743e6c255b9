// Chromium as a PageDriver. Actions are passed on to its thread, and pages come back as copies.
import type { MessagePort } from "node:worker_threads";
import { onAbort } from "../../../base/abort.ts";
import { fromFailure, type LecternError } from "../../../base/errors.ts";
import type { Embedder } from "../../../engine/embedder.ts";
import { encodingDoubtOf } from "../../../engine/encoding/doubt.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { formatOf } from "../../../reader/documents/formats.ts";
import type { Query } from "../../../reader/extract/fields.ts";
import type { Redaction } from "../../../reader/outline/redaction.ts";
import type { FileSource } from "../../../reader/page/file-source.ts";
import type { NodeId, PageDocument } from "../../../reader/page/page-node.ts";
import type { Capture, DriverHost, PageDriver } from "../../driver/page-driver.ts";
import type { Picture } from "../../driver/snapshot.ts";
import type { PageCopy } from "../page-copy.ts";
import { crashed, type DriverCalls, type HostCalls, partsOfId } from "../protocol.ts";
import { connect, type Remote } from "../rpc.ts";
import { CopiedDocument } from "./copied-document.ts";
import { secretPlacesIn } from "./secret-places.ts";
import { isStill } from "./still-pages.ts";

/** The built-in engine's parser and selectors serve both engines. */
export interface Parsing {
  fileSourceOf(response: WholeResponse): FileSource | null;
  documentAsSent(response: WholeResponse | null, url: string): PageDocument;
  queryIn(document: PageDocument): Query;
}

type Surroundings = Pick<Embedder, "committed" | "downloaded" | "diagnose">;

/** It names no cause, since Chromium guesses where the built-in engine does not. */
const DOUBT = {
  text: "The bytes name no character set, or one that they do not fit, so letters beyond ASCII may be wrong. Look for a copy in UTF-8.",
};

export class ChromiumDriver implements PageDriver {
  readonly #port: MessagePort;
  readonly #context: Remote<DriverCalls>;
  readonly #surroundings: Surroundings;
  readonly #parsing: Parsing;
  /** By the document of each window. */
  readonly #responses = new Map<string, WholeResponse | null>();
  /** Until anything is done, a second look would cost a copy and show the same. */
  #latest: (Capture & { document: CopiedDocument }) | undefined;
  #copies = 0;
  #isAlone = false;
  #loss: LecternError | undefined;
  #stopListening = () => {};

  constructor(port: MessagePort, host: DriverHost, surroundings: Surroundings, parsing: Parsing) {
    [this.#port, this.#surroundings, this.#parsing] = [port, surroundings, parsing];
    const calls: HostCalls = {
      note: (note) => host.note(note),
      notePending: (notes) => host.notePending(notes),
      answerDialog: (dialog) => host.answerDialog(dialog),
      glimpse: (frames) => host.glimpse(joinFrames(frames, true).document),
      diagnose: surroundings.diagnose,
      downloaded: surroundings.downloaded,
      isFile(response) {
        const file = parsing.fileSourceOf(response);
        return file !== null && Boolean(formatOf(file));
      },
      lost: (why) => (this.#loss = fromFailure(why)),
    };
    this.#context = connect(port, calls, () => this.#loss ?? crashed());
  }

  beginCall(deadline: number, signal: AbortSignal): void {
    this.#latest = undefined;
    void this.#context.beginCall(deadline);
    this.#stopListening = onAbort(signal, () => void this.#context.cancel());
  }

  endCall(): void {
    this.#stopListening();
    void this.#context.endCall();
  }

  readonly navigate = this.#passedOn("navigate");
  readonly back = this.#passedOn("back");
  readonly forward = this.#passedOn("forward");
  readonly reload = this.#passedOn("reload");
  readonly turnTo = this.#passedOn("turnTo");
  readonly settle = this.#passedOn("settle");
  readonly hasLateTimer = this.#passedOn("hasLateTimer");
  readonly nearLateTimer = this.#passedOn("nearLateTimer");
  readonly press = this.#passedOn("press");
  readonly scroll = this.#passedOn("scroll");
  readonly scrollWindow = this.#passedOn("scrollWindow");
  readonly stirPointer = this.#passedOn("stirPointer");
  readonly point = this.#passedOn("point");
  readonly drag = this.#passedOn("drag");
  readonly focus = this.#passedOn("focus");
  readonly type = this.#passedOn("type");
  readonly leave = this.#passedOn("leave");
  readonly choose = this.#passedOn("choose");
  readonly attach = this.#passedOn("attach");

  coversOf(id: NodeId): Promise<NodeId[]> {
    return this.#context.coversOf(id);
  }

  hasOpenChannel(): Promise<boolean> {
    return this.#context.hasOpenChannel();
  }

  async hearsScrolling(): Promise<boolean> {
    return !this.#isStill && this.#context.hearsScrolling();
  }

  async isHeard(): Promise<boolean> {
    return !this.#isStill;
  }

  async idle(ms: number): Promise<void> {
    if (!this.#isStill) await this.#passedOn("idle")(ms);
  }

  async nextChange(until: number): Promise<boolean> {
    return !this.#isStill && this.#passedOn("nextChange")(until);
  }

  async capture(): Promise<Capture & { document: CopiedDocument }> {
    if (this.#latest) return this.#latest;
    const {
      documentId,
      windows,
      frames,
      doubtful,
      runsScripts,
      hasScriptFailed,
      response: sent,
    } = await this.#context.copy([...this.#responses.keys()]);
    const { document, urls, node } = joinFrames(frames, runsScripts);
    const response = this.#responseOf(documentId, windows, sent);
    this.#isAlone = windows.length === 1;
    return (this.#latest = {
      engine: "chromium",
      documentId,
      windows,
      document,
      file: response && this.#parsing.fileSourceOf(response),
      response,
      urls,
      activity: ++this.#copies,
      hasScriptFailed,
      scripts: null,
      focused: focusIn(document),
      node,
      nodeNow: ({ id }) => node(id),
      asSent: () => this.#parsing.documentAsSent(response, document.url),
      encodingNotes: (shownText) => ([response, ...doubtful].some((each) => each && encodingDoubtOf(each, true, shownText)) ? [DOUBT] : []),
    });
  }

  queryIn(document: PageDocument): Query {
    return this.#parsing.queryIn(document);
  }

  async snapshot(redaction: Redaction): Promise<Picture> {
    const { document } = await this.capture();
    return { url: document.url, png: await this.#context.picture(secretPlacesIn(document, redaction)) };
  }

  close(): void {
    this.#port.close();
  }

  /** As of the last capture. A script in another window could reach into it. */
  get #isStill(): boolean {
    const [response] = this.#responses.values();
    return this.#isAlone && response !== null && isStill(response);
  }

  #passedOn<Name extends keyof PageDriver & keyof DriverCalls>(name: Name): Remote<DriverCalls>[Name] {
    return ((...args: unknown[]) => {
      this.#latest = undefined;
      return Reflect.apply(this.#context[name], undefined, args);
    }) as Remote<DriverCalls>[Name];
  }

  #responseOf(documentId: string, windows: string[], sent: WholeResponse | undefined): WholeResponse | null {
    for (const id of this.#responses.keys()) if (!windows.includes(id)) this.#responses.delete(id);
    if (!this.#responses.has(documentId)) this.#responses.set(documentId, sent ?? null);
    if (sent) this.#surroundings.committed(sent);
    return this.#responses.get(documentId)!;
  }
}

function joinFrames(frames: PageCopy["frames"], runsScripts: boolean) {
  const documents = new Map(frames.map((frame) => [frame.facts.serial, new CopiedDocument(frame, runsScripts)]));
  const node = (id: NodeId) => documents.get(partsOfId(id)[0])?.node(id) ?? null;
  for (const each of documents.values()) {
    const owner = each.facts.owner !== null && node(each.facts.owner);
    if (owner) owner.frame = each;
  }
  const [document] = documents.values();
  return { document, urls: Array.from(documents.values(), ({ url }) => url), node };
}

function focusIn(document: CopiedDocument): Capture["focused"] {
  const focused = document.elements.find((each) => each.is("focused")) ?? null;
  return focused?.frame ? focusIn(focused.frame) : focused;
}
