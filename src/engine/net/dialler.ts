// Opens every socket that a page's traffic uses: past the guard, directly or through a proxy, with TLS where the scheme asks.
import { once } from "node:events";
import { connect, type LookupFunction, type Socket } from "node:net";
import { CLOSED_MESSAGE, LecternError } from "../errors.ts";
import { orAbort } from "./abort.ts";
import { familyOf } from "./addresses.ts";
import { stalled, withRouteAdvice } from "./failures.ts";
import type { Guard } from "./guard.ts";
import { bareHost, portOf } from "./host-pattern.ts";

export interface Proxy {
  /** Reaches one of the addresses or names, which the guard has passed. */
  connect(destinations: string[], port: number, signal: AbortSignal): Promise<Socket>;
  takesNames: boolean;
}

export class Dialler {
  readonly #guard: Guard;
  readonly #proxy: Proxy | undefined;
  readonly #timeoutMs: number;
  readonly #attempts = new Set<AbortController>();

  constructor(guard: Guard, timeoutMs: number, proxy?: Proxy) {
    this.#guard = guard;
    this.#timeoutMs = timeoutMs;
    this.#proxy = proxy;
  }

  async dial(target: { protocol: string; hostname: string; port: string }): Promise<Socket> {
    const [host, port] = [bareHost(target.hostname), portOf(target)];
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(stalled(this.#timeoutMs)), this.#timeoutMs);
    this.#attempts.add(attempt);
    try {
      const socket = await this.#connect(host, port, attempt.signal);
      return /^(https|wss):$/.test(target.protocol) ? await startTls(socket, host, attempt.signal) : socket;
    } finally {
      clearTimeout(timer);
      this.#attempts.delete(attempt);
    }
  }

  close(): void {
    for (const attempt of this.#attempts) attempt.abort(new LecternError("session_closed", CLOSED_MESSAGE));
  }

  async #connect(host: string, port: number, signal: AbortSignal): Promise<Socket> {
    try {
      const passing = this.#proxy?.takesNames ? this.#guard.destinationsFor(host, port) : this.#guard.addressesFor(host, port);
      return await (this.#proxy?.connect ?? connectDirectly)(await orAbort(passing, signal), port, signal);
    } catch (error) {
      throw withRouteAdvice(error, !this.#proxy);
    }
  }
}

function connectDirectly(addresses: string[], port: number, signal: AbortSignal): Promise<Socket> {
  // Node races the families, as browsers do, only for a name. So it is given one that stands for the checked addresses.
  const checked = addresses.map((address) => ({ address, family: familyOf(address) }));
  const lookup: LookupFunction = (_name, _options, found) => process.nextTick(found, null, checked);
  const racing = { host: "checked.invalid", lookup, autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 1000 };
  return ready(connect({ port, noDelay: true, ...(addresses.length > 1 ? racing : { host: addresses[0] }) }), "connect", signal);
}

export async function startTls(socket: Socket, host: string, signal: AbortSignal): Promise<Socket> {
  const tls = await import("node:tls");
  // Stated outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn verification off.
  const options = { socket, host, servername: familyOf(host) ? undefined : host, rejectUnauthorized: true, ALPNProtocols: ["http/1.1"] };
  return ready(tls.connect(options), "secureConnect", signal);
}

export async function ready(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // An error between now and the next owner's listener must not end the process. That owner finds the socket destroyed.
  socket.on("error", () => {});
  try {
    await orAbort(once(socket, event), signal);
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
