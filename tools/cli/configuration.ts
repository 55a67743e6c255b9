// The configuration file: the library's options, plus `version` and `serve`.
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { type ServeOptions, serveSchema } from "../http/serve-options.ts";
import type { WebOptions } from "../options/options.ts";
import { formatVersion, isRecord, validated, withoutNulls } from "../options/validation.ts";
import { readYamlFile } from "../options/yaml-file.ts";
import { optionsSchema } from "../service/options-schema.ts";

const fileSchema = z.looseObject({ version: formatVersion, serve: z.optional(serveSchema) });

export async function readConfiguration(path: string): Promise<{ options: WebOptions; serve: ServeOptions }> {
  const what = `Bad configuration in ${path}`;
  const { version: _, serve = {}, ...given } = validated(fileSchema, withEnvironment(withoutNulls(await readYamlFile(path)), what), what);
  return { options: withPathsFrom(dirname(path), validated(optionsSchema, given, what)), serve };
}

/** Puts the environment's values in place of `${NAME}`, after parsing, so that they stay plain text. `$${NAME}` is those very characters. */
function withEnvironment(value: unknown, what: string): unknown {
  if (Array.isArray(value)) return value.map((item) => withEnvironment(item, what));
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withEnvironment(item, what)]));
  if (typeof value !== "string") return value;
  return value.replace(/\$(\$?)\{(\w+)\}/g, (whole, escape: string, name: string) => {
    const found = escape ? whole.slice(1) : process.env[name];
    if (!found) throw new LecternError("bad_argument", `${what}: the environment variable ${name} is not set.`);
    return found;
  });
}

/** A path means the same wherever the command is started, which an MCP client chooses. */
function withPathsFrom(folder: string, options: WebOptions): WebOptions {
  const at = (path: string | undefined) => path && resolve(folder, path.replace(/^~(?=[/\\]|$)/, homedir));
  const { files, profiles, cache, record } = options;
  return {
    ...options,
    files: at(files),
    profiles: at(profiles),
    cache: cache && at(cache),
    record: record && { file: at(record.file), pictures: at(record.pictures), traces: at(record.traces), videos: at(record.videos) },
  };
}
