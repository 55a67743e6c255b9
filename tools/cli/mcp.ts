// lectern mcp
import { randomUUID } from "node:crypto";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { McpFace } from "../mcp/face.ts";
import { Service } from "../service/service.ts";
import { EXIT_OK, type Invocation } from "./command.ts";
import { stopRequested } from "./signals.ts";
import { remark } from "./terminal.ts";

/** The connection is the run. */
export async function run({ options, caller }: Invocation): Promise<number> {
  const service = new Service(options);
  const face = new McpFace(service);
  const runCaller = { ...caller, run: caller.run ?? randomUUID() };
  const connection = serveStdio(() => face.serverFor(runCaller), { onerror: (error) => remark(`lectern: ${error.message}`) });
  await Promise.race([stopRequested(), new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve))]);
  await service.close();
  await connection.close();
  return EXIT_OK;
}
