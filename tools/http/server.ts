// The HTTP face: listens, lets requests in, and shuts down.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, LecternError } from "../../base/errors.ts";
import { MB } from "../../base/units.ts";
import { bareHost } from "../../engine/net/host-pattern.ts";
import { VERSION } from "../options/version.ts";
import type { Service } from "../service/service.ts";
import { Authenticator } from "./authenticator.ts";
import { HttpError, readJson, sendError, sendJson } from "./exchange.ts";
import { McpRoute } from "./mcp-route.ts";
import { findRoute, type Route, routesOf } from "./routes.ts";
import type { ServeOptions } from "./serve-options.ts";

const DEFAULT_PORT = 7717;
const DEFAULT_REQUEST_BYTES = MB;
const REQUEST_MS = 30_000;
/** How long calls in progress may go on after a request to stop. */
const DRAIN_MS = 8000;
const LAST_WORDS_MS = 1000;

export class HttpServer {
  readonly #service: Service;
  readonly #options: ServeOptions;
  readonly #host: string;
  readonly #authenticator: Authenticator;
  readonly #mcp: McpRoute;
  readonly #routes: Route[];
  readonly #inProgress = new Set<Promise<unknown>>();
  readonly #server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, (request, response) => {
    this.#handle(request, response).catch((error) => sendError(response, error));
  });

  constructor(service: Service, options: ServeOptions) {
    this.#service = service;
    this.#options = options;
    this.#host = bareHost(options.host ?? "127.0.0.1");
    this.#authenticator = new Authenticator(this.#host, options);
    this.#mcp = new McpRoute(service);
    this.#routes = routesOf(service, this.#mcp);
  }

  /** Gives the address at which it listens. */
  async listen(): Promise<string> {
    const { port: wanted = DEFAULT_PORT } = this.#options;
    await once(this.#server.listen(wanted, this.#host), "listening").catch((error) => {
      throw new LecternError(
        "network",
        `Port ${wanted} at ${this.#host} cannot be used (${codeOf(error)}). Choose another with --port or --host.`,
      );
    });
    const { port } = this.#server.address() as AddressInfo;
    this.#service.resources.browser.gateway.guard.ownPorts.add(port);
    return `http://${isIPv6(this.#host) ? `[${this.#host}]` : this.#host}:${port}`;
  }

  /** Calls in progress get some time to finish. Those that do not are answered with `session_closed`. */
  async close(): Promise<void> {
    this.#server.close();
    await this.#drain(DRAIN_MS);
    await this.#service.close();
    await this.#drain(LAST_WORDS_MS);
    await this.#mcp.close();
    this.#server.closeAllConnections();
  }

  async #drain(atMostMs: number): Promise<void> {
    await Promise.race([Promise.all(this.#inProgress), sleep(atMostMs, undefined, { ref: false })]);
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.#server.listening) throw new HttpError(503, "The service is shutting down. Try again shortly.", "limit");
    this.#authenticator.checkSource(request);
    shareWithOrigin(request, response);
    const [path] = request.url!.split("?");
    if (request.method === "OPTIONS") return void response.writeHead(204).end();
    if (path === "/health") return sendJson(response, { ok: true, version: VERSION });

    const caller = this.#authenticator.callerOf(request);
    const { handle, parameters } = findRoute(this.#routes, request.method!, path, response);
    if (request.method === "POST") this.#track(response);
    const body = request.method === "POST" ? await readJson(request, this.#options.requestBytes ?? DEFAULT_REQUEST_BYTES) : undefined;
    await handle({ request, response, caller, body }, ...parameters);
  }

  #track(response: ServerResponse): void {
    const done: Promise<unknown> = new Promise((resolve) => response.once("close", resolve)).then(() => this.#inProgress.delete(done));
    this.#inProgress.add(done);
  }
}

/** For an origin that the authenticator has let in. */
function shareWithOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  if (!headers.origin) return;
  response.setHeader("access-control-allow-origin", headers.origin);
  response.setHeader("access-control-allow-methods", "GET, POST, DELETE");
  response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "");
  response.setHeader("access-control-expose-headers", "mcp-session-id");
}
