// Reads keys as an agent writes them: "Control+k ArrowDown Enter".
import type { Chord, Modifier } from "../driver/page-driver.ts";
import { refusal } from "./refusal.ts";

const MAX_KEYS = 100;
const NAMES = "Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight ContextMenu";
const MODIFIERS: readonly string[] = ["Control", "Shift", "Alt", "Meta"];

const KEYS = new Map([
  ...[...NAMES.split(" "), ...MODIFIERS, ...Array.from({ length: 12 }, (_, at) => `F${at + 1}`)].map(
    (name) => [name.toLowerCase(), name] as const,
  ),
  ...Object.entries({ space: " ", plus: "+", return: "Enter", esc: "Escape", del: "Delete", pgup: "PageUp", pgdn: "PageDown" }),
  ...Object.entries({ up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" }),
  ...Object.entries({ ctrl: "Control", option: "Alt", cmd: "Meta", command: "Meta" }),
]);

export const isCharacter = (key: string): boolean => [...key].length === 1;
export const isShortcut = ({ held }: Chord): boolean => held.some((modifier) => modifier !== "Shift");
export const spelled = ({ key, held }: Chord): string => [...held, key === " " ? "Space" : key].join("+");

export function parseKeys(text: string): Chord[] {
  const written = text.split(/\s+/).filter(Boolean);
  if (written.length === 0 || written.length > MAX_KEYS) {
    throw refusal(`press takes 1 to ${MAX_KEYS} keys as its value, such as "ArrowDown Enter" or "Control+k".`);
  }
  return written.map((each) => {
    const parts = each.split(/\+(?=.)/);
    const name = parts.pop()!;
    const key = isCharacter(name) ? name : KEYS.get(name.toLowerCase());
    if (!key) {
      const message = `There is no such key. Put a space between keys: characters, Space, F1 to F12, ${NAMES.replaceAll(" ", ", ")}. To type a text, use web.fill.`;
      throw refusal(message, each);
    }
    const chord = { key, held: parseModifiers(parts.join("+")) };
    // "Control+K" is written for the key, and not for its capital.
    return isShortcut(chord) && /^[A-Z]$/.test(key) ? { ...chord, key: key.toLowerCase() } : chord;
  });
}

export function parseModifiers(text: string): Modifier[] {
  const held = text.split(/[+\s]/).flatMap((name) => (name ? (KEYS.get(name.toLowerCase()) ?? name) : []));
  if (held.every((name) => MODIFIERS.includes(name))) return [...new Set(held)] as Modifier[];
  throw refusal("Only Control, Shift, Alt and Meta can be held down.", text);
}

/** The runs of characters that the keys would type. */
export function typedBy(chords: readonly Chord[]): string {
  return chords.map(({ key }) => (isCharacter(key) ? key : "")).join("");
}
