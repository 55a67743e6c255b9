// Decides whether a request may come in, and as whom.
import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { LecternError } from "../../base/errors.ts";
import { bareHost, HostList } from "../../engine/net/host-pattern.ts";
import { DEFAULT_ACCOUNT } from "../service/service.ts";
import { type Exchange, HttpError } from "./exchange.ts";
import type { ServeOptions } from "./serve-options.ts";

const LOOPBACK = new HostList(["127.0.0.0/8", "::1"]);

export class Authenticator {
  readonly #isLoopback: boolean;
  readonly #hostNames: string[];
  readonly #origins: string[];
  readonly #tokens: { digest: Buffer; account: string; agent?: string }[];

  constructor(host: string, { tokens = [], hostNames = [], origins = [] }: ServeOptions) {
    this.#isLoopback = isLoopback(host);
    if (!this.#isLoopback && !tokens.length) {
      throw new LecternError(
        "bad_argument",
        `Serving at "${host}" would let anyone browse from this machine. Set serve.tokens in the configuration, or serve at 127.0.0.1.`,
      );
    }
    if (new Set(tokens.map(({ token }) => token)).size < tokens.length) {
      throw new LecternError("bad_argument", "Two entries of serve.tokens have the same token. Give each its own.");
    }
    this.#hostNames = [...hostNames, ...(this.#isLoopback ? [] : [host, hostname()])].map((name) => name.toLowerCase());
    this.#origins = origins;
    this.#tokens = tokens.map(({ token, ...holder }) => ({ digest: digestOf(token), ...holder }));
  }

  /** Keeps out pages in someone's browser: by their `Origin`, and by their `Host` where their own name has been pointed here. */
  checkSource({ headers: { host = "", origin } }: IncomingMessage): void {
    const name = bareHost(URL.parse(`http://${host}`)?.hostname ?? "");
    if (!isLoopback(name) && !this.#hostNames.includes(name) && (this.#isLoopback || !isIP(name))) {
      throw new HttpError(403, "The Host header does not name this service. The operator can add the name to serve.hostNames.");
    }
    if (origin !== undefined && origin !== `http://${host}` && !this.#origins.includes(origin)) {
      throw new HttpError(403, "Requests from that Origin are refused. The operator can add it to serve.origins.");
    }
  }

  /** A token that names an agent holds its bearer to that agent's policy. */
  callerOf({ headers }: IncomingMessage): Exchange["caller"] {
    const header = (name: string) => (headers[`lectern-${name}`] as string | undefined) || undefined;
    const { account, agent = header("agent") } = this.#tokens.length ? this.#holderOf(headers.authorization) : { account: DEFAULT_ACCOUNT };
    return { account, agent, run: header("run"), egress: header("egress"), profile: header("profile") };
  }

  #holderOf(authorization = ""): { account: string; agent?: string } {
    const given = digestOf(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "");
    const holder = this.#tokens.find(({ digest }) => timingSafeEqual(digest, given));
    if (!holder) throw new HttpError(401, 'The token is missing or unknown. Send "Authorization: Bearer <token>".');
    return holder;
  }
}

function isLoopback(host: string): boolean {
  return isIP(host) ? LOOPBACK.find(host, 0) !== undefined : host.toLowerCase() === "localhost";
}

function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}

export const isSameToken = (a: string, b: string): boolean => timingSafeEqual(digestOf(a), digestOf(b));
