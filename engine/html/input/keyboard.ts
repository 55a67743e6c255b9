// A United States keyboard, and the events that it makes. https://w3c.github.io/uievents/#events-keyboard-event-order
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { KeyboardEvent, type KeyboardEventInit } from "../../uievents/keyboard-event.ts";
import type { EventModifierInit } from "../../uievents/modified-event.ts";
import { focusedElement, keyboardUsed } from "../focus/focus.ts";
import { pause } from "./pause.ts";

export type Key = KeyboardEventInit & { key: string };

/** Long enough for a frame, and too short for a debounce. */
export const KEY_PAUSE_MS = 20;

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

const NAMED_KEY_CODES = new Map([
  ...Object.entries({ Backspace: 8, Tab: 9, Enter: 13, Shift: 16, Control: 17, Alt: 18, Escape: 27, Meta: 91, ContextMenu: 93 }),
  ...Object.entries({ PageUp: 33, PageDown: 34, End: 35, Home: 36, Insert: 45, Delete: 46 }),
  ...Object.entries({ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 }),
  ...Array.from({ length: 12 }, (_, at): [string, number] => [`F${at + 1}`, 112 + at]),
]);

export function modifiersOf(held: readonly string[]): EventModifierInit {
  const [ctrlKey, shiftKey, altKey, metaKey] = ["Control", "Shift", "Alt", "Meta"].map((name) => held.includes(name));
  return { ctrlKey, shiftKey, altKey, metaKey };
}

/** `name` is a character, or a key's name. `held` are the names of the modifiers. */
export function keyFor(name: string, held: readonly string[] = []): Key {
  const modifiers = modifiersOf(held);
  const isShortcut = modifiers.ctrlKey || modifiers.altKey || modifiers.metaKey;
  const named = NAMED_KEY_CODES.get(name);
  if (named) {
    const side = /^(Shift|Control|Alt|Meta)$/.test(name) ? { code: `${name}Left`, location: 1 } : { code: name };
    return { ...modifiers, ...side, key: name, keyCode: named, charCode: name === "Enter" && !isShortcut ? named : 0 };
  }
  const [characters, code, keyCode] = KEY_CAPS.find(([each]) => each.includes(name)) ?? ["", "", 0];
  const key = (modifiers.shiftKey && characters[1]) || name;
  const shiftKey = modifiers.shiftKey || characters[1] === key;
  return { ...modifiers, key, code, keyCode, charCode: isShortcut ? 0 : key.codePointAt(0), shiftKey };
}

/** It goes where the focus is, or else to `near`. Gives false if the page cancelled it. */
export function fireKey(near: Element, type: "keydown" | "keypress" | "keyup", key: Key): boolean {
  const document = near.nodeDocument;
  if (document.defaultView) document.defaultView.hasBeenUsed = true;
  const legacyCodes = type === "keypress" ? { keyCode: key.charCode } : { charCode: 0 };
  const init = { bubbles: true, cancelable: true, composed: true, view: document.defaultView, ...key, ...legacyCodes };
  return dispatch(focusedElement(document) ?? near, new KeyboardEvent(type, init));
}

/** Presses and releases a key, and runs `act` between unless the page cancels it. Gives whether the page cancelled none of it. */
export function pressKey(near: Element, key: Key, act: () => void): boolean {
  keyboardUsed(near.nodeDocument);
  const isAllowed = fireKey(near, "keydown", key) && (!key.charCode || fireKey(near, "keypress", key));
  if (isAllowed) act();
  pause(near.nodeDocument);
  return fireKey(near, "keyup", key) && isAllowed;
}
