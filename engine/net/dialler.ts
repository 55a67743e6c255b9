// Opens every socket that a page's traffic uses: past the guard, directly or through a proxy, with TLS where the scheme asks.
import type { Socket } from "node:net";
import { CLOSED_MESSAGE, LecternError } from "../../base/errors.ts";
import { orAbort } from "../../base/abort.ts";
import { NoTunnel, stalled, withRouteAdvice } from "./failures.ts";
import type { Guard } from "./guard.ts";
import { bareHost, portOf } from "./host-pattern.ts";
import type { Issuers } from "./issuers.ts";
import { connectDirectly, startTls, UnverifiedCertificate } from "./sockets.ts";

export interface Proxy {
  takesNames: boolean;
  /** Reaches one of the addresses or names, which the guard has passed. */
  connect(destinations: string[], port: number, signal: AbortSignal): Promise<Socket>;
  forward(signal: AbortSignal): Promise<Link>;
}

/** A socket for HTTP requests. */
export interface Link {
  socket: Socket;
  /** Present if the socket ends at a proxy that passes each request on. */
  forwarding?: { authorization: string };
}

interface Target {
  protocol: string;
  hostname: string;
  port: string;
}

interface DialOptions {
  offersHttp2?: boolean;
  /** Is asked before a missing certificate is fetched, and refuses by throwing. */
  admitIssuer?(url: URL): void;
}

const ISSUER_MISSING = new Set(["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "UNABLE_TO_GET_ISSUER_CERT_LOCALLY"]);

export class Dialler {
  readonly #guard: Guard;
  readonly #proxy: Proxy | undefined;
  readonly #timeoutMs: number;
  readonly #attempts = new Set<AbortController>();
  #issuers: Promise<Issuers> | undefined;

  constructor(guard: Guard, timeoutMs: number, proxy?: Proxy) {
    this.#guard = guard;
    this.#timeoutMs = timeoutMs;
    this.#proxy = proxy;
  }

  dial(target: Target, options: DialOptions = {}): Promise<Socket> {
    const isSecure = /^(https|wss):$/.test(target.protocol);
    return this.#attempt((signal) => (isSecure ? this.#connectSecurely(target, options, signal) : this.#connect(target, signal)));
  }

  /** As `dial`. Where a proxy that takes names opens no tunnel for plain http, it is given the requests themselves. */
  async link(target: Target, options?: DialOptions): Promise<Link> {
    try {
      return { socket: await this.dial(target, options) };
    } catch (error) {
      if (!(error instanceof NoTunnel && this.#proxy?.takesNames && target.protocol === "http:")) throw error;
      return this.#attempt(this.#proxy.forward);
    }
  }

  close(): void {
    for (const attempt of this.#attempts) attempt.abort(new LecternError("session_closed", CLOSED_MESSAGE));
  }

  async #attempt<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(stalled(this.#timeoutMs)), this.#timeoutMs);
    this.#attempts.add(attempt);
    try {
      return await work(attempt.signal);
    } finally {
      clearTimeout(timer);
      this.#attempts.delete(attempt);
    }
  }

  async #connect(target: Target, signal: AbortSignal): Promise<Socket> {
    const [host, port] = [bareHost(target.hostname), portOf(target)];
    try {
      const passing = this.#proxy?.takesNames ? this.#guard.destinationsFor(host, port) : this.#guard.addressesFor(host, port);
      return await (this.#proxy?.connect ?? connectDirectly)(await orAbort(passing, signal), port, signal);
    } catch (error) {
      throw withRouteAdvice(error, !this.#proxy);
    }
  }

  async #connectSecurely(target: Target, { offersHttp2, admitIssuer }: DialOptions, signal: AbortSignal): Promise<Socket> {
    const shakeHands = async (ca?: string[]) =>
      startTls(await this.#connect(target, signal), bareHost(target.hostname), signal, { offersHttp2, ca });
    try {
      return await shakeHands();
    } catch (error) {
      if (!(error instanceof UnverifiedCertificate && ISSUER_MISSING.has(error.fault))) throw error;
      this.#issuers ??= import("./issuers.ts").then(({ Issuers }) => new Issuers((url) => this.link(url)));
      const chain = await (await this.#issuers).complete(error.certificate, admitIssuer, signal);
      if (!chain) throw error;
      return shakeHands(chain);
    }
  }
}
