// A United States keyboard, and the events that it makes. https://w3c.github.io/uievents/#events-keyboard-event-order
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { KeyboardEvent, type KeyboardEventInit } from "../../uievents/keyboard-event.ts";
import { focusedElement, keyboardUsed } from "../focus/focus.ts";
import { pause } from "./pause.ts";

export type Key = KeyboardEventInit & { key: string };

export const ENTER: Key = { key: "Enter", code: "Enter", keyCode: 13, charCode: 13 };
export const BACKSPACE: Key = { key: "Backspace", code: "Backspace", keyCode: 8 };
export const SELECT_ALL: Key = { key: "a", code: "KeyA", keyCode: 65, ctrlKey: true };

/** Each key's character without and with Shift, its code, and its legacy number. */
const KEY_CAPS: [characters: string, code: string, keyCode: number][] = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter): [string, string, number] => [
    letter.toLowerCase() + letter,
    `Key${letter}`,
    letter.charCodeAt(0),
  ]),
  ...[...")!@#$%^&*("].map((shifted, digit): [string, string, number] => [digit + shifted, `Digit${digit}`, 48 + digit]),
  [" ", "Space", 32],
  [";:", "Semicolon", 186],
  ["=+", "Equal", 187],
  [",<", "Comma", 188],
  ["-_", "Minus", 189],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  ["`~", "Backquote", 192],
  ["[{", "BracketLeft", 219],
  ["\\|", "Backslash", 220],
  ["]}", "BracketRight", 221],
  ["'\"", "Quote", 222],
];

export function keyFor(character: string): Key {
  const [characters, code, keyCode] = KEY_CAPS.find(([each]) => each.includes(character)) ?? ["", "", 0];
  return { key: character, code, keyCode, charCode: character.codePointAt(0), shiftKey: characters[1] === character };
}

/**
 * Presses and releases a key. Each event goes where the focus is by then, or else to `near`.
 * Runs `act` and gives true, unless the page cancelled the key.
 */
export function pressKey(near: Element, key: Key, act: () => void): boolean {
  const document = near.nodeDocument;
  function fire(type: string, legacyCodes: KeyboardEventInit): boolean {
    const init = { bubbles: true, cancelable: true, composed: true, view: document.defaultView, ...key, ...legacyCodes };
    return dispatch(focusedElement(document) ?? near, new KeyboardEvent(type, init));
  }

  keyboardUsed(document);
  const isAllowed = fire("keydown", { charCode: 0 }) && (!key.charCode || fire("keypress", { keyCode: key.charCode }));
  if (isAllowed) act();
  pause(document);
  fire("keyup", { charCode: 0 });
  return isAllowed;
}
