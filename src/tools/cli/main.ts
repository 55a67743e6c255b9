import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { Service } from "../service.ts";
import { readLocalFile } from "../web/local-file.ts";

export async function main(args: string[]): Promise<number> {
  const list = { type: "string", multiple: true } as const;
  const options = {
    "allow-host": list,
    "allow-private": list,
    debug: { type: "boolean" },
    view: { type: "string" },
    scripts: { type: "string" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { view, scripts, debug } = values;
  const target = positionals[1];
  const service = new Service({ allowHosts: values["allow-host"], allowPrivate: values["allow-private"], debug });
  const answer = await (existsSync(target)
    ? service.call(readLocalFile, { path: target, view, scripts })
    : service.call("web.fetch", { url: target, view, scripts }));
  await service.close();
  console.log(answer.text);
  if (debug) console.error(answer.diagnostics);
  return answer.ok ? 0 : 1;
}
