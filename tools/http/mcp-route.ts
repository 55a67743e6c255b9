// MCP over Streamable HTTP. The new revision has no protocol sessions. An old client gets one, since a question to it needs a way back.
import { randomUUID } from "node:crypto";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, isInitializeRequest, type McpHttpHandler } from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../base/units.ts";
import { McpFace } from "../mcp/face.ts";
import type { Caller } from "../options/options.ts";
import type { Service } from "../service/service.ts";
import { clientOf, type Exchange, HttpError } from "./exchange.ts";

interface Connection {
  transport: NodeStreamableHTTPServerTransport;
  caller: Caller;
}

/** Clients often leave without a word. */
const MAX_CONNECTIONS = 2000;
const ABANDONED_MS = DAY_MS;

/** MCP clients come and go without closing their sessions, so those that name no run have places of their own. */
const mcpClientOf = (caller: Caller) => ({ ...clientOf(caller), sharesPlaces: caller.run === undefined });

export class McpRoute {
  readonly #service: Service;
  readonly #face: McpFace;
  readonly #stateless: McpHttpHandler;
  readonly #connections = new LRUCache<string, Connection>({
    max: MAX_CONNECTIONS,
    ttl: ABANDONED_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    disposeAfter: ({ transport }) => void transport.close(),
  });

  constructor(service: Service) {
    this.#service = service;
    this.#face = new McpFace(service);
    this.#stateless = createMcpHandler(({ authInfo }) => this.#face.serverFor(authInfo!.extra!, mcpClientOf(authInfo!.extra!)));
  }

  async handle({ request, response, caller, body }: Exchange): Promise<void> {
    const id = request.headers["mcp-session-id"] as string | undefined;
    if (id !== undefined) return this.#find(id, caller).handleRequest(request, response, body);
    if (isInitializeRequest(body)) return (await this.#connect(caller)).handleRequest(request, response, body);
    const authInfo = { token: "", clientId: caller.account, scopes: [], extra: { ...caller } };
    await toNodeHandler({ fetch: (web, options) => this.#stateless.fetch(web, { ...options, authInfo }) })(request, response, body);
  }

  async close(): Promise<void> {
    this.#connections.clear();
    await this.#stateless.close();
  }

  /** The connection is the run, unless a header names one. */
  async #connect(caller: Caller): Promise<NodeStreamableHTTPServerTransport> {
    const ownRun = randomUUID();
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: () => this.#service.idPrefix + randomUUID(),
      onsessioninitialized: (id): void => void this.#connections.set(id, { transport, caller }),
    });
    const server = this.#face.serverFor({ ...caller, run: caller.run ?? ownRun }, mcpClientOf(caller));
    server.onclose = () => {
      this.#connections.delete(transport.sessionId ?? "");
      void this.#service.endRun(ownRun, caller.account);
    };
    await server.connect(transport);
    return transport;
  }

  #find(id: string, { account, agent }: Caller): NodeStreamableHTTPServerTransport {
    const connection = this.#connections.get(id);
    if (connection && connection.caller.account === account && connection.caller.agent === agent) return connection.transport;
    throw new HttpError(404, "There is no such MCP session. Initialize a new one.", "session_closed");
  }
}
