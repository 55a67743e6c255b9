// A seat, a time or a size that someone else has, where only a class says so.
import { perClassList } from "../../base/class-lists.ts";
import { says } from "../text/words.ts";
import { type Control, takesText } from "../tree/control.ts";

const MAX_CHOICE_LENGTH = 30;
const TAKEN =
  /(?:^|^is-?|[a-z](?:--?|__?))(?<!(?:not?|non|un|has|hide|show|if)-)(sold[-_]?out|sold|booked|reserved|occupied|taken|unavailable|out[-_]?of[-_]?stock)$/i;
const takenWordIn = perClassList((names) => names.map((name) => TAKEN.exec(name)?.[1]).find(Boolean) ?? "");

/** In words, such as "sold out". Empty if it is free. */
export function takenStateOf({ kind, node, branch }: Control): string {
  if (takesText(kind) || branch.textLength > MAX_CHOICE_LENGTH) return "";
  const boxes = [branch, branch.parent ?? branch].filter((box) => box.controlCount === 1 && box.textLength <= MAX_CHOICE_LENGTH);
  const word = [node, ...boxes.map((box) => box.node)].map(({ classes }) => takenWordIn(classes)).find(Boolean) ?? "";
  return word
    .toLowerCase()
    .replace(/[-_]?(out|of|stock)/g, " $1")
    .trim();
}

export function remarkOnTaken(control: Control): string {
  const state = takenStateOf(control);
  return says(control.label, state) ? "" : state;
}
