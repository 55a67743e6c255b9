// An MCP server in a process of its own, with a count of what it has cost an agent.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export class McpServer {
  calls = 0;
  /** All that the agent has been sent. */
  texts = [];
  #client = new Client({ name: "lectern-bench", version: "1" });

  static async start(args, folder) {
    const server = new McpServer();
    const env = { ...process.env, XDG_CACHE_HOME: folder };
    await server.#client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder, env }));
    return server;
  }

  async toolList() {
    return JSON.stringify((await this.#client.listTools()).tools);
  }

  async call(name, args) {
    const { content, isError } = await this.#client.callTool({ name, arguments: args });
    const text = content.map((part) => part.text ?? "").join("\n");
    if (isError) throw new Error(`${name}: ${text.replace(/\s+/g, " ").slice(0, 200)}`);
    this.calls++;
    this.texts.push(text);
    return text;
  }

  resetCounts() {
    this.calls = 0;
    this.texts = [];
  }

  close() {
    return this.#client.close();
  }
}
