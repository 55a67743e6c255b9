// lectern mcp
import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LecternError } from "../../base/errors.ts";
import { workflowOf } from "../flow/save-flow.ts";
import { McpFace } from "../mcp/face.ts";
import { DEFAULT_ACCOUNT, Service } from "../service/service.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { stopRequested } from "./signals.ts";
import { remark } from "./terminal.ts";

/** The connection is the run. */
export async function run({ flags, options, caller }: Invocation): Promise<number> {
  const service = new Service(options);
  const face = new McpFace(service);
  const runCaller = { ...caller, run: caller.run ?? randomUUID() };
  const path = flags.workflow as string | undefined;
  if (path !== undefined) {
    if (existsSync(path))
      throw await service.close().then(() => new LecternError("bad_argument", `${path} exists already. Choose another name.`));
    const keep = () => writeFileSync(path, workflowOf(service, runCaller.run, caller.account ?? DEFAULT_ACCOUNT), { mode: 0o600 });
    service.recorder.listeners.push(({ outcome }) => outcome === "ok" && keep());
  }
  const connection = serveStdio(() => face.serverFor(runCaller), { onerror: (error) => remark(`lectern: ${error.message}`) });
  await Promise.race([stopRequested(), new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve))]);
  await service.close();
  await connection.close();
  return EXIT_OK;
}
