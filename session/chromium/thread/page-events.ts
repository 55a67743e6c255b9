// What a window does by itself that the agent must hear of: dialogs, errors, addresses for other programs, and downloads.
import { readFile, stat } from "node:fs/promises";
import type { Download } from "playwright-core";
import { LecternError } from "../../../base/errors.ts";
import type { Dialog } from "../../../engine/embedder.ts";
import { notOfTheWeb, tooLarge } from "../../../engine/net/failures.ts";
import { headerValue, responseOf } from "../../../engine/net/messages.ts";
import { isHttp } from "../../../engine/url/href.ts";
import { typeOfFile } from "../../files/media-types.ts";
import type { HostCalls } from "../protocol.ts";
import type { Remote } from "../rpc.ts";
import { load } from "./loading.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

const MAX_MESSAGE_CHARS = 2000;
/** In a second. A page can throw, or log, in a loop. */
const MAX_REPORTS = 200;

export function relayEvents(stage: Stage, window: Window, host: Remote<HostCalls>): void {
  const { page } = window;
  let reports = 0;
  const timer = setInterval(() => (reports = 0), 1000);
  page.once("close", () => clearInterval(timer));
  page.on("dialog", async (dialog) => {
    const asked = { kind: dialog.type(), message: dialog.message().slice(0, MAX_MESSAGE_CHARS), defaultText: dialog.defaultValue() };
    const answer = await host.answerDialog(asked as Dialog).catch(() => null);
    await (answer === null ? dialog.dismiss() : dialog.accept(answer));
    if (answer === null && asked.kind === "beforeunload") stage.windows.stayed(window.id);
  });
  page.on("pageerror", ({ name, message: words, stack = "" }) => {
    window.hasScriptFailed = true;
    if (++reports > MAX_REPORTS) return;
    const message = `${name ? `${name}: ` : ""}${words}`.slice(0, MAX_MESSAGE_CHARS);
    stage.note({ text: "A script on the page failed.", quoted: message });
    void host.diagnose({ kind: "error", message, place: page.url(), stack });
  });
  page.on(
    "console",
    (line) =>
      ++reports <= MAX_REPORTS && host.diagnose({ kind: "console", level: line.type(), message: line.text().slice(0, MAX_MESSAGE_CHARS) }),
  );
  window.cdp.on("Page.frameRequestedNavigation", ({ frameId, url }) => {
    if (frameId !== window.id || /^(https?|about|blob|data|javascript):/.test(url)) return;
    stage.windows.stayed(frameId, notOfTheWeb(url.slice(0, MAX_MESSAGE_CHARS)));
  });
  page.on("download", (download) => stage.traffic.holdFor(takeDownload(stage, window, host, download)));
}

/** As in the built-in engine, a file that a window goes to is shown, since reading it is what an agent came for. A frame's is not. */
async function takeDownload(stage: Stage, window: Window, host: Remote<HostCalls>, download: Download): Promise<void> {
  const { fileBytes, stallMs } = stage.limits;
  const [url, name] = [download.url(), download.suggestedFilename()];
  const timer = setTimeout(() => download.cancel(), stallMs);
  try {
    const path = await download.path();
    if ((await stat(path)).size > fileBytes) throw tooLarge(fileBytes);
    const file = window.takeDelivered(url) ?? responseOf(url.slice(0, MAX_MESSAGE_CHARS), typeOfFile(name), await readFile(path));
    if (headerValue(file.headers, "content-disposition") === null) file.headers.push(["content-disposition", "attachment"]);
    await host.downloaded(file, name);
    const isReadable = (): Promise<boolean> =>
      host.isFile(file).then(
        () => true,
        () => false,
      );
    if (isHttp(url) && !stage.requests.isOfFrame(url) && (await isReadable())) return await load(stage, window, file);
    const sent = await stage.windows.takeGoneTo(url);
    if (sent && url.startsWith("blob:") && (await isReadable())) return await sent.showMadeFile(file);
    stage.report({ kind: "download-offered", name });
    if (sent?.isUnused) await sent.page.close();
  } catch (error) {
    const cause = error instanceof LecternError ? error.message : "Its server sent no file, or broke off. Try again.";
    stage.note({ text: `A download failed. ${cause}`, quoted: name });
  } finally {
    clearTimeout(timer);
    await download.delete().catch(() => {});
  }
}
