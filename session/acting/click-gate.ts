// Holds a click back until the session has had it approved. The action stays suspended where it was, with its fields filled.
import type { Element } from "../../engine/dom/element.ts";
import { LecternError } from "../../base/errors.ts";
import { isConsequentialQuestion } from "./consequence.ts";
import type { Click } from "../approvals/types.ts";
import { describeClick, type Gesture } from "./click-description.ts";
import type { TabCommand } from "../requests/tab-request.ts";
import { HeldClick } from "../tab/held-click.ts";
import type { Target } from "../reading/lookup.ts";
import type { Notes } from "../reading/notes.ts";
import type { ShownPage } from "../reading/shown-page.ts";

export class ClickGate {
  private readonly notes: Notes;
  private holds: TabCommand["holds"];
  private hold: (click: HeldClick) => void = () => {};
  private suspended: { work: Promise<void>; release(byPerson: boolean): void } | null = null;
  private work: Promise<void> = Promise.resolve();
  /** The click that this command has made last. */
  private latest: { element: Element; isApproved: boolean } | null = null;
  /** Controls whose `confirm()` showed that they matter. */
  private readonly flagged = new WeakSet<Element>();

  constructor(notes: Notes) {
    this.notes = notes;
  }

  get isOn(): boolean {
    return this.holds !== undefined;
  }

  /** Does a command's action, or goes on with the suspended one. Throws a HeldClick if it stops at a click. */
  run({ holds, resume }: TabCommand, begin: () => Promise<void>): Promise<void> {
    const { suspended } = this;
    [this.holds, this.suspended, this.latest] = [holds, null, null];
    if (resume && !suspended) throw changedWhileWaiting();
    const held = new Promise<void>((_, reject) => (this.hold = reject));
    if (resume) suspended!.release(resume.byPerson);
    this.work = resume ? suspended!.work : begin();
    return Promise.race([this.work, held]);
  }

  /** Resolves when the click may be made. After a no it never does, and the action is dropped. `check` throws if the control is gone. */
  async pass(shown: ShownPage, target: Target, gesture: Gesture, check: () => void): Promise<void> {
    const { element } = target.control;
    const click = this.describe(shown, target, gesture);
    let isApproved = false;
    if (this.holds === "all" || click.reason) {
      isApproved = await new Promise((release) => {
        this.suspended = { work: this.work, release };
        this.hold(new HeldClick(click));
      });
      check();
      if (essenceOf(this.describe(shown, target, gesture)) !== essenceOf(click)) throw changedWhileWaiting();
    }
    this.latest = { element, isApproved };
  }

  /** A script cannot wait for a person, so a question that matters is declined unless its click was approved. */
  allowsConfirm(message: string): boolean {
    if (!this.holds || this.latest?.isApproved || !isConsequentialQuestion(message)) return true;
    if (!this.latest) return false;
    this.flagged.add(this.latest.element);
    this.notes.add({ text: "That control needs a person's approval. To ask for it, press it again." });
    return false;
  }

  private describe(shown: ShownPage, { control }: Target, gesture: Gesture): Click {
    const click = describeClick(shown, control, gesture);
    return !click.reason && this.flagged.has(control.element) ? { ...click, reason: "The page asks for confirmation of it." } : click;
  }
}

function essenceOf({ label, target, form }: Click): string {
  return JSON.stringify([label, target, form]);
}

function changedWhileWaiting(): LecternError {
  return new LecternError("stale_number", "The page changed while the approval was awaited, so nothing was clicked. Read it again.");
}
