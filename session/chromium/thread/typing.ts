// The keyboard.
import { normalizeNewlines } from "../../../base/strings.ts";
import { MOST_KEYING_MS, MOST_KEYS, numberAsTyped, parseNumber, PASTE_MS, withoutLastBreaks } from "../../../base/typing.ts";
import type { NodeId } from "../../../reader/page/page-node.ts";
import type { Chord } from "../../driver/page-driver.ts";
import { followFocus, insertLines, noteFocus, paste, pickValue, readyForTyping, typeInDocument } from "../page/handling.js";
import { aimAt, holding } from "./pointing.ts";
import type { Window } from "./window.ts";

const SHORT_FIELD_PAUSE_MS = 20;

/** `copied` is the session's own clipboard. Chromium has one for all its contexts, so it is never asked to paste. */
export async function press(window: Window, { key, held }: Chord, copied: string): Promise<void> {
  const isPaste = /^v$/i.test(key)
    ? held.includes("Control") || held.includes("Meta")
    : key === "Paste" || (key === "Insert" && held.includes("Shift"));
  if (isPaste) return void (await Promise.all((await window.frames.list()).map((frame) => frame.run(paste, copied, PASTE_MS))));
  return holding(window, held, () => pressKey(window, key));
}

/** Playwright knows the keys of an American keyboard, and would put any other character in with no key's events. */
async function pressKey({ page, cdp }: Window, key: string): Promise<void> {
  if (/^[ -~]+$/.test(key)) return page.keyboard.press(key);
  if (!/^[^\p{C}\u{10000}-\u{10ffff}]$/u.test(key)) return page.keyboard.type(key);
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, unmodifiedText: key });
  await cdp.send("Input.dispatchKeyEvent", { type: "keyUp", key });
}

export async function type(window: Window, id: NodeId, given: string, isSecret: boolean): Promise<void> {
  const { keyboard, mouse } = window.page;
  const { frame, handle } = await window.frames.element(id);
  const suitsNumberField = given.trim() === "" || parseNumber(numberAsTyped(given)) !== null;
  const pick = async (): Promise<boolean> => {
    const key = await frame.runOn(handle, pickValue, given, suitsNumberField);
    if (key) await keyboard.press(key);
    return key !== null;
  };
  if (await pick()) return;
  const { x, y, isReached } = await aimAt(window, { id });
  if (isReached) await frame.runOn(handle, noteFocus).then(() => mouse.click(x, y));
  const field = await frame.runOn(handle, readyForTyping, isReached);
  // A page may make a field one for dates only once it has the focus.
  if (!field || (await pick())) return;
  const text = field.isLine ? withoutLastBreaks(given).replace(/[\r\n]+/g, " ") : normalizeNewlines(given);
  if (!field.isLine) await keyboard.press("ControlOrMeta+a");
  // Text is typed over the old. Backspace could take the field with it, as it does a block of an editor.
  if (!text && !field.isEmpty) await keyboard.press("Backspace");
  if (isSecret) return frame.runOn(handle, typeInDocument, text);
  // An editor of code would indent the lines again, close their brackets and complete their words.
  if (field.takesCode && text && (await frame.run(paste, text, PASTE_MS))) return;
  if (field.isBare && text.includes("\n")) return frame.run(insertLines, text);
  const keys = [...text];
  // No Enter key goes between lines, as a chat box would send the message.
  const keysUntil = keys.length <= MOST_KEYS && !/[\n\t]/.test(text) ? Date.now() + MOST_KEYING_MS : 0;
  while (keys.length > 0 && Date.now() < keysUntil) {
    await pressKey(window, keys.shift()!);
    // Chromium puts keys before timers, and a page that renders by one would lose them.
    if (keys.length > 0 && window.runsScripts) await frame.runOn(handle, followFocus, field.isShort ? SHORT_FIELD_PAUSE_MS : 0);
  }
  if (keys.length > 0) await keyboard.insertText(keys.join(""));
}
