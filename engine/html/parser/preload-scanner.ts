// https://html.spec.whatwg.org/multipage/parsing.html#speculative-html-parsing
import { corsFields } from "../../fetch/resource-loader.ts";
import { withPolicies } from "../../security/policy-container.ts";
import { isHttp } from "../../url/href.ts";
import { scriptTypeOf } from "../scripting/script-type.ts";
import type { Window } from "../window/window.ts";

const OPENING = /<!--|<(script|link|base|meta|noscript|template|textarea)(\s[^<>]*)?>/gi;
const CLOSINGS = new Map(["script", "noscript", "template", "textarea"].map((name) => [name, new RegExp(`</${name}`, "gi")]));
const COMMENT_CLOSING = /-->/g;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const MAY_LOAD = /^<base|^<meta[^]*content-security-policy|^<script[^]*src|stylesheet|modulepreload/i;
const MAX_PRELOADS = 200;

/** Starts on the scripts and sheets that stand behind a blocking script. A wrong guess costs one request. */
export function preloadResources(window: Window, html: string): void {
  if (!window.scriptingEnabled) return;
  let base: string | undefined;
  let count = 0;
  let policies = window.enforcer.container;
  for (const [name, attributes] of tagsIn(html)) {
    if (name === "meta" && attributes.get("http-equiv")?.toLowerCase() === "content-security-policy")
      policies = withPolicies(policies, attributes.get("content") ?? null, "meta");
    const url = URL.parse(attributes.get(name === "script" ? "src" : "href") || "about:blank", base ?? window.baseUrl)?.href;
    if (!url || !isHttp(url)) continue;
    const type = name === "script" ? scriptTypeOf(attributes.get("type") ?? null, null) : null;
    const relation = name === "link" ? attributes.get("rel")?.toLowerCase() : null;
    const isModule = type === "module" || relation === "modulepreload";
    const vouching = { nonce: attributes.get("nonce"), integrity: attributes.get("integrity"), isParserInserted: true };
    const fields = { ...corsFields(attributes.get("crossorigin") ?? null, isModule), vouching };
    // A base that the policy may forbid would send the guesses, and a script's nonce would let them go, to an injected host.
    if (name === "base" && policies.policies.some((policy) => policy.sourcesFor("base-uri")?.allowsUrl(new URL(url)) === false)) return;
    if (name === "base") base ??= url;
    else if (isModule || (type === "classic" && !attributes.has("nomodule")))
      window.loader.preload(url, { destination: "script", ...fields }, policies);
    else if (relation === "stylesheet" && !attributes.has("media"))
      window.loader.preload(url, { destination: "style", ...fields }, policies);
    else continue;
    if (++count === MAX_PRELOADS) return;
  }
}

function* tagsIn(html: string): Generator<[name: string, attributes: Map<string, string>]> {
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(html); match; match = opening.exec(html)) {
    const name = match[1]?.toLowerCase();
    if (MAY_LOAD.test(match[0])) yield [name, attributesIn(match[2] ?? "")];
    if (name === "link" || name === "base" || name === "meta") continue;
    const closing = CLOSINGS.get(name) ?? COMMENT_CLOSING;
    closing.lastIndex = opening.lastIndex;
    if (!closing.test(html)) return;
    opening.lastIndex = closing.lastIndex;
  }
}

function attributesIn(text: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (let match; (match = ATTRIBUTE.exec(text));) {
    attributes.set(
      match[1].toLowerCase(),
      (match[2] ?? match[3] ?? match[4] ?? "").replace(/&#(?:39|x27);/g, "'").replaceAll("&amp;", "&"),
    );
  }
  return attributes;
}
