// What the code in guest/ asks of the web platform. Arguments arrive as IDL's `any` does, and are not to be trusted.
import { deflateRawSync, deflateSync, gunzipSync, gzipSync, inflateRawSync, inflateSync } from "node:zlib";
import { moduleTypeNamed } from "../html/scripting/rewrite-imports.ts";
import { DATABASE_SERVICES } from "../storage/database-link.ts";
import { WASM_SERVICES } from "../wasm/services.ts";
import { currentScope } from "../webidl/current.ts";
import { GuestError, type GuestValue } from "../webidl/guest-value.ts";
import type { PagePromise } from "../webidl/page-promise.ts";
import { INTL_SERVICES } from "./intl-services.ts";
import { zoneNameAt } from "./time-zones.ts";

const COMPRESSIONS = new Map([
  ["gzip", [gunzipSync, gzipSync]],
  ["deflate", [inflateSync, deflateSync]],
  ["deflate-raw", [inflateRawSync, deflateRawSync]],
]);
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

export const SERVICES: Record<string, (...args: never[]) => unknown> = {
  ...INTL_SERVICES,
  ...WASM_SERVICES,
  ...DATABASE_SERVICES,

  reportError: (error: unknown): void => currentScope().reportException(new GuestError(error)),

  zoneNameAt: (time: unknown): string => zoneNameAt(Number(time), currentScope().page.embedder.timeZone),

  convertCompression(format: unknown, packs: unknown, bytes: GuestValue): Uint8Array {
    const convert = COMPRESSIONS.get(String(format))![packs ? 1 : 0];
    return convert(bytes.convert("BufferSource") as Uint8Array, { maxOutputLength: MAX_UNPACKED_BYTES });
  },

  /** `import()`, once the module's graph has been fetched. */
  importModule(base: unknown, specifier: unknown, type: unknown): PagePromise<unknown> {
    const scope = currentScope();
    const key = scope.modules.keyOf(String(specifier), String(base), moduleTypeNamed(type));
    return scope.promiseFrom(scope.modules.fetchGraph(key), () => scope.agent.importModule(scope, key));
  },

  resolveModule(base: unknown, specifier: unknown): string {
    return currentScope().modules.importMap.resolve(String(specifier), String(base));
  },
};
