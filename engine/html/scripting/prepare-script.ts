// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isShadowRoot } from "../../dom/node-types.ts";
import { childText } from "../../dom/tree.ts";
import { decodeText, mimeTypeOf } from "../../encoding/decode.ts";
import { unusable } from "../../fetch/unusable.ts";
import { REQUEST_HOLD_MS } from "../../../base/request-holds.ts";
import { corsFields } from "../../fetch/resource-loader.ts";
import { headerValue, isOk, type WholeResponse } from "../../net/messages.ts";
import { type Credentials, nonceOf } from "../../security/enforcer.ts";
import { reportBlockedScript } from "../../security/violations.ts";
import { reportingExceptions } from "../../webidl/guest-value.ts";
import { originOf } from "../origin.ts";
import type { Window } from "../window/window.ts";
import type { ClassicScript } from "./agent.ts";
import { scriptsOf, type PendingScript } from "./document-scripts.ts";
import { isStorable } from "./storable.ts";
import { rewriteImports } from "./rewrite-imports.ts";
import { scriptTypeOf } from "./script-type.ts";

export interface ScriptElement extends Element {
  hasStarted: boolean;
  isParserInserted: boolean;
  forcesAsync: boolean;
  startLine: number | undefined;
}

/** Runs what was loaded. Null if it could not be. */
type Runner = (() => void) | null;

/** Runs the script, or starts to fetch it. Gives it back if the parser must wait for it. */
export function prepareScript(element: ScriptElement): PendingScript | null {
  const fromParser = element.isParserInserted;
  const src = element.attr("src");
  const type = scriptTypeOf(element.attr("type"), element.attr("language"));
  if (element.hasStarted) return null;
  element.isParserInserted = false;
  if (fromParser && !element.hasAttr("async")) element.forcesAsync = true;
  if (!type || !element.isConnected || (src === null && !childText(element))) return null;
  element.isParserInserted = fromParser;
  element.forcesAsync &&= !fromParser;
  element.hasStarted = true;

  const window = element.nodeDocument.defaultView;
  if (!window || (type === "classic" && element.hasAttr("nomodule"))) return null;
  if (!window.scriptingEnabled) return reportSandboxedScript(window);
  if (src === null && !window.enforcer.allowsInline("script-src-elem", childText(element), element, credentialsOf(element)))
    return reportBlockedScript(window);
  const url = src ? window.document.parseUrl(src)?.href : undefined;
  if (src !== null && (!url || type === "importmap")) window.queueTask(() => fireEvent(element, "error"));
  else if (type === "importmap") reportingExceptions(window, () => window.modules.importMap.merge(childText(element), window.baseUrl));
  else if (type === "module") return schedule(element, pending(element, window, loadModule(element, window, url)), true);
  else if (url) return schedule(element, pending(element, window, loadClassic(element, window, url)), false);
  else return runInline(element, window);
  return null;
}

function credentialsOf(element: ScriptElement): Credentials {
  const { isParserInserted } = element;
  return { nonce: nonceOf(element), integrity: element.attr("integrity") ?? undefined, isParserInserted };
}

/** A frame's sandbox is its page's choice, but a page that is itself sandboxed looks like any other. */
function reportSandboxedScript(window: Window): null {
  if (window.traversable.scripting && !window.navigable.parent) window.report({ kind: "scripts-sandboxed" });
  return null;
}

function runInline(element: ScriptElement, window: Window): PendingScript | null {
  const script = { source: rewriteImports(childText(element), window.baseUrl), url: window.ownUrl, line: element.startLine };
  const execute = (): void => runClassic(element, window, script);
  if (element.isParserInserted && window.loadState.blocksScripts) return { isReady: true, onReady: null, execute };
  execute();
  return null;
}

function schedule(element: ScriptElement, script: PendingScript, isModule: boolean): PendingScript | null {
  const scripts = scriptsOf(element.nodeDocument);
  if (element.hasAttr("async") || element.forcesAsync) script.onReady = script.execute;
  else if (!element.isParserInserted) scripts.runInOrder(script);
  else if (isModule || element.hasAttr("defer")) scripts.deferred.push(script);
  else return script;
  return null;
}

// https://html.spec.whatwg.org/multipage/scripting.html#execute-the-script-element
function pending(element: ScriptElement, window: Window, loading: Promise<Runner>): PendingScript {
  const { document } = window;
  const isExternal = element.hasAttr("src");
  const endDelay = window.delayLoadEvent();
  let run: Runner = null;

  function execute(): void {
    if (element.nodeDocument !== document) return;
    const scripts = scriptsOf(document);
    scripts.externalDepth++;
    run?.();
    scripts.externalDepth--;
    if (!run || isExternal) fireEvent(element, run ? "load" : "error");
    run = null;
  }

  const script: PendingScript = { isReady: false, onReady: null, execute };
  function markReady(runner: Runner): void {
    window.queueTask(() => {
      run = runner;
      script.isReady = true;
      script.onReady?.();
      endDelay();
    });
  }
  loading.then(markReady, (error: unknown) => markReady(() => window.reportException(error)));
  return script;
}

async function loadClassic(element: ScriptElement, window: Window, url: string): Promise<Runner> {
  // An async script from elsewhere is a widget more often than the page itself, and its server may never answer.
  const isAside = (element.hasAttr("async") || element.forcesAsync) && originOf(url) !== window.securityOrigin;
  const fields = { destination: "script", ...corsFields(element.attr("crossorigin")), vouching: credentialsOf(element) } as const;
  const response = await window.loader.load(url, fields, isAside ? REQUEST_HOLD_MS : Infinity);
  const script = response && classicScriptFrom(response, element.attr("charset") ?? window.document.characterSet);
  if (response && !script) window.loader.failed(unusable(response), { url, destination: "script" });
  return script && (() => runClassic(element, window, script));
}

/** Null unless the response is a success of a type that may run. */
export function classicScriptFrom(response: WholeResponse, fallbackEncoding: string): ClassicScript | null {
  const type = mimeTypeOf(response);
  const isStrict = /nosniff/i.test(headerValue(response.headers, "x-content-type-options") ?? "");
  if (!isOk(response) || (isStrict && !type?.isJavaScript()) || /^(?:audio|image|video)\/|^text\/csv$/.test(type?.essence ?? ""))
    return null;
  return {
    source: rewriteImports(decodeText(response, false, fallbackEncoding).text, response.url),
    url: response.url,
    isMuted: response.type === "opaque",
    isStorable: isStorable(response),
  };
}

function runClassic(element: ScriptElement, window: Window, script: ClassicScript): void {
  const scripts = scriptsOf(window.document);
  const outer = scripts.current;
  scripts.current = isShadowRoot(element.treeRoot) ? null : element;
  window.agent.runScript(window, script);
  scripts.current = outer;
}

async function loadModule(element: ScriptElement, window: Window, url: string | undefined): Promise<Runner> {
  const key = url ?? window.modules.addInline(childText(element), window.baseUrl);
  try {
    await window.modules.fetchGraph(key, { ...corsFields(element.attr("crossorigin"), true), vouching: credentialsOf(element) });
  } catch (error) {
    window.page.embedder.diagnose({ kind: "error", message: String(error), place: key, stack: "" });
    return null;
  }
  return () => window.agent.runModule(window, key);
}
