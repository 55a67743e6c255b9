// Presses keys, each judged by what has the focus when its turn comes.
import { LecternError } from "../../base/errors.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { referencedBy } from "../../reader/page/tree.ts";
import { type Control, takesText } from "../../reader/tree/control.ts";
import type { Chord } from "../driver/page-driver.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import { approval } from "./approval.ts";
import type { Gesture } from "./click-description.ts";
import { isCharacter, isShortcut, spelled } from "./keys.ts";
import type { Scene } from "./scene.ts";
import { checkKeyAgainstSecrets, watchKey } from "./secret-keys.ts";
import { controlAt } from "./targets.ts";

const MOVES = /^(Arrow|Page|Home$|End$|Tab$|Escape$|Control$|Shift$|Alt$|Meta$)/;

export async function pressKeys(scene: Scene, chords: readonly Chord[]): Promise<void> {
  const { driver, shown, look, notes } = scene;
  for (const [at, chord] of chords.entries()) {
    if ((await look()) !== shown) return notes.add({ text: `Another page came after key ${at}, so the rest were not pressed.` });
    try {
      await judge(scene, chord);
    } catch (error) {
      if (!(error instanceof LecternError) || at === 0) throw error;
      throw new LecternError(error.code, `${error.message} That was key ${at + 1}; those before it were pressed.`, error.quoted);
    }
    const afterKey = watchKey(shown, chord);
    await driver.press(chord);
    if (afterKey && (await look()) === shown) afterKey();
    if (at < chords.length - 1 && (chord.key === "Enter" || (isShortcut(chord) && /^[cx]$/.test(chord.key)))) await driver.settle();
  }
}

async function judge(scene: Scene, chord: Chord): Promise<void> {
  const { shown, clicks } = scene;
  const { focused, document } = shown.capture;
  checkKeyAgainstSecrets(shown, chord);
  if (!isCharacter(chord.key)) shown.secrets.typedPasswords.rememberFrom(focused?.form ? shown.outline.controls : []);
  clicks.pressedLabel = (focused && chord.key === "Enter" && controlAt(shown, focused).label) || chord.key;
  if (!clicks.isOn) return;
  const worked = workedBy(shown, chord, focused ?? document.root);
  if (worked) await approval(scene, { control: worked.control, name: "what has the focus" }, worked.gesture);
  if ((await scene.look()) !== shown || shown.capture.focused?.id !== focused?.id) {
    throw new LecternError(
      "stale_number",
      "The focus moved while the approval was awaited, so the key was not pressed. Read the page again.",
    );
  }
}

/** Null for a key that only moves or types. */
function workedBy(shown: ShownPage, chord: Chord, focused: PageNode): { control: Control; gesture: Gesture } | null {
  const { key } = chord;
  const bound = shown.outline.controls.find(({ node }) => isShortcutOf(node, chord));
  const control = controlAt(shown, focused);
  const isTyping = takesText(control.kind);
  if (bound && (!isTyping || !isCharacter(key) || isShortcut(chord))) return { control: bound, gesture: "click" };
  const [active] = referencedBy(focused, "aria-activedescendant");
  const presses = key === "Enter" || (key === " " && !isTyping);
  if (presses && active) return { control: controlAt(shown, active), gesture: { key: spelled(chord), from: control } };
  if (key === "Enter" && control.kind !== "button" && control.kind !== "link") return { control, gesture: "enter" };
  if (presses && shown.outline.controls.includes(control)) return { control, gesture: "click" };
  if (MOVES.test(key)) return control.kind === "radio" && key.startsWith("Arrow") ? { control, gesture: { key } } : null;
  const edits = isShortcut(chord) ? /^([acvxyz]|Backspace|Delete)$/.test(key) : isCharacter(key) || key === "Backspace" || key === "Delete";
  return isTyping && edits ? null : { control, gesture: { key: spelled(chord) } };
}

function isShortcutOf(node: PageNode, { key, held }: Chord): boolean {
  const sorted = (keys: readonly string[]): string => String(keys.map((each) => each.toLowerCase()).sort());
  const declared = [...(node.attr("aria-keyshortcuts") ?? "").split(" "), `Alt+${node.attr("accesskey")}`];
  return declared.some((shortcut) => sorted(shortcut.split("+")) === sorted([...held, key === " " ? "Space" : key]));
}
