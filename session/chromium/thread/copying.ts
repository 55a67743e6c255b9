// Copies a window's documents for the reader.
import type { CDPSession } from "playwright-core";
import { LecternError } from "../../../base/errors.ts";
import { COPIED_STYLES, type DocumentCopy, type FrameFacts, type PageCopy } from "../page-copy.ts";
import { countElements, factsOfFrame, layOutEverything } from "../page/looking.js";
import type { Frame, Frames } from "./frames.ts";
import type { Stage } from "./stage.ts";

const STYLE_NAMES = Object.keys(COPIED_STYLES);
const CONTENT_VISIBILITY = STYLE_NAMES.indexOf("content-visibility");
const PRESS_EVENTS = new Set(["click", "mousedown", "pointerdown"]);
/** A frame of another site has a process of its own, which may hang while the page is well. */
const FRAME_PATIENCE_MS = 3000;

type Copied = PageCopy["frames"][number];

/** `isWhole` is false if a frame is missing. */
export async function copyFrames(frames: Frames, stage: Stage): Promise<{ top: Frame; copies: Copied[]; isWhole: boolean }> {
  const all = await frames.list();
  const [top, listed] = [all[0], all.slice(0, stage.limits.frames + 1)];
  const processes = [...new Set(listed.map(({ cdp }) => cdp))].map((cdp) => {
    const copying = copyProcess(
      frames,
      cdp,
      listed.filter((frame) => frame.cdp === cdp),
      stage,
    );
    const givingUp = new Promise<Copied[]>((resolve) => setTimeout(resolve, FRAME_PATIENCE_MS, []));
    return cdp === top.cdp ? copying : Promise.race([copying.catch(() => []), givingUp]);
  });
  const parts = await Promise.all(processes);
  if (parts[0][0]?.facts.serial !== top.serial) throw new Error("The window went to another document while it was copied.");
  // In place of a frame that failed, Chromium may show a page of its own.
  const copies = parts.flat().filter(({ document, strings }, at) => at === 0 || !strings[document.documentURL].startsWith("chrome-error:"));
  return { top, copies, isWhole: listed.length === all.length && parts.every((part) => part.length > 0) };
}

async function copyProcess(frames: Frames, cdp: CDPSession, own: Frame[], { limits, traffic, signal }: Stage): Promise<Copied[]> {
  const snapshot = () =>
    cdp.send("DOMSnapshot.captureSnapshot", { computedStyles: STYLE_NAMES, includePaintOrder: true, includeDOMRects: true });
  const factsOrNull = (frame: Frame) => factsOf(frames, frame, signal).catch(() => null);
  const [{ nodes }, listening, facts] = await Promise.all([
    cdp.send("Memory.getDOMCounters"),
    listeningIn(cdp),
    Promise.all(own.map(factsOrNull)),
  ]);
  // The count is the whole process's, garbage included.
  if (nodes > limits.nodes && (await own[0].run(countElements)) * 2 > limits.nodes) {
    throw new LecternError("limit", "The page has more nodes than the limit allows. Try a smaller page, or raise limits.nodes.");
  }
  let { documents, strings } = await snapshot();
  if (documents.some((document) => skipsContent(document, strings))) {
    await Promise.all(own.map((frame) => frame.run(layOutEverything).catch(() => {})));
    ({ documents, strings } = await snapshot());
  }
  return own.flatMap((frame, at) => {
    const document = documents.find(({ frameId }) => strings[frameId] === frame.id);
    return document && facts[at] ? [{ facts: { ...facts[at], ...listening, lostSheets: [...traffic.lostSheets] }, document, strings }] : [];
  });
}

const skipsContent = ({ layout }: DocumentCopy, strings: string[]): boolean =>
  layout.styles.some((styles) => strings[styles[CONTENT_VISIBILITY]] === "auto");

type Listening = Pick<FrameFacts, "takingClicks" | "takingDrops">;

async function factsOf(frames: Frames, frame: Frame, signal: string): Promise<Omit<FrameFacts, keyof Listening | "lostSheets">> {
  const [facts, owner] = await Promise.all([frame.run(factsOfFrame, signal), frames.findOwner(frame)]);
  return { ...facts, serial: frame.serial, owner, fileChooser: frame.fileChooser };
}

/** In all of a process's frames. It is asked from the page's own world, since from another Chromium corrupts its heap. No page can forge `document`. */
async function listeningIn(cdp: CDPSession): Promise<Listening> {
  const { result } = await cdp.send("Runtime.evaluate", { expression: "document" });
  const { listeners } = await cdp.send("DOMDebugger.getEventListeners", { objectId: result.objectId!, depth: -1, pierce: true });
  const listeningFor = (isWanted: (type: string) => boolean) =>
    new Set(listeners.flatMap((each) => (isWanted(each.type) ? each.backendNodeId! : [])));
  // A framework listens for every kind of event at its root, on behalf of what is inside.
  const [cut, drop] = ["cut", "drop"].map((wanted) => listeningFor((type) => type === wanted));
  const takingClicks = [...listeningFor((type) => PRESS_EVENTS.has(type))].filter((id) => !(cut.has(id) && drop.has(id)));
  return { takingClicks, takingDrops: [...listeningFor((type) => type === "dragover")] };
}
