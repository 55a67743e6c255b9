// The HTTP face: listens, lets requests in, and shuts down.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, LecternError } from "../../base/errors.ts";
import { MB } from "../../base/units.ts";
import { bareHost } from "../../engine/net/host-pattern.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Member } from "../cluster/members.ts";
import { KEY_HEADER, relay, takeOver } from "../cluster/passing-on.ts";
import { VERSION } from "../options/version.ts";
import type { Service } from "../service/service.ts";
import { Authenticator, isSameToken } from "./authenticator.ts";
import { type Exchange, HttpError, readJson, sendError, sendJson } from "./exchange.ts";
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
  readonly #cluster: Cluster | undefined;
  readonly #host: string;
  readonly #authenticator: Authenticator;
  readonly #mcp: McpRoute;
  readonly #routes: Route[];
  readonly #inProgress = new Set<Promise<unknown>>();
  readonly #server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, (request, response) => {
    this.#handle(request, response).catch((error) => sendError(response, error));
  });

  constructor(service: Service, options: ServeOptions, cluster?: Cluster) {
    this.#cluster = cluster;
    if (cluster) this.#server.on("upgrade", (request, socket) => this.#takeCall(request, socket));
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
    const isPassedOn = this.#isFromReplica(request);
    if (!isPassedOn) this.#authenticator.checkSource(request);
    shareWithOrigin(request, response);
    const [path] = request.url!.split("?");
    if (request.method === "OPTIONS") return void response.writeHead(204).end();
    if (path === "/health" && this.#cluster?.members.self.isDraining) throw new HttpError(503, "This replica is draining.", "limit");
    if (path === "/health") return sendJson(response, { ok: true, version: VERSION });

    const caller = this.#authenticator.callerOf(request);
    const { handle, parameters } = findRoute(this.#routes, request.method!, path, response);
    if (request.method === "POST") this.#track(response);
    const body = request.method === "POST" ? await readJson(request, this.#options.requestBytes ?? DEFAULT_REQUEST_BYTES) : undefined;
    const owner = isPassedOn ? undefined : await this.#ownerOf(path, { request, response, caller, body }, parameters);
    if (!owner || !(await relay(owner, request, body, response))) await handle({ request, response, caller, body }, ...parameters);
  }

  /** A tool's call is passed on later, by the service. These requests concern what only one replica's memory holds. */
  #ownerOf(path: string, { request, caller, body }: Exchange, [run]: string[]): Promise<Member | undefined> | undefined {
    if (path.startsWith("/v1/runs/")) return this.#cluster?.homeOf(caller.account, run);
    const ticket = (body as { params?: { requestState?: unknown } } | null | undefined)?.params?.requestState;
    const id = path === "/mcp" ? (request.headers["mcp-session-id"] ?? ticket) : undefined;
    return typeof id === "string" ? this.#cluster?.ownerOf(id) : undefined;
  }

  #isFromReplica({ headers }: IncomingMessage): boolean {
    const given = headers[KEY_HEADER];
    return this.#cluster !== undefined && typeof given === "string" && isSameToken(given, this.#cluster.members.self.key);
  }

  #takeCall(request: IncomingMessage, socket: Duplex): void {
    if (!this.#isFromReplica(request)) return void socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    this.#track(socket);
    void takeOver(this.#service, socket);
  }

  #track(response: ServerResponse | Duplex): void {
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
