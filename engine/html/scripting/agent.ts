import type { GuestValue } from "../../webidl/guest-value.ts";
import type { PlatformObject } from "../../webidl/platform-object.ts";
import type { GlobalScope } from "./global-scope.ts";

export interface ClassicScript {
  source: string;
  /** Names the script in errors. */
  url: string;
  /** Where an inline script starts in its document, from 1. */
  line?: number;
  /** It came from another origin without CORS, so the page is not told what its errors say. */
  isMuted?: boolean;
  /** It came from a server that lets it be stored. */
  isStorable?: boolean;
}

/**
 * Runs the scripts of one origin in a page. It starts on first use.
 * The methods that run code throw a GuestError when the code throws.
 * https://html.spec.whatwg.org/multipage/webappapis.html#integration-with-the-javascript-agent-formalism
 */
export interface Agent {
  readonly isRunning: boolean;
  /** Reports what the script throws, and gives its completion value. */
  runScript(scope: GlobalScope, script: ClassicScript): unknown;
  runScriptOrThrow(scope: GlobalScope, script: ClassicScript): void;
  /** Evaluates a module whose graph has been fetched, and reports what it throws. */
  runModule(scope: GlobalScope, key: string): void;
  /** As `import()`, for a module whose graph has been fetched. Gives the page's promise. */
  importModule(scope: GlobalScope, key: string): GuestValue;
  /** Compiles an event handler attribute, with `objects` in scope, the innermost last. */
  compileHandler(scope: GlobalScope, name: string, parameters: string, body: string, objects: PlatformObject[]): GuestValue;
  /** Calls a function that `script/guest/helpers.ts` exports. */
  callHelper(scope: GlobalScope, name: string, ...args: unknown[]): unknown;
  enqueueMicrotask(scope: GlobalScope, task: () => void): void;
  /** Runs microtasks, unless a script is on the stack. */
  checkpoint(): void;
  /** Tells the agent that no script will run in a scope again. */
  release(scope: GlobalScope): void;
  stop(): void;
}
