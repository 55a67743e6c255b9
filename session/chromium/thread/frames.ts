// A window's frames, whichever of Chromium's processes each is in, and the way to run a function in one, out of the page's reach.
import type { CDPSession, Frame as PlaywrightFrame, Page } from "playwright-core";
import { LecternError } from "../../../base/errors.ts";
import type { NodeId } from "../../../reader/page/page-node.ts";
import type { FrameFacts } from "../page-copy.ts";
import { nodeIdOf, partsOfId } from "../protocol.ts";

export const WORLD = "lectern";
const GROUP = "lectern";
const DEEP = { serialization: "deep", maxDepth: 4 } as const;

interface FrameTree {
  frame: { id: string; parentId?: string; loaderId: string };
  childFrames?: FrameTree[];
}

/** Stands for an element among the arguments of a function. */
export class Handle {
  readonly objectId: string;

  constructor(objectId: string) {
    this.objectId = objectId;
  }
}

let lastSerial = 0;

/** One document in one frame. An element that a function returns arrives as Chromium's id for it. */
export class Frame {
  readonly serial: number;
  readonly cdp: CDPSession;
  readonly id: string;
  readonly parentId: string | undefined;
  readonly loaderId: string;
  owner: NodeId | null = null;
  fileChooser: FrameFacts["fileChooser"] = null;
  #world: Promise<number> | undefined;

  constructor(cdp: CDPSession, { id, parentId, loaderId }: FrameTree["frame"], serial = ++lastSerial) {
    this.serial = serial;
    [this.cdp, this.id, this.parentId, this.loaderId] = [cdp, id, parentId, loaderId];
  }

