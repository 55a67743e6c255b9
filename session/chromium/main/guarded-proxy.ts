// Chromium's only way out: a proxy on loopback that dials through the guard and the egress route. Each context has a password of
// its own, and nobody else is served.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { MB } from "../../../base/units.ts";
import type { Guard } from "../../../engine/net/guard.ts";
import { isToken } from "../../../engine/net/messages.ts";
import type { Passage } from "../../../engine/net/passage.ts";
import { type ContextSetUp, GREETING_URL, SECURE_GREETING_URL } from "../protocol.ts";

const CHALLENGE =
  'HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: Basic realm="lectern"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n';
/** Chromium takes two lengths for a network error. A closed connection would make it send the request again. */
const FAILURE = "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\n";
/** Of one connection, or of a body that has been unpacked. */
const NOT_PASSED_ON = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|content-length|content-encoding)$/;

const withoutControls = (text: string): string => text.replace(/[\0-\x08\n-\x1f\x7f]/g, " ");

export class GuardedProxy {
  readonly #guard: Guard;
  /** By the value of Proxy-Authorization. */
  readonly #passages = new Map<string, Passage>();
  /** A tunnel shows only its host, so the port that it comes by must say whether it is a WebSocket's. */
  readonly #listeners: Promise<{ server: Server; port: number }[]>;

  constructor(guard: Guard) {
    this.#guard = guard;
    this.#listeners = Promise.all([this.#listen({ isForSockets: false }), this.#listen({ isForSockets: true })]);
  }

  /** It is served until it closes. */
  async admit(passage: Passage): Promise<ContextSetUp["proxy"]> {
    const password = randomBytes(18).toString("base64url");
    const key = `Basic ${Buffer.from(`lectern:${password}`).toString("base64")}`;
    this.#passages.set(key, passage);
    passage.closing.addEventListener("abort", () => this.#passages.delete(key));
    const [main, sockets] = (await this.#listeners).map(({ port }) => `http://127.0.0.1:${port}`);
    return { main, sockets, password };
  }

  async close(): Promise<void> {
    for (const { server, port } of await this.#listeners) {
      this.#guard.ownPorts.delete(port);
      server.close().closeAllConnections();
    }
  }

  async #listen({ isForSockets }: { isForSockets: boolean }): Promise<{ server: Server; port: number }> {
    // Loaded only now, since most programs never turn Chromium on.
    const { createServer } = process.getBuiltinModule("node:http");
    const server = createServer({ maxHeaderSize: 3 * MB, requestTimeout: 0, keepAliveTimeout: 0 })
      .on("request", (request, response) => void this.#forward(request, response))
      .on("connect", (request, socket: Socket, head) => void this.#tunnel(request, socket, head, isForSockets))
      .on("connection", (socket) => socket.unref().setNoDelay())
      .unref();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as AddressInfo;
    this.#guard.ownPorts.add(port);
    return { server, port };
  }

  async #forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const passage = this.#passages.get(request.headers["proxy-authorization"] ?? "");
    if (!passage) return void request.resume().socket.end(CHALLENGE);
    if (request.url === GREETING_URL) return void response.writeHead(204).end();
    const ending = new AbortController();
    response.once("close", () => response.writableFinished || ending.abort());
    try {
      const given = Object.entries(request.headers).filter(([name]) => name === "content-encoding" || !NOT_PASSED_ON.test(name));
      const sent = { url: new URL(request.url!), method: request.method!, headers: new Map(given as [string, string][]) };
      const { status, statusText, headers, body } = await passage.forward(sent, request, ending.signal);
      const isPacked = headers.some(([name]) => name === "content-encoding");
      const kept = headers.filter(([name]) => isToken(name) && (!NOT_PASSED_ON.test(name) || (name === "content-length" && !isPacked)));
      // A site's 407 would pass for ours.
      response.writeHead(
        status === 407 ? 403 : status,
        withoutControls(statusText),
        kept.flatMap(([name, value]) => [name, withoutControls(value)]),
      );
      // `flushHeaders` would write their bytes as UTF-8.
      response.write("", "latin1");
      await pipeline(body, response);
    } catch {
      if (response.headersSent) response.destroy();
      else request.socket.end(FAILURE);
    }
  }

  async #tunnel(request: IncomingMessage, socket: Socket, head: Buffer, isSocket: boolean): Promise<void> {
    socket.on("error", () => {});
    const passage = this.#passages.get(request.headers["proxy-authorization"] ?? "");
    if (!passage) return void socket.end(CHALLENGE);
    if (request.url === `${new URL(SECURE_GREETING_URL).host}:443`) return void socket.end(FAILURE);
    try {
      const far = await passage.tunnel(request.url!, isSocket);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      far.write(head);
      await pipeline(socket, passage.metered, far, passage.metered, socket).catch(() => far.destroy());
    } catch {
      socket.end(FAILURE);
    }
  }
}
