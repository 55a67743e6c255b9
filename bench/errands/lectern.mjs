import { fileURLToPath } from "node:url";
import { tab } from "../apps/drivers/lectern.mjs";
import { LOOPBACK } from "../engines/loopback.mjs";
import { McpServer } from "./mcp-server.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export async function launch(folder) {
  const server = await McpServer.start([CLI, "mcp", "--allow-host", LOOPBACK, "--allow-private", LOOPBACK], folder);
  async function call(tool, args) {
    const text = await server.call(tool.replace(".", "_"), args);
    const [heading] = text.split("\n");
    return {
      ok: true,
      markdown: text,
      notes: [],
      session: /session (\S+)\)/.exec(heading)?.[1],
      pages: Number(/part \d+ of (\d+)/.exec(heading)?.[1] ?? 1),
    };
  }
  return { server, newTab: () => tab({ call }) };
}
