// WebAssembly runs as JavaScript in the sandbox, and so under the page's limits. https://webassembly.github.io/spec/js-api/
import type { ModuleDescription } from "../../../wasm/description.ts";
import { bufferOf } from "../helpers.ts";
import { create, defineProperty, defineValue, ownKeys, toStringTag, type Dictionary, type NativeLookup } from "../intrinsics.ts";
import { CompileError, LinkError, RuntimeError } from "../wasm/errors.ts";
import { Global, Memory, Table } from "../wasm/externals.ts";
import { instantiate, readImports, type Compiled, type Running } from "../wasm/linking.ts";
import { blank, Faces } from "../wasm/values.ts";

const modules = new Faces<Compiled>("module");
const instances = new Faces<Dictionary>("instance");

/** See wasm/services.ts. */
let describe: (buffer: ArrayBuffer, isToRun: boolean) => string | [json: string, translate: (index: number) => string];
/** The real `Function`, which a Content-Security-Policy may have put out of the page's reach. */
let Compiler: FunctionConstructor;

function compileSource(source: string): unknown {
  try {
    return Compiler("instance", source);
  } catch (error) {
    throw new CompileError(
      `A WebAssembly function is malformed, or too deeply nested for the built-in engine: ${(error as Error).message}`,
    );
  }
}

class Module {
  constructor(source: unknown) {
    const bytes = new Uint8Array(bufferOf(source));
    const outcome = describe(bytes.buffer, true);
    if (typeof outcome === "string") throw new CompileError(outcome);
    const [json, translate] = outcome;
    const compiled: Dictionary = create(null);
    const compile = (code: number | string) =>
      (compiled[code] ??= compileSource(typeof code === "number" ? translate(code) : code)) as never;
    modules.pair(this, { ...(JSON.parse(json) as ModuleDescription), bytes, compile });
  }

  static exports(module: unknown): object[] {
    return modules.cellOf(module).exports.map(({ name, kind }) => ({ name, kind }));
  }

  static imports(module: unknown): object[] {
    return modules.cellOf(module).imports.map(({ module, name, type }) => ({ module, name, kind: type.kind }));
  }

  static customSections(module: unknown, sectionName: unknown): ArrayBuffer[] {
    const { customSections, bytes } = modules.cellOf(module);
    if (sectionName === undefined) throw new TypeError("The section's name is missing.");
    const wanted = `${sectionName as string}`;
    return customSections.filter(({ name }) => name === wanted).map(({ start, end }) => bytes.slice(start, end).buffer);
  }
}

class Instance {
  constructor(module: unknown, importObject: unknown = undefined) {
    const compiled = modules.cellOf(module);
    instances.pair(this, instantiate(compiled, readImports(compiled, importObject)));
  }

  get exports(): Dictionary {
    return instances.cellOf(this);
  }
}

async function instantiateLater(compiled: Compiled, running: Running): Promise<object> {
  await undefined;
  return instances.faceOf(instantiate(compiled, running), () => blank(Instance));
}

async function instantiateOnceCompiled(compiling: Module | Promise<Module>, importObject: unknown): Promise<object> {
  const module = await compiling;
  return { module, instance: new Instance(module, importObject) };
}

// https://webassembly.github.io/spec/web-api/#compile-a-potential-webassembly-response
async function compileResponse(source: unknown): Promise<Module> {
  const response = await source;
  if (!(response instanceof Response) || !response.ok) throw new TypeError("The value is not a successful Response.");
  if (response.headers.get("content-type")?.trim().toLowerCase() !== "application/wasm") {
    throw new TypeError("Incorrect response MIME type. Expected 'application/wasm'.");
  }
  return new Module(await response.arrayBuffer());
}

const functions = {
  validate: (source: unknown) => typeof describe(bufferOf(source), false) !== "string",
  compile: async (source: unknown) => new Module(source),
  async instantiate(source: unknown, importObject: unknown = undefined) {
    const compiled = modules.find(source);
    return compiled
      ? instantiateLater(compiled, readImports(compiled, importObject))
      : instantiateOnceCompiled(new Module(source), importObject);
  },
  compileStreaming: (source: unknown) => compileResponse(source),
  instantiateStreaming: (source: unknown, importObject: unknown = undefined) =>
    instantiateOnceCompiled(compileResponse(source), importObject),
};

export function install(native: NativeLookup, compiler: FunctionConstructor): Dictionary {
  [describe, Compiler] = [native<typeof describe>("describeWasm"), compiler];

  const namespace: Dictionary = { ...functions };
  defineValue(namespace, toStringTag, "WebAssembly", false, false);
  for (const [name, error] of Object.entries({ CompileError, LinkError, RuntimeError })) defineValue(namespace, name, error);
  for (const [name, each] of Object.entries({ Module, Instance, Memory, Table, Global })) {
    // Web IDL's members are enumerable, and a class's are not.
    for (const holder of [each, each.prototype]) {
      const isMember = (key: PropertyKey): boolean =>
        holder === each ? !["name", "length", "prototype"].includes(key as string) : key !== "constructor";
      for (const key of ownKeys(holder).filter(isMember)) defineProperty(holder, key, { enumerable: true });
    }
    defineValue(each, "name", name, false, false);
    defineValue(each.prototype, toStringTag, `WebAssembly.${name}`, false, false);
    defineValue(namespace, name, each);
  }
  return { WebAssembly: namespace };
}