  get world(): Promise<number> {
    const create = () => this.cdp.send("Page.createIsolatedWorld", { frameId: this.id, worldName: WORLD });
    return (this.#world ??= create().then(({ executionContextId }) => executionContextId));
  }

  async run<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Result> {
    try {
      return await this.#call({ executionContextId: await this.world }, work, args);
    } catch (error) {
      // A `javascript:` address may replace the document, and its world with it, by no navigation.
      this.#world = undefined;
      throw error;
    }
  }

  /** With the element as `this`, and as a person's doing. */
  runOn<Args extends unknown[], Result>({ objectId }: Handle, work: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return this.#call({ objectId, userGesture: true }, work, args);
  }

  async handleOf(backendNodeId: number, objectGroup = GROUP): Promise<Handle> {
    const { object } = await this.cdp.send("DOM.resolveNode", { backendNodeId, executionContextId: await this.world, objectGroup });
    return new Handle(object.objectId!);
  }

  async #call<Result>(where: object, work: (...args: never) => Result, args: unknown[]): Promise<Result> {
    const { result, exceptionDetails } = await this.cdp.send("Runtime.callFunctionOn", {
      ...where,
      functionDeclaration: String(work),
      arguments: args.map((value) => (value instanceof Handle ? { objectId: value.objectId } : { value })),
      awaitPromise: true,
      objectGroup: GROUP,
      serializationOptions: DEEP,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return plain(result.deepSerializedValue!) as Result;
  }
}

// https://w3c.github.io/webdriver-bidi/#type-script-RemoteValue
function plain({ type, value }: { type: string; value?: unknown }): unknown {
  type Value = Parameters<typeof plain>[0];
  if (type === "node") return (value as { backendNodeId: number } | undefined)?.backendNodeId ?? null;
  if (type === "array") return (value as Value[]).map(plain);
  if (type === "object") return Object.fromEntries((value as [string, Value][]).map(([key, each]) => [key, plain(each)]));
  return type === "number" ? Number(value) : (value ?? null);
}

export class Frames {
  readonly #main: CDPSession;
  /** For frames in processes of their own. */
  readonly #others = new Map<PlaywrightFrame, Promise<CDPSession | null>>();
  readonly #byId = new Map<string, Frame>();
  readonly #announce: (frameId: string) => void;
  #listen: ((cdp: CDPSession) => void) | undefined;

  /** `announce` hears of every frame within the window. */
  constructor(page: Page, main: CDPSession, announce: (frameId: string) => void) {
    this.#main = main;
    this.#announce = announce;
    const attach = (frame: PlaywrightFrame): void => {
      if (!frame.parentFrame()) return;
      void this.#others.get(frame)?.then((cdp) => cdp?.detach().catch(() => {}));
      const attaching = page.context().newCDPSession(frame);
      this.#others.set(
        frame,
        attaching.then((cdp) => this.watch(cdp)).catch(() => null),
      );
    };
    page.frames().forEach(attach);
    page.on("framenavigated", attach).on("framedetached", (frame) => this.#others.delete(frame));
  }

  /** `listen` is given the window's own session, and from now on that of each frame in a process of its own. */
  onSession(listen: (cdp: CDPSession) => void): void {
    this.#listen = listen;
    listen(this.#main);
  }

  async watch(cdp: CDPSession): Promise<CDPSession> {
    if (cdp !== this.#main) this.#listen?.(cdp);
    cdp.on("Page.frameAttached", ({ frameId }) => this.#announce(frameId));
    cdp.on("Page.frameNavigated", ({ frame }) => this.#byId.delete(frame.id));
    cdp.on("Page.fileChooserOpened", ({ frameId, backendNodeId }) => backendNodeId && this.#chooserOpened(frameId, backendNodeId));
    const enabling = [cdp.send("Page.enable"), cdp.send("Page.setInterceptFileChooserDialog", { enabled: true })];
    const [frames] = await Promise.all([framesIn(cdp), ...enabling]);
    for (const { id, parentId } of frames) if (parentId) this.#announce(id);
    return cdp;
  }

  /** Each after its parent. */
  async list(): Promise<Frame[]> {
    const others = (await Promise.all(this.#others.values())).filter((cdp) => cdp !== null);
    const found = await Promise.all([this.#current(this.#main), ...others.map((cdp) => this.#current(cdp).catch(() => []))]);
    const [all, listed] = [found.flat(), [found[0][0]]];
    for (const { id } of listed) listed.push(...all.filter(({ parentId }) => parentId === id));
    for (const [id, frame] of this.#byId) if (!listed.includes(frame)) this.#byId.delete(id);
    return listed;
  }

  async findOwner(frame: Frame): Promise<NodeId | null> {
    const parent = this.#byId.get(frame.parentId ?? "");
    if (!parent || frame.owner !== null) return frame.owner;
    const { backendNodeId } = await parent.cdp.send("DOM.getFrameOwner", { frameId: frame.id });
    return (frame.owner = nodeIdOf(parent.serial, backendNodeId));
  }

  async element(id: NodeId): Promise<{ frame: Frame; handle: Handle }> {
    const [serial, backendId] = partsOfId(id);
    const frame = [...this.#byId.values()].find((each) => each.serial === serial);
    const handle = await frame?.handleOf(backendId).catch(() => null);
    if (!frame || !handle) throw new LecternError("stale_number", "The page has removed that control. Read it again for new numbers.");
    return { frame, handle };
  }

  closeChoosers(): void {
    for (const frame of this.#byId.values()) frame.fileChooser = null;
  }

  releaseHandles(): void {
    for (const cdp of new Set([...this.#byId.values()].map((frame) => frame.cdp))) {
      void cdp.send("Runtime.releaseObjectGroup", { objectGroup: GROUP }).catch(() => {});
    }
  }

  async #current(cdp: CDPSession): Promise<Frame[]> {
    return (await framesIn(cdp)).map((found) => {
      const known = this.#byId.get(found.id);
      if (known?.loaderId !== found.loaderId) this.#byId.set(found.id, new Frame(cdp, found));
      // A frame in a process of its own is attached anew when only its address changes. Its numbers hold.
      else if (known.cdp !== cdp) this.#byId.set(found.id, new Frame(cdp, found, known.serial));
      return this.#byId.get(found.id)!;
    });
  }

  async #chooserOpened(frameId: string, backendId: number): Promise<void> {
    const frame = this.#byId.get(frameId);
    if (!frame) return;
    // The input may be in no tree, and this keeps it alive.
    const { objectId } = await frame.handleOf(backendId, "chooser");
    const { node } = await frame.cdp.send("DOM.describeNode", { objectId });
    frame.fileChooser = { backendId, attributes: node.attributes ?? [] };
  }
}

async function framesIn(cdp: CDPSession): Promise<FrameTree["frame"][]> {
  const trees: FrameTree[] = [(await cdp.send("Page.getFrameTree")).frameTree];
  for (const { childFrames = [] } of trees) trees.push(...childFrames);
  return trees.map(({ frame }) => frame);
}
