// Decides which clicks the session is asked about, and waits for its reply. The page stays as it is, with its fields filled.
import { LecternError } from "../../base/errors.ts";
import type { NodeId } from "../../reader/page/page-node.ts";
import type { Control } from "../../reader/tree/control.ts";
import type { Click } from "../approvals/types.ts";
import type { Notes } from "../reading/notes.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { Terms } from "../requests/tab-request.ts";
import { describeClick, type Gesture } from "./click-description.ts";

export class ClickApproval {
  /** Of what this request has pressed last. It tells what a bare "Are you sure?" is about. */
  pressedLabel = "";
  readonly #notes: Notes;
  /** Controls whose `confirm()` showed that they matter. */
  readonly #flagged = new Set<NodeId>();
  #holds: Terms["holds"];
  #ask!: (click: Click) => Promise<boolean>;
  /** The click that this request has made last. */
  #latest: { id: NodeId; isApproved: boolean } | null = null;

  constructor(notes: Notes) {
    this.#notes = notes;
  }

  get isOn(): boolean {
    return this.#holds !== undefined;
  }

  /** Whether a person approved the latest click. */
  get isApproved(): boolean {
    return this.#latest?.isApproved ?? false;
  }

  /** `ask` throws for a no, and says whether a person gave the yes. */
  begin(holds: Terms["holds"], ask: (click: Click) => Promise<boolean>): void {
    [this.#holds, this.#ask, this.#latest] = [holds, ask, null];
    this.pressedLabel = "";
  }

  /** Resolves when the click may be made. `findAgain` gives the control and the gesture as they are after a wait, or throws. */
  async pass(shown: ShownPage, control: Control, gesture: Gesture, findAgain: () => Promise<[Control, Gesture]>): Promise<void> {
    const click = this.#describe(shown, control, gesture);
    let isApproved = false;
    if (this.#holds === "all" || click.reason) {
      isApproved = await this.#ask(click);
      if (essenceOf(this.#describe(shown, ...(await findAgain()))) !== essenceOf(click)) {
        throw new LecternError("stale_number", "The page changed while the approval was awaited, so nothing was clicked. Read it again.");
      }
    }
    this.#latest = { id: control.id, isApproved };
  }

  /** The latest click has led to a question that matters, so making it again asks a person. */
  holdLatest(): void {
    if (!this.#latest) return;
    this.#flagged.add(this.#latest.id);
    this.#notes.add({ text: "That control needs a person's approval. To ask for it, press it again." });
  }

  #describe(shown: ShownPage, control: Control, gesture: Gesture): Click {
    const click = describeClick(shown, control, gesture);
    return !click.reason && this.#flagged.has(control.id) ? { ...click, reason: "The page asks for confirmation of it." } : click;
  }
}

function essenceOf({ label, target, form }: Click): string {
  return JSON.stringify([label, target, form]);
}
