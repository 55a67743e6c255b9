// Reaches a server through an HTTP or a SOCKS5 proxy. The proxy is given the address that the guard passed, so it cannot be
// led elsewhere, or the name where the route says so. The proxy itself is the operator's, and may be private.
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, isIPv6, type Socket } from "node:net";
import { unescape } from "node:querystring";
import { SocksClient } from "socks";
import { LecternError } from "../../base/errors.ts";
import { orAbort } from "../../base/abort.ts";
import type { Link } from "./dialler.ts";
import { NoTunnel, proxyRefused } from "./failures.ts";
import { bareHost, portOf } from "./host-pattern.ts";
import { basicCredentials } from "./request-headers.ts";
import { ready, startTls } from "./sockets.ts";

const SOCKS_PORT = 1080;
const MAX_ADDRESSES_TRIED = 3;
/** How proxies turn down a tunnel as such. Most allow one to port 443 alone. */
const NO_TUNNEL = /^The proxy answered (400|403|405|501)$/;

export async function connectByProxy(proxy: URL, addresses: string[], port: number, signal: AbortSignal): Promise<Socket> {
  const tunnel = proxy.protocol === "socks5:" ? socksTunnel : httpTunnel;
  let refusal = "";
  // Many proxies have no IPv6.
  for (const address of addresses.toSorted((a, b) => Number(isIPv6(a)) - Number(isIPv6(b))).slice(0, MAX_ADDRESSES_TRIED)) {
    const socket = await reachProxy(proxy, signal);
    try {
      return await orAbort(tunnel(socket, proxy, address, port), signal);
    } catch (error) {
      socket.destroy();
      signal.throwIfAborted();
      refusal = (error as Error).message;
    }
  }
  throw proxyRefused(refusal, NO_TUNNEL.test(refusal) ? NoTunnel : LecternError);
}

// https://www.rfc-editor.org/rfc/rfc9112#name-absolute-form
/** A connection on which the proxy takes plain http requests, and passes them on itself. */
export async function forwardingLink(proxy: URL, signal: AbortSignal): Promise<Link> {
  return { socket: await reachProxy(proxy, signal), forwarding: { authorization: basicCredentials(proxy) } };
}

async function reachProxy(proxy: URL, signal: AbortSignal): Promise<Socket> {
  const host = bareHost(proxy.hostname);
  const port = proxy.protocol === "socks5:" ? Number(proxy.port) || SOCKS_PORT : portOf(proxy);
  try {
    const socket = await ready(connect({ host, port, noDelay: true }), "connect", signal);
    return proxy.protocol === "https:" ? await startTls(socket, host, signal) : socket;
  } catch {
    throw new LecternError("network", "The egress route's proxy cannot be reached, and nothing goes direct. Tell the operator.");
  }
}

// https://www.rfc-editor.org/rfc/rfc9110#name-connect
async function httpTunnel(socket: Socket, proxy: URL, address: string, port: number): Promise<Socket> {
  const authority = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const credentials = basicCredentials(proxy);
  const headers = { host: authority, ...(credentials && { "proxy-authorization": credentials }) };
  const asking = request({ method: "CONNECT", path: authority, headers, createConnection: () => socket }).end();
  const [{ statusCode = 0 }] = (await once(asking, "connect")) as [IncomingMessage];
  if (statusCode < 200 || statusCode > 299) throw new Error(`The proxy answered ${statusCode}`);
  return socket;
}

// https://www.rfc-editor.org/rfc/rfc1928
async function socksTunnel(socket: Socket, proxy: URL, address: string, port: number): Promise<Socket> {
  const credentials = proxy.username ? { userId: unescape(proxy.username), password: unescape(proxy.password) } : {};
  const tunnel = await SocksClient.createConnection({
    existing_socket: socket,
    proxy: { type: 5, host: bareHost(proxy.hostname), port: socket.remotePort ?? SOCKS_PORT, ...credentials },
    command: "connect",
    destination: { host: address, port },
  });
  return tunnel.socket;
}
