// Writes a run's steps as a workflow.
import { stringify } from "yaml";
import { LecternError } from "../../base/errors.ts";
import { withoutCredentials } from "../../engine/net/sites.ts";
import type { Mask } from "../../session/secrets/mask.ts";
import { isRecord } from "../options/validation.ts";
import type { Service } from "../service/service.ts";
import type { TakenStep } from "../service/steps.ts";

/** A password or a card's number that an agent typed is not kept, and stands as null. */
type Entry = { field: string; value: unknown };

const MAX_NAME_CHARS = 30;
const NAMES_CONTROL = ["link", "submit", "target"];

export function workflowOf(service: Service, run: string | undefined, account: string): string {
  const taken = service.stepsOf(run, account);
  if (!taken) throw new LecternError("limit", "The run has too many steps to keep. Do the errand again, in a run of its own.");
  // The run's end closes its sessions, and the last step's result is what a replay prints.
  const steps = taken.slice(0, taken.findLastIndex(({ tool }) => tool !== "web.close") + 1);
  if (steps.length === 0) throw new LecternError("bad_argument", "The run has no steps to save. Save it before it ends.");
  const writer = new Writer(service.resources.mask);
  const written = steps.map((step, at) => writer.step(step, at + 1));
  return stringify({ version: 1, inputs: writer.inputs, steps: written }, { lineWidth: 0, version: "1.1", nullStr: "" });
}

class Writer {
  /** What was typed, as defaults. One with no default must be given. */
  readonly inputs: Record<string, unknown> = {};
  readonly #mask: Mask;
  /** The key of the step that opened each session. */
  readonly #openers = new Map<string, string>();

  constructor(mask: Mask) {
    this.#mask = mask;
  }

  step({ tool, args: { session: named, ...args }, session }: TakenStep, number: number) {
    const key = `${tool.slice("web.".length)}-${number}`;
    const opener = session && this.#openers.get(session);
    if (session && !opener && (tool !== "web.open" || named !== undefined)) {
      throw new LecternError("bad_argument", "The run used a session that another run opened, so its steps are not the whole errand.");
    }
    if (session && !opener) this.#openers.set(session, key);
    const given = Object.entries(args).flatMap(([name, value]) => (value === undefined ? [] : [[name, this.#argument(name, value)]]));
    return { key, kind: "tool", tool, with: { ...(opener && { session: `{{ steps.${opener}.session }}` }), ...Object.fromEntries(given) } };
  }

  #argument(name: string, value: unknown): unknown {
    if (name === "values")
      return (value as Entry[]).map(({ field, value: typed }) => ({ field: this.#control(field), value: this.#typed(field, typed) }));
    if (typeof value !== "string") return this.#literal(value);
    if (name === "url") return this.#input(name, URL.parse(value)?.password ? withoutCredentials(value) : value);
    if (name === "query" || name === "dialog") return this.#input(name, value);
    return NAMES_CONTROL.includes(name) ? this.#control(value) : this.#literal(value);
  }

  #typed(label: string, value: unknown): unknown {
    return typeof value === "boolean" || isRecord(value) ? value : this.#input(label, value);
  }

  /** A control that is named after what was typed, as a suggestion or a new row is, follows that input. */
  #control(label: string): unknown {
    for (const [name, value] of label.includes("{{") ? [] : Object.entries(this.inputs)) {
      if (typeof value !== "string" || value === "") continue;
      if (label === value) return `'{{ inputs.${name} }}'`;
      const tail = [` (${value})`, ` (in ${value})`].find((each) => label.endsWith(each));
      if (tail) return `${label.slice(0, -value.length - 1)}{{ inputs.${name} }})`;
    }
    return this.#literal(label);
  }

  /** An input's value is never read as a reference, so a page's own braces go into one. */
  #literal(value: unknown): unknown {
    const text = JSON.stringify(value);
    return /\{\{/.test(text) || this.#mask.text(text) !== text ? this.#input("text", value) : value;
  }

  #input(label: string, value: unknown): string {
    const stem =
      label
        .toLowerCase()
        .normalize("NFKD")
        .replace(/\p{M}|\s*\(.*\)$/gu, "")
        .match(/[a-z\d]+/g)
        ?.join("-")
        .slice(0, MAX_NAME_CHARS) ?? "value";
    let name = /^\d+$/.test(stem) ? `value-${stem}` : stem;
    for (let count = 2; Object.hasOwn(this.inputs, name); count++) name = `${stem}-${count}`;
    const text = JSON.stringify(value);
    this.inputs[name] = this.#mask.text(text) === text ? value : null;
    return `{{ inputs.${name} }}`;
  }
}
