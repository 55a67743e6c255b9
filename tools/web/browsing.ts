// The tools that work in a session.
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { ACTIONS } from "../../session/requests/actions.ts";
import type { EngineChoice } from "../../session/driver/engines.ts";
import type { LastingNames, Presentation, TabAction } from "../../session/requests/tab-request.ts";
import { type View, VIEWS } from "../../session/requests/views.ts";
import type { Lease } from "../../session/session-table.ts";
import type { PageAnswer } from "../answers/answers.ts";
import { text } from "../options/validation.ts";
import { control, described, dialog, engine, page, session, view } from "./arguments.ts";
import { answerWith, askedAddress, leaseFor } from "./pages.ts";
import { pictureAfterAction } from "./picturing.ts";
import { secretsRemark, withSecret } from "./secrets.ts";
import { defineTool, type ToolCall } from "./tool.ts";
import type { Value } from "./value.ts";

interface Reading {
  session?: string;
  view?: View;
  page?: number;
  engine?: EngineChoice;
}

export const open = defineTool({
  name: "web.open",
  description:
    "Open a page in a new or given session. Gives Markdown with numbered links [text][1] and fields [kind: label][f1]. " +
    "view: main (default), full (with menus and footers), article, or changes (since the last answer).",
  remarks: ({ chromium }, { mustNameSession }) =>
    `A session keeps cookies and closes when idle; ${mustNameSession ? "give its id as session in every later call" : "with one open, session may be left out"}.` +
    (chromium ? " With engine and no url, the session's page moves to that engine." : ""),
  arguments: { url: z.optional(text), session, view, engine },
  withoutChromium: { url: text, session, view },
  readOnly: true,
  async run(args, call) {
    if (args.url === undefined) return move(call, args);
    const action: TabAction = { kind: "open", url: askedAddress(call, args.url), scripts: "on" };
    if (args.session !== undefined) return inSession(call, args, action);
    const lease = await call.browser.open(call);
    try {
      const answer = await actIn(lease, call, args, action);
      // Nobody would learn the session's id, or close it.
      call.signal.throwIfAborted();
      return answer;
    } catch (error) {
      void call.browser.sessions.close(lease, "The session's first page failed.");
      throw error;
    }
  },
});

export const read = defineTool({
  name: "web.read",
  description: "Read the page as it is now.",
  arguments: {
    session,
    page: described(page.def.innerType, "Part of a long page"),
    view: z.optional(z.enum([...VIEWS, "log"])),
    find: described(text, "Keep only matching sections"),
    field: described(control, "List this field's options"),
    wait_for: described(text, "Wait for this text"),
    window: page,
  },
  readOnly: true,
  run: ({ view: chosen, find, field, wait_for: waitFor, window, ...rest }, call) =>
    chosen === "log"
      ? inSession(call, rest, { kind: "log" })
      : inSession(call, { ...rest, view: chosen }, { kind: "read", find, field, waitFor, window }),
});

export const follow = defineTool({
  name: "web.follow",
  description: "Click a link by its latest number.",
  arguments: { session, link: control, dialog, view },
  readOnly: false,
  run: (args, call) => inSession(call, args, { kind: "follow", link: args.link, dialog: args.dialog }),
});

const value = z.union([z.string(), z.number(), z.boolean(), z.array(z.string()), z.strictObject({ secret: text })]);
const values = z.union(
  [z.array(z.strictObject({ field: control, value })), z.record(z.string(), value)],
  'expected an object by field number, such as {"f1": "text"}, or a list of {field, value}',
);

export const fill = defineTool({
  name: "web.fill",
  description: "Set fields by number, in order, then press a button. A select takes an option's label, a checkbox true or false.",
  remarks: (options, { account }) =>
    [secretsRemark(options, account), options.files && "A file field takes a path in the run's folder."].filter(Boolean).join(" "),
  arguments: {
    session,
    values: z.optional(values),
    submit: described(
      z.union([...control.def.options, z.boolean()], "expected a button's number, or true"),
      "A button's number, or true for Enter",
    ),
    dialog,
    view,
  },
  readOnly: false,
  run({ values: given = [], submit, dialog, ...reading }, call) {
    const list = Array.isArray(given) ? given : Object.entries(given).map(([field, value]) => ({ field, value }));
    const press = submit === false ? undefined : submit;
    if (!list.length && press === undefined)
      throw new LecternError("bad_argument", "web.fill needs values to set, a button as submit, or both.");
    call.lastingArgs.values = list.length > 0 ? list : undefined;
    return inSession(call, reading, {
      kind: "fill",
      values: list.map(({ field, value }) => ({ field, value: withSecret(call, exact(value)) })),
      submit: press,
      dialog,
    });
  },
});

export const act = defineTool({
  name: "web.act",
  description:
    'Use the mouse or keys. target: "f3", a link number, or words on the page. value: keys ("Control+k Enter"), down/up/top/end, or where to drop.',
  remarks: ({ chromium }) => (chromium ? 'In Chromium, "640,360" is a place in the screenshot.' : ""),
  arguments: { session, action: z.enum(ACTIONS), target: z.optional(control), value: z.optional(control), dialog, view },
  readOnly: false,
  run: ({ action, target, value, dialog, ...reading }, call) => inSession(call, reading, { kind: "act", action, target, value, dialog }),
});

export const back = defineTool({
  name: "web.back",
  description: "Go back one page.",
  arguments: { session, view },
  readOnly: true,
  run: (args, call) => inSession(call, args, { kind: "back" }),
});

export const close = defineTool({
  name: "web.close",
  description: "Close a session.",
  arguments: { session },
  readOnly: true,
  async run(args, call) {
    await call.browser.sessions.close(leaseFor(call, args.session), "The session was closed.");
    return { ok: true, text: "The session is closed." };
  },
});

function exact(value: Value): Value {
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new LecternError("bad_argument", "A number that long has been rounded on its way here. Give it as a string.");
}

async function move(call: ToolCall, { session: id, engine: choice, view = "main" }: Reading): Promise<PageAnswer> {
  if (!choice) throw new LecternError("bad_argument", "Bad arguments to web.open: url is missing. Give the address to open.");
  const lease = leaseFor(call, id);
  const as: Presentation = { view, page: 1, partSize: call.partSize, links: "numbered" };
  return answerWith(call, await call.browser.sessions.during(lease, () => lease.session.move(call, choice, as)), lease.id);
}

function inSession(call: ToolCall, reading: Reading, action: TabAction): Promise<PageAnswer> {
  return actIn(leaseFor(call, reading.session), call, reading, action);
}

async function actIn(
  lease: Lease,
  call: ToolCall,
  { view = "main", page = 1, engine: choice }: Reading,
  action: TabAction,
): Promise<PageAnswer> {
  const as: Presentation = { view, page, partSize: call.partSize, links: "numbered" };
  const shown = await call.browser.sessions.during(lease, () => lease.session.send(call, { ...action, as }, choice));
  if (action.kind !== "read" && action.kind !== "log") await pictureAfterAction(call, lease);
  keepNames(call, shown.names);
  return answerWith(call, shown, lease.id);
}

function keepNames({ lastingArgs }: ToolCall, { fields, ...names }: LastingNames): void {
  const given = lastingArgs.values as { value: Value }[] | undefined;
  // A password or a card's number that the agent typed is left for a replay to be given.
  const values = given?.map(({ value }, at) => ({
    field: fields?.[at].name ?? "",
    value: fields?.[at].isPrivate !== false && typeof value !== "object" ? null : value,
  }));
  Object.assign(lastingArgs, names, values && { values });
}
