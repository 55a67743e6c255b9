// QuickJS loads modules synchronously and has no `import.meta.url`, so imports are rewritten before it sees them.
import { parse, type Import } from "es-module-lexer";

/** A lexical global that the prelude declares, with the members `load` and `meta`. It is no property of the window. */
export const MODULE_HOOKS = "$lectern_modules";

export type ModuleType = "javascript" | "json" | "css";

/** Gives a static import's key in the module map. */
export type KeyOf = (specifier: string, type: ModuleType) => string;

/** Every line keeps its number. A classic script has no `keyOf`. */
export function rewriteImports(source: string, baseUrl: string, keyOf?: KeyOf): string {
  if (!keyOf && !/\bimport\s*\(/.test(source)) return source;
  const base = JSON.stringify(baseUrl);
  let result = "";
  let copied = 0;
  function replace(start: number, end: number, text: string): void {
    result += source.slice(copied, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    copied = end;
  }
  for (const found of importsIn(source)) {
    if (found.type === "dynamic") replace(found.importStart, found.dynamicStart + 1, `${MODULE_HOOKS}.load(${base},`);
    else if (!keyOf) continue;
    else if (found.type === "import-meta") replace(found.start, found.end, `${MODULE_HOOKS}.meta(${base})`);
    else {
      const key = keyOf(found.specifier, moduleTypeNamed(found.attributes?.find(([name]) => name === "type")?.[1]));
      replace(found.start - 1, found.importEnd, JSON.stringify(key));
    }
  }
  return result + source.slice(copied);
}

export function moduleTypeNamed(name: unknown): ModuleType {
  if (name === undefined) return "javascript";
  if (name === "json" || name === "css") return name;
  throw new TypeError(`"${String(name)}" is not a module type.`);
}

function importsIn(source: string): Import[] {
  try {
    return parse(source)[0].toSorted((a, b) => a.importStart - b.importStart);
  } catch {
    // The compiler will give the syntax error, with its place.
    return [];
  }
}
