/// <reference lib="esnext.disposable" preserve="true" />
// The typed face of a session. It makes the same calls as a model does, but throws where they would answer with an error.
import type { Action } from "../../session/requests/actions.ts";
import type { EngineChoice } from "../../session/driver/engines.ts";
import type { View } from "../../session/requests/views.ts";
import { type Answer, orThrow, type PageAnswer } from "../answers/answers.ts";
import type { Value } from "../web/value.ts";

/** A number from the latest answer (`4`, `"4"`, `"f4"`), or a label that matches exactly one control. */
type Control = number | string;

interface ViewOptions {
  view?: View;
}

export interface OpenOptions extends ViewOptions {
  engine?: EngineChoice;
}

interface ReadOptions extends ViewOptions {
  page?: number;
  find?: string;
  field?: Control;
  waitFor?: string;
  window?: number;
}

interface ActionOptions extends ViewOptions {
  /** The answer to a `confirm()` that the action brings up, or the text for a `prompt()`. */
  dialog?: boolean | string;
}

interface FillOptions extends ActionOptions {
  /** A button, or true for Enter in the last field set. */
  submit?: Control | true;
}

interface ActOptions extends ActionOptions {
  /** A field (`"f3"`), a link (the number `3`), a label, or words that stand in one place on the page. */
  target?: Control;
  /** The keys to press, the way to scroll, where to drop, or the keys to hold down for a click. */
  value?: Control;
}

export interface WebSession extends AsyncDisposable {
  readonly id: string;
  /** The latest answer. */
  readonly page: PageAnswer;
  open(url: string, options?: OpenOptions): Promise<PageAnswer>;
  /** Shows the same page in another engine, with the same cookies and storage. */
  move(engine: EngineChoice, options?: ViewOptions): Promise<PageAnswer>;
  read(options?: ReadOptions): Promise<PageAnswer>;
  follow(link: Control, options?: ActionOptions): Promise<PageAnswer>;
  fill(values: Record<string, Value> | { field: Control; value: Value }[], options?: FillOptions): Promise<PageAnswer>;
  press(button: Control, options?: ActionOptions): Promise<PageAnswer>;
  act(action: Action, options?: ActOptions): Promise<PageAnswer>;
  back(options?: ViewOptions): Promise<PageAnswer>;
  /** Does nothing if the session has closed already. */
  close(): Promise<void>;
}

export function sessionFrom(first: PageAnswer, call: (tool: string, args: object) => Promise<Answer>): WebSession {
  const id = first.session!;
  let page = first;
  const act = async (tool: string, args: object | undefined) =>
    (page = orThrow((await call(tool, { ...args, session: id })) as PageAnswer));
  const close = async () => void (await call("web.close", { session: id }));
  return {
    id,
    get page() {
      return page;
    },
    open: (url, options) => act("web.open", { url, ...options }),
    move: (engine, options) => act("web.open", { engine, ...options }),
    read: ({ waitFor, ...options } = {}) => act("web.read", { ...options, wait_for: waitFor }),
    follow: (link, options) => act("web.follow", { link, ...options }),
    fill: (values, options) => act("web.fill", { values, ...options }),
    press: (submit, options) => act("web.fill", { submit, ...options }),
    act: (action, options) => act("web.act", { action, ...options }),
    back: (options) => act("web.back", options),
    close,
    [Symbol.asyncDispose]: close,
  };
}
