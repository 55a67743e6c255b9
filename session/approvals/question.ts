// The words in which a person is asked. The page's own are quoted on one line each, so that they cannot pass for ours.
import { cutShort } from "../../base/notes.ts";
import type { ApprovalSubject, Click } from "./types.ts";

const MAX_FIELDS_SHOWN = 20;
const VERBS: Record<Click["control"], string> = {
  link: "follow",
  button: "press",
  checkbox: "tick",
  enter: "press Enter in",
  key: "press the key",
  drop: "drag and drop",
};

export function questionFor(subject: ApprovalSubject): string {
  if (subject.kind === "site") return `Allow the agent to visit a new site?\n${subject.url}`;
  const { control, label, url, target, form, reason } = subject;
  const fields = form?.fields ?? [];
  const lines = [
    `Allow the agent to ${VERBS[control]} ${quoted(label)}?`,
    reason,
    `Page: ${url}`,
    target && `${form ? "Sends to" : "Leads to"}: ${target}`,
    ...fields.slice(0, MAX_FIELDS_SHOWN).map((field) => `  ${quoted(field.label)} = ${quoted(field.value)}`),
    fields.length > MAX_FIELDS_SHOWN && `  and ${fields.length - MAX_FIELDS_SHOWN} more fields`,
  ];
  return lines.filter(Boolean).join("\n");
}

function quoted(words: string): string {
  return JSON.stringify(cutShort(words));
}
