import { describeError } from "../html/scripting/report-exception.ts";
import { currentScope } from "../webidl/current.ts";
import { GuestValue } from "../webidl/guest-value.ts";

const MAX_MESSAGE_LENGTH = 2000;

function describe(value: unknown): string {
  return describeInFull(value).slice(0, MAX_MESSAGE_LENGTH);
}

function describeInFull(value: unknown): string {
  if (!(value instanceof GuestValue)) return typeof value === "object" && value ? describeError(value).message : String(value);
  return String(value.scope.agent.callHelper(value.scope, "preview", value));
}

// https://console.spec.whatwg.org/#formatter
function format([first, ...rest]: unknown[]): string {
  const substitute = (specifier: string): string =>
    rest.length === 0 ? specifier : specifier === "%c" ? (rest.shift(), "") : describe(rest.shift());
  const start = typeof first === "string" ? describe(first).replace(/%[sdifoOc]/g, substitute) : describe(first);
  return [start, ...rest.map(describe)].join(" ").slice(0, MAX_MESSAGE_LENGTH);
}

function logger(level: string): (...data: unknown[]) => void {
  return (...data) => currentScope().page.embedder.diagnose({ kind: "console", level, message: data.length ? format(data) : "" });
}

/** Groups, counters and timers shape a console's display, and Lectern has only a log. */
function ignore(): void {}

// https://console.spec.whatwg.org/#console-namespace
export class Console {
  static readonly log = logger("log");
  static readonly info = logger("info");
  static readonly debug = logger("debug");
  static readonly warn = logger("warn");
  static readonly error = logger("error");
  static readonly trace = logger("trace");
  static readonly dir = logger("log");
  static readonly dirxml = logger("log");
  static readonly table = logger("log");
  static readonly group = logger("log");
  static readonly groupCollapsed = logger("log");
  static readonly groupEnd = ignore;
  static readonly clear = ignore;
  static readonly count = ignore;
  static readonly countReset = ignore;
  static readonly time = ignore;
  static readonly timeLog = ignore;
  static readonly timeEnd = ignore;
  static readonly timeStamp = ignore;
  static readonly profile = ignore;
  static readonly profileEnd = ignore;

  static assert(condition: boolean, ...data: unknown[]): void {
    if (!condition) Console.error("Assertion failed:", ...data);
  }
}
