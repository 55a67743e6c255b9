// Turns a line typed at `lectern browse` into a call.
import { ACTIONS } from "../../session/requests/actions.ts";
import { VIEWS } from "../../session/requests/views.ts";
import type { PageAnswer } from "../answers/answers.ts";
import type { Value } from "../web/value.ts";
import { columns } from "./help.ts";

export interface BrowseState {
  view: string;
  /** Enter is pressed in the last field set. */
  lastValues: { field: string; value: Value }[];
}

interface TypedCall {
  tool: string;
  args: object;
}

type Ask = (label: string, hidden: boolean) => Promise<string | undefined>;

export const BROWSE_HELP = columns([
  ["3", "Follow link 3"],
  ["f2 some text", "Set field 2; a checkbox takes on or off"],
  ["f2", "Press a button, flip a checkbox, list a select's options, or type a password unseen"],
  ["secret f2 name", "Fill field 2 with a configured secret"],
  ["enter", "Press Enter in the last field set"],
  ["click words", "Click on words, a link or a field; also double_click, right_click and hover"],
  ["press Tab Enter", "Press keys; add in f2, or in words, to move the focus first"],
  ["scroll end", "Scroll down, up, left, right, to the top or to the end; add in words for a box"],
  ["drag a to b", "Drag one thing onto another"],
  ["dialog yes f2", "Do a command, and answer its dialog: yes, no, or a text in quotes"],
  ["more", "Show the next part"],
  ["read", "Show the page as it is now"],
  ["find words", "Show the sections that match"],
  ["view full", "Change the view: main, full, article or changes"],
  ["open url", "Go to an address"],
  ["back", "Go back; also forward and reload"],
  ["window 2", "Turn to another window"],
  ["quit", "Leave"],
]);

/** Gives nothing for a line that is no command. */
export async function callFor(line: string, page: PageAnswer, state: BrowseState, ask: Ask): Promise<TypedCall | undefined> {
  const [, first, rest] = /^(\S+)\s*(.*)$/s.exec(line)!;
  const word = first.toLowerCase();
  if (/^\d+$/.test(word)) return { tool: "web.follow", args: { link: Number(word) } };
  if (/^f\d+$/.test(word)) return fieldCall(word, rest, page, state, ask);
  switch (word) {
    case "secret":
      const [field, secret] = rest.split(/\s+/);
      return setting(field, { secret }, state);
    case "enter":
      return { tool: "web.fill", args: { values: state.lastValues, submit: true } };
    case "dialog":
      return answering(rest, (command) => callFor(command, page, state, ask));
    case "more":
      return { tool: "web.read", args: { page: page.page + 1 } };
    case "read":
      return { tool: "web.read", args: {} };
    case "find":
      return { tool: "web.read", args: { find: rest } };
    case "view":
      if (!VIEWS.some((view) => view === rest)) return undefined;
      state.view = rest;
      return { tool: "web.read", args: {} };
    case "window":
      return { tool: "web.read", args: { window: Number(rest) } };
    case "open":
      return { tool: "web.open", args: { url: rest } };
    case "back":
      return { tool: "web.back", args: {} };
    default:
      return ACTIONS.some((action) => action === word) ? { tool: "web.act", args: { action: word, ...operandsOf(word, rest) } } : undefined;
  }
}

function operandsOf(action: string, line: string): object {
  const named = (text: string | undefined) => (text && /^\d+$/.test(text) ? Number(text) : text || undefined);
  if (action === "press" || action === "scroll") {
    const [, value, target] = /^(.*?)(?:(?:^|\s+)in\s+(.+))?$/s.exec(line)!;
    return { target: named(target), value: value || undefined };
  }
  const [, target = line, value] = (action === "drag" && /^(".+?"|.+?)\s+to\s+(.+)$/s.exec(line)) || [];
  return { target: named(target), value: named(value) };
}

async function answering(line: string, callOf: (command: string) => Promise<TypedCall | undefined>): Promise<TypedCall | undefined> {
  const [, word, text, command] = /^(?:(yes|no)|"([^"]*)")\s+(.+)$/s.exec(line) ?? [];
  const call = command ? await callOf(command) : undefined;
  return call && { ...call, args: { ...call.args, dialog: text ?? word === "yes" } };
}

async function fieldCall(field: string, typed: string, page: PageAnswer, state: BrowseState, ask: Ask): Promise<TypedCall> {
  const shown = new RegExp(String.raw`(?<!\\)\[(\w+)((?:\\.|[^[\]\\])*)\]\[${field}\]`).exec(page.markdown);
  const [, kind = "button", label = ""] = shown ?? [];
  if (kind === "checkbox" || kind === "radio") {
    return setting(field, typed ? !/^(off|no|false|0)$/i.test(typed) : kind === "radio" || !/ = on( \(.*\))?$/.test(label), state);
  }
  if (typed) return setting(field, typed, state);
  if (kind === "button") return { tool: "web.fill", args: { submit: field } };
  if (kind === "select") return { tool: "web.read", args: { field } };
  return setting(field, (await ask(`${field}: `, kind === "password")) ?? "", state);
}

function setting(field: string, value: Value, state: BrowseState): TypedCall {
  state.lastValues = [{ field, value }];
  return { tool: "web.fill", args: { values: state.lastValues } };
}
