// Opens a page, and falls back on its version without scripts where they leave nothing to read.
import type { WholeResponse } from "../../engine/net/messages.ts";
import { Outline } from "../../reader/outline/outline.ts";
import { isBetterWithoutScripts, isWrecked } from "../../reader/shortcomings.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { Scripts } from "../requests/tab-request.ts";
import { awaitLateWork } from "./late-work.ts";
import type { Waiter } from "./waiting.ts";

/** Any script may change what is read, so "auto" runs them as "on" does. It differs only where they fail. */
export async function arrive(waiter: Waiter, at: string | WholeResponse, scripts: Scripts): Promise<void> {
  const { driver, notes, look } = waiter;
  const before = await driver.capture();
  await driver.navigate(at, scripts !== "off");
  await driver.settle();
  await awaitLateWork(waiter);
  const shown = await look();
  const { documentId, response, file } = shown.capture;
  const why = scripts !== "off" && documentId !== before.documentId && !file && whyWithoutScripts(shown, scripts);
  if (!why || !response) return;
  await driver.navigate(response, false);
  await driver.settle();
  notes.add({ text: `The page's scripts ${why}.` });
}

function whyWithoutScripts({ outline, capture }: ShownPage, scripts: Scripts): string | null {
  if (isBetterWithoutScripts(outline)) {
    return "showed nothing, so this is its version for browsers without them. They stay off until the next web.open";
  }
  const wasWrecked = scripts === "auto" && capture.hasScriptFailed && isWrecked(outline, () => new Outline(capture.asSent()));
  return wasWrecked ? "failed and left it nearly blank, so this is the page as the server sent it" : null;
}
