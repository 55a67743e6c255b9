// Answers a page's dialogs. A script is waiting, so neither the agent nor a person can be asked: the answer comes with the action.
import type { Dialog } from "../../engine/embedder.ts";
import type { Notes } from "../reading/notes.ts";
import type { DialogAnswer } from "../requests/tab-request.ts";
import type { ClickApproval } from "./click-approval.ts";
import { isConsequentialQuestion } from "./consequence.ts";

/** `text` is null for a no. `outcome` ends the note. */
interface Reply {
  text: string | null;
  outcome: string;
}

const DECLINED: Reply = { text: null, outcome: "declined." };
const YES: Reply = { text: "", outcome: "answered yes." };

export class Dialogs {
  /** What the current action says to its dialogs. */
  given: DialogAnswer | undefined;
  readonly #notes: Notes;
  readonly #clicks: ClickApproval;

  constructor(notes: Notes, clicks: ClickApproval) {
    this.#notes = notes;
    this.#clicks = clicks;
  }

  answer(dialog: Dialog): string | null {
    if (dialog.kind === "beforeunload") return this.#answerLeaving();
    const { text, outcome } = this.#reply(dialog);
    this.#notes.add({ text: `The page showed a dialog (${dialog.kind}), which was ${outcome}`, quoted: dialog.message });
    return text;
  }

  /** The action asked to leave, so the page is left unless the action says no. */
  #answerLeaving(): string | null {
    const stays = yesOrNo(this.given) === false;
    const outcome = stays ? "It was not left." : "It was left all the same.";
    this.#notes.add({ text: `The page warned that leaving it may lose unsaved changes. ${outcome}` });
    return stays ? null : "";
  }

  #reply({ kind, message, defaultText }: Dialog): Reply {
    if (kind === "alert") return { text: "", outcome: "dismissed." };
    const given = kind === "confirm" ? yesOrNo(this.given) : this.given;
    if (given === false) return DECLINED;
    const needsYes =
      !this.#clicks.isApproved &&
      (isConsequentialQuestion(message) || (kind === "confirm" && isConsequentialQuestion(this.#clicks.pressedLabel)));
    if (needsYes && this.#clicks.isOn) {
      this.#clicks.holdLatest();
      return DECLINED;
    }
    if (kind === "confirm") {
      return needsYes && !given ? { text: null, outcome: "declined. To answer yes, repeat the action with dialog: true." } : YES;
    }
    if (typeof given === "string") return { text: given, outcome: "answered with your text." };
    return { text: defaultText, outcome: "answered with its default. To answer otherwise, repeat the action with the text as dialog." };
  }
}

/** A workflow's inputs are all texts. Any other text is meant for a prompt. */
function yesOrNo(given: DialogAnswer | undefined): boolean | undefined {
  if (typeof given !== "string") return given;
  return /^(true|yes)$/i.test(given) || (/^(false|no)$/i.test(given) ? false : undefined);
}
