// Talks to the operator's own services: search providers and models. They may be private, since no page chooses their address.
import { LecternError } from "../engine/errors.ts";
import { withTimeLimit } from "../engine/net/abort.ts";
import { readAll } from "../engine/net/bodies.ts";
import { ACCEPTED_ENCODINGS } from "../engine/net/decompress.ts";
import { Dialler } from "../engine/net/dialler.ts";
import { Guard } from "../engine/net/guard.ts";
import type { HeaderList } from "../engine/net/messages.ts";
import { ACCEPT_LANGUAGE, basicCredentials } from "../engine/net/request-headers.ts";
import { Transport } from "../engine/net/transport.ts";
import { formatDuration } from "../engine/units.ts";
import type { Limits } from "../session/limits.ts";
import { parsedOrUndefined } from "./json.ts";
import { VERSION } from "./version.ts";

export interface EndpointRequest {
  url: URL;
  headers?: Record<string, string>;
  /** Sent as JSON, by POST. */
  body?: unknown;
  timeoutMs: number;
}

export interface EndpointResponse {
  status: number;
  headers: HeaderList;
  text: string;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

export class Endpoints {
  readonly #transport: Transport;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#transport = new Transport(new Dialler(new Guard({ allowPrivate: ["0.0.0.0/0", "::/0"], denyHosts: [] }), limits.stallMs));
  }

  /** Follows no redirect, so a key goes to the configured address alone. */
  request({ url, headers: given, body, timeoutMs }: EndpointRequest, outer: AbortSignal): Promise<EndpointResponse> {
    const headers = Object.entries({
      accept: "application/json",
      "accept-encoding": ACCEPTED_ENCODINGS,
      "accept-language": ACCEPT_LANGUAGE,
      "user-agent": `Lectern/${VERSION}`,
      "content-type": body ? "application/json" : "",
      authorization: basicCredentials(url),
      ...given,
    }).filter(([, value]) => value);
    const wire = { url, method: body ? "POST" : "GET", headers: new Map(headers), body: body ? Buffer.from(JSON.stringify(body)) : null };
    return withTimeLimit(outer, timeoutMs, noAnswerWithin(timeoutMs), async (signal) => {
      const response = await this.#transport.send(wire, { stallMs: timeoutMs, bodyBytes: () => this.#limits.subresourceBytes }, signal);
      const text = new TextDecoder().decode(await readAll(response.body));
      return { status: response.status, headers: response.headers, text, json: parsedOrUndefined(text) };
    });
  }

  close(): Promise<void> {
    return this.#transport.close();
  }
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
