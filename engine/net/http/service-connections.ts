// The connections to the operator's own services: search providers and models.
// They speak HTTP as it is written, so undici carries their requests, and its strict parser reads their answers.
import type { Agent } from "undici";
import type { Dialler } from "../dialler.ts";
import { MAX_HEADER_BYTES } from "../hop.ts";
import { headerListOf } from "../messages.ts";
import type { Carrier, RawResponse, WireRequest } from "./exchange.ts";

const GLOBAL_DISPATCHER = Symbol.for("undici.globalDispatcher.1");

export class ServiceConnections implements Carrier {
  readonly #dialler: Dialler;
  /** Made for the first request, since undici takes longer to load than a small page takes to read. */
  #agent: Promise<Agent> | undefined;

  constructor(dialler: Dialler) {
    this.#dialler = dialler;
  }

  async exchange({ url, method, headers, body }: WireRequest, signal: AbortSignal): Promise<RawResponse> {
    const agent = await (this.#agent ??= createAgent(this.#dialler));
    const target = { origin: url.origin, path: url.pathname + url.search };
    const response = await agent.request({ ...target, method, headers, body, signal, responseHeaders: "raw" });
    response.body.on("error", () => {}); // The reader is told when it next reads.
    const { statusCode: status, statusText } = response;
    return { status, statusText, headers: headerListOf(response.headers as unknown as string[]), body: response.body };
  }

  async close(): Promise<void> {
    await (await this.#agent)?.destroy();
  }
}

async function createAgent(dialler: Dialler): Promise<Agent> {
  // Loading undici replaces the dispatcher of Node's own `fetch`, which the program around us may have set to a proxy.
  const programsOwn = Reflect.get(globalThis, GLOBAL_DISPATCHER);
  const { default: undici } = await import("undici");
  if (programsOwn) Reflect.set(globalThis, GLOBAL_DISPATCHER, programsOwn);
  return new undici.Agent({
    connect: (target, done) =>
      dialler.dial(target).then(
        (socket) => done(null, socket),
        (error) => done(error, null),
      ),
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}
