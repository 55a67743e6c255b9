// Talks to the operator's own services: search providers and models. They may be private, since no page chooses their address.
import { withTimeLimit } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";
import { formatDuration } from "../../base/units.ts";
import { readAll } from "../../engine/net/bodies.ts";
import { ACCEPTED_ENCODINGS } from "../../engine/net/decompress.ts";
import { withRouteAdvice } from "../../engine/net/failures.ts";
import { Guard } from "../../engine/net/guard.ts";
import type { HeaderList } from "../../engine/net/messages.ts";
import { acceptLanguage, DEFAULT_LOCALE } from "../../engine/net/identity.ts";
import { basicCredentials } from "../../engine/net/request-headers.ts";
import { diallerThrough } from "../../engine/net/route-dialler.ts";
import { type Route, routeKey } from "../../engine/net/route.ts";
import { Transport } from "../../engine/net/transport.ts";
import type { Limits } from "../../session/policy/limits.ts";
import { parsedOrUndefined } from "../answers/json.ts";
import { VERSION } from "../options/version.ts";

export interface EndpointRequest {
  url: URL;
  headers?: Record<string, string>;
  /** Sent as JSON, by POST. */
  body?: unknown;
  timeoutMs: number;
  route?: Route;
}

export interface EndpointResponse {
  status: number;
  headers: HeaderList;
  text: string;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

export class Endpoints {
  readonly #transports = new Map<string, Transport>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Follows no redirect, so a key goes to the configured address alone. */
  request({ url, headers: given, body, timeoutMs, route }: EndpointRequest, outer: AbortSignal): Promise<EndpointResponse> {
    const headers = Object.entries({
      accept: "application/json",
      "accept-encoding": ACCEPTED_ENCODINGS,
      "accept-language": acceptLanguage(DEFAULT_LOCALE),
      "user-agent": `Lectern/${VERSION}`,
      "content-type": body ? "application/json" : "",
      authorization: basicCredentials(url),
      ...given,
    }).filter(([, value]) => value);
    const wire = { url, method: body ? "POST" : "GET", headers: new Map(headers), body: body ? Buffer.from(JSON.stringify(body)) : null };
    const late = noAnswerWithin(timeoutMs);
    return withTimeLimit(
      outer,
      timeoutMs,
      () => late,
      async (signal) => {
        const response = await this.#transportFor(route).send(
          wire,
          { stallMs: timeoutMs, bodyBytes: () => this.#limits.subresourceBytes },
          signal,
        );
        const text = new TextDecoder().decode(await readAll(response.body));
        return { status: response.status, headers: response.headers, text, json: parsedOrUndefined(text) };
      },
    ).catch((error: unknown) => {
      if (route) throw error;
      // A firewall that drops packets looks like a slow server.
      throw withOwnRouteAdvice(
        error === late && (process.env.HTTPS_PROXY || process.env.https_proxy) ? withRouteAdvice(late, true) : error,
      );
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#transports.values()].map((transport) => transport.close()));
  }

  #transportFor(route: Route | undefined): Transport {
    const key = routeKey(route);
    if (!this.#transports.has(key)) {
      const guard = new Guard({ allowPrivate: ["0.0.0.0/0", "::/0"], denyHosts: [] });
      this.#transports.set(key, new Transport(diallerThrough(route, guard, this.#limits.stallMs)));
    }
    return this.#transports.get(key)!;
  }
}

/** The advice that a failed connection carries is about a caller's route, which these requests do not take. */
function withOwnRouteAdvice(error: unknown): unknown {
  if (!(error instanceof LecternError) || !error.message.includes("egress")) return error;
  const advice = 'A search provider or a model takes a route only if its own settings name it, as in egress: "office".';
  return new LecternError(error.code, `${error.message} ${advice}`, error.quoted);
}

/** The path after a base address, whether or not that ends in a slash or in the path already. */
export function endpointUrl(base: string, path: string): URL {
  const url = new URL(base);
  const basePath = url.pathname.replace(/\/+$/, "");
  url.pathname = basePath.endsWith(path) ? basePath : basePath + path;
  return url;
}

export function noAnswerWithin(ms: number): LecternError {
  return new LecternError("timeout", `No answer came within ${formatDuration(ms)}. Try again later.`);
}
