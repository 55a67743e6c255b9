// Keys could cut a secret into pieces that no mask would know, or build a guess that the mask would confirm.
import type { PageNode } from "../../reader/page/page-node.ts";
import { descendantText } from "../../reader/page/tree.ts";
import type { Chord } from "../driver/page-driver.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import { isCharacter, spelled } from "./keys.ts";
import { refusal } from "./refusal.ts";

/** What neither changes a field's text, nor selects part of it. */
const LEAVES_TEXT = /^((Control\+|Meta\+|Shift\+)?Tab|Escape|ArrowUp|ArrowDown|Control\+s|(Control|Meta)\+Enter)$/;
const PASTES = /(Control|Meta)\+(\w+\+)*v$|Shift\+Insert$/;
const UNDOES = /(Control|Meta)\+(\w+\+)*[yz]$/;

const isField = (node: PageNode): boolean => node.name === "input" || node.name === "textarea" || node.is("editingHost");

export function checkKeyAgainstSecrets({ capture: { focused }, secrets }: ShownPage, chord: Chord): void {
  if (secrets.isEmpty) return;
  if (secrets.isAtStake && PASTES.test(spelled(chord))) {
    throw refusal("This page may know a secret, so nothing can be pasted in it. Type the text with web.fill.");
  }
  if (secrets.undoMayUnmask && secrets.isAtStake && UNDOES.test(spelled(chord))) {
    throw refusal("That could bring a secret back, so nothing can be undone or redone in this page. Set the text anew with web.fill.");
  }
  if (!focused || !isField(focused) || LEAVES_TEXT.test(spelled(chord)) || (chord.key === "Enter" && focused.name === "input")) return;
  // An editor of code draws its text beside the text area that takes its keys.
  const isHidden = focused.name === "textarea" && focused.hasAttr("autocorrect");
  const text = focused.value + (isHidden ? ` ${descendantText(focused.parent?.parent ?? focused)}` : "");
  if (secrets.maskOf(focused) === null && secrets.text(text) === text) return;
  throw refusal("That field holds a secret, and takes no key that could edit it. Set it anew with web.fill.");
}

/** Gives a function to call after the key, which counts what the field then holds as the agent's own words. */
export function watchKey(shown: ShownPage, { key }: Chord): (() => void) | null {
  const { focused } = shown.capture;
  if (shown.secrets.isEmpty || !focused || !isField(focused) || !(isCharacter(key) || key === "Backspace" || key === "Delete")) return null;
  if (shown.secrets.maskOf(focused) !== null || shown.secrets.text(focused.value) !== focused.value) return null;
  const { id, value: before } = focused;
  return () => {
    const after = shown.capture.node(id)?.value ?? "";
    if (after.length > before.length + 2) return;
    shown.secrets.agentWrote([after]);
    shown.secrets.edited(id, after);
  };
}
