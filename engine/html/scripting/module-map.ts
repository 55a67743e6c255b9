// https://html.spec.whatwg.org/multipage/webappapis.html#fetching-scripts
import { decodeText, mimeTypeOf } from "../../encoding/decode.ts";
import { unusable } from "../../fetch/unusable.ts";
import type { LoadOptions } from "../../fetch/resource-loader.ts";
import { isOk, type NetRequest, type NetResponseHead, type WholeResponse } from "../../net/messages.ts";
import type { Directive } from "../../security/policy.ts";
import { withoutFragment } from "../../url/href.ts";
import type { GlobalScope } from "./global-scope.ts";
import { ImportMap } from "./import-map.ts";
import { rewriteImports, type ModuleType } from "./rewrite-imports.ts";
import { isStorable } from "./storable.ts";

interface ModuleScript {
  /** With its imports rewritten to keys. */
  source: string;
  dependencies: string[];
  response?: NetResponseHead;
}

const MODULE_REQUEST: Partial<NetRequest> = { destination: "script", mode: "cors", credentials: "same-origin" };
const DIRECTIVES: Partial<Record<ModuleType, Directive>> = { json: "connect-src", css: "style-src-elem" };

/** A scope's modules. A module's key is its address, with a space and its type after it unless it is JavaScript. */
export class ModuleMap {
  readonly importMap = new ImportMap();
  private readonly scope: GlobalScope;
  private readonly fetches = new Map<string, Promise<ModuleScript>>();
  private readonly scripts = new Map<string, ModuleScript>();
  private inlineCount = 0;

  constructor(scope: GlobalScope) {
    this.scope = scope;
  }

  keyOf(specifier: string, baseUrl: string, type: ModuleType): string {
    const url = this.importMap.resolve(specifier, baseUrl);
    return type === "javascript" ? url : `${url} ${type}`;
  }

  /** Gives the key of a module that stands in the document. Throws a TypeError if it names what cannot be resolved. */
  addInline(source: string, baseUrl: string): string {
    const key = `${withoutFragment(this.scope.ownUrl)}#module-${++this.inlineCount}`;
    this.scripts.set(key, this.prepare(source, baseUrl));
    return key;
  }

  /** Fetches a module and all that it imports, in parallel. Without `options`, as `import()` does. Rejects with a TypeError. */
  async fetchGraph(key: string, options = this.importOptions, visited = new Set<string>()): Promise<void> {
    if (visited.has(key)) return;
    visited.add(key);
    const { dependencies } = this.scripts.get(key) ?? (await this.fetchOne(key, options));
    const inherited = { ...options, vouching: { ...options.vouching, integrity: undefined } };
    await Promise.all(dependencies.map((dependency) => this.fetchGraph(dependency, inherited, visited)));
  }

  /** Of a module that was fetched. */
  responseOf(key: string): NetResponseHead {
    return this.scripts.get(key)!.response!;
  }

  /** A JSON or CSS module is data, and is never stored. */
  isStorable(key: string): boolean {
    const response = this.scripts.get(key)?.response;
    return Boolean(response && mimeTypeOf(response)?.isJavaScript() && isStorable(response));
  }

  has(key: string): boolean {
    return this.scripts.has(key);
  }

  /** For the compiler. It blocks to fetch only for an `import()` that escaped rewriting, as one inside `eval` does. */
  sourceOf(key: string): string {
    const load = (): WholeResponse | null => this.scope.loader.loadSync(...this.requestFor(key, this.importOptions));
    return (this.scripts.get(key) ?? this.fromResponse(key, load())).source;
  }

  private get importOptions(): LoadOptions {
    return { vouching: { nonce: this.scope.enforcer.scriptNonce } };
  }

  private requestFor(key: string, options: LoadOptions): [url: string, options: LoadOptions] {
    const [url, type] = splitKey(key);
    const integrity = options.vouching?.integrity ?? this.importMap.integrityOf(url);
    return [url, { ...MODULE_REQUEST, ...options, vouching: { ...options.vouching, integrity, directive: DIRECTIVES[type] } }];
  }

  private fetchOne(key: string, options: LoadOptions): Promise<ModuleScript> {
    if (!this.fetches.has(key)) {
      const loading = this.scope.loader.load(...this.requestFor(key, options));
      this.fetches.set(
        key,
        loading.then((response) => this.fromResponse(key, response)),
      );
    }
    return this.fetches.get(key)!;
  }

  private fromResponse(key: string, response: WholeResponse | null): ModuleScript {
    const [url, type] = splitKey(key);
    const mimeType = response && isOk(response) ? mimeTypeOf(response) : null;
    const fits = type === "javascript" ? mimeType?.isJavaScript() : mimeType?.essence.endsWith(type);
    if (response && !fits) this.scope.loader.failed(unusable(response), { url, destination: "script" });
    if (!response || !fits) throw new TypeError(`Failed to fetch dynamically imported module: ${url}`);
    const { bytes, ...head } = response;
    const { text } = decodeText({ headers: [], bytes }, false, "UTF-8");
    const script = type === "javascript" ? this.prepare(text, response.url) : { source: syntheticSource(type, text), dependencies: [] };
    this.scripts.set(key, { ...script, response: head });
    return script;
  }

  private prepare(text: string, baseUrl: string): ModuleScript {
    const dependencies: string[] = [];
    const source = rewriteImports(text, baseUrl, (specifier, type) => {
      dependencies.push(this.keyOf(specifier, baseUrl, type));
      return dependencies.at(-1)!;
    });
    return { source, dependencies };
  }
}

function splitKey(key: string): [url: string, type: ModuleType] {
  const type = key.match(/ (json|css)$/)?.[1] as ModuleType | undefined;
  return type ? [key.slice(0, -type.length - 1), type] : [key, "javascript"];
}

function syntheticSource(type: "json" | "css", text: string): string {
  const literal = JSON.stringify(text);
  if (type === "json") return `export default JSON.parse(${literal});`;
  return `const sheet = new CSSStyleSheet(); sheet.replaceSync(${literal}); export default sheet;`;
}
