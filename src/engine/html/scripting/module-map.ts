// https://html.spec.whatwg.org/multipage/webappapis.html#fetching-scripts
import { decodeText, mimeTypeOf } from "../../encoding/decode.ts";
import { isOk, type NetRequest, type WholeResponse } from "../../net/messages.ts";
import { withoutFragment } from "../../url/href.ts";
import type { GlobalScope } from "./global-scope.ts";
import { ImportMap } from "./import-map.ts";
import { rewriteImports, type ModuleType } from "./rewrite-imports.ts";

interface ModuleScript {
  /** With its imports rewritten to keys. */
  source: string;
  dependencies: string[];
}

const MODULE_REQUEST: Partial<NetRequest> = { destination: "script", mode: "cors", credentials: "same-origin" };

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

  /** Fetches a module and all that it imports, in parallel. Rejects with a TypeError. */
  async fetchGraph(key: string, credentials = MODULE_REQUEST.credentials, visited = new Set<string>()): Promise<void> {
    if (visited.has(key)) return;
    visited.add(key);
    const { dependencies } = this.scripts.get(key) ?? (await this.fetchOne(key, credentials));
    await Promise.all(dependencies.map((dependency) => this.fetchGraph(dependency, credentials, visited)));
  }

  has(key: string): boolean {
    return this.scripts.has(key);
  }

  /** For the compiler. It blocks to fetch only for an `import()` that escaped rewriting, as one inside `eval` does. */
  sourceOf(key: string): string {
    return (this.scripts.get(key) ?? this.fromResponse(key, this.scope.loader.loadSync(key, MODULE_REQUEST))).source;
  }

  private fetchOne(key: string, credentials: NetRequest["credentials"] | undefined): Promise<ModuleScript> {
    if (!this.fetches.has(key)) {
      const loading = this.scope.loader.load(splitKey(key)[0], { ...MODULE_REQUEST, credentials });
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
    if (!response || !fits) throw new TypeError(`Failed to fetch dynamically imported module: ${url}`);
    const { text } = decodeText({ headers: [], bytes: response.bytes }, false, "UTF-8");
    const script = type === "javascript" ? this.prepare(text, response.url) : { source: syntheticSource(type, text), dependencies: [] };
    this.scripts.set(key, script);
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
