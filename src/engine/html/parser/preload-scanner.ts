// https://html.spec.whatwg.org/multipage/parsing.html#speculative-html-parsing
import { corsFields } from "../../fetch/resource-loader.ts";
import { isHttp } from "../../url/href.ts";
import { scriptTypeOf } from "../scripting/script-type.ts";
import type { Window } from "../window/window.ts";

const OPENING = /<!--|<(script|link|base|noscript|template|textarea)(\s[^<>]*)?>/gi;
const CLOSINGS = new Map(["script", "noscript", "template", "textarea"].map((name) => [name, new RegExp(`</${name}`, "gi")]));
const COMMENT_CLOSING = /-->/g;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const MAY_LOAD = /^<base|^<script[^]*src|stylesheet|modulepreload/i;
const MAX_PRELOADS = 200;

/** Starts on the scripts and sheets that stand behind a blocking script. A wrong guess costs one request. */
export function preloadResources(window: Window, html: string): void {
  if (!window.scriptingEnabled) return;
  let base: string | undefined;
  let count = 0;
  for (const [name, attributes] of tagsIn(html)) {
    const url = URL.parse(attributes.get(name === "script" ? "src" : "href") || "about:blank", base ?? window.baseUrl)?.href;
    if (!url || !isHttp(url)) continue;
    const type = name === "script" ? scriptTypeOf(attributes.get("type") ?? null, null) : null;
    const relation = name === "link" ? attributes.get("rel")?.toLowerCase() : null;
    const isModule = type === "module" || relation === "modulepreload";
    const fields = corsFields(attributes.get("crossorigin") ?? null, isModule);
    if (name === "base") base ??= url;
    else if (isModule || (type === "classic" && !attributes.has("nomodule")))
      window.loader.preload(url, { destination: "script", ...fields });
    else if (relation === "stylesheet" && !attributes.has("media")) window.loader.preload(url, { destination: "style", ...fields });
    else continue;
    if (++count === MAX_PRELOADS) return;
  }
}

function* tagsIn(html: string): Generator<[name: string, attributes: Map<string, string>]> {
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const name = match[1]?.toLowerCase();
    if (MAY_LOAD.test(match[0])) yield [name, attributesIn(match[2] ?? "")];
    if (name === "link" || name === "base") continue;
    const closing = CLOSINGS.get(name) ?? COMMENT_CLOSING;
    closing.lastIndex = opening.lastIndex;
    if (!closing.test(html)) return;
    opening.lastIndex = closing.lastIndex;
  }
}

function attributesIn(text: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (let match; (match = ATTRIBUTE.exec(text));) {
    attributes.set(match[1].toLowerCase(), (match[2] ?? match[3] ?? match[4] ?? "").replaceAll("&amp;", "&"));
  }
  return attributes;
}
