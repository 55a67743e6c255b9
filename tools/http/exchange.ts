// Reading a request and writing a response.
import type { IncomingMessage, ServerResponse } from "node:http";
import { type ErrorCode, LecternError } from "../../base/errors.ts";
import { formatBytes } from "../../base/units.ts";
import { errorAnswer } from "../answers/fence.ts";
import { parsedOrUndefined } from "../answers/json.ts";
import type { Caller } from "../options/options.ts";

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  caller: Caller & { account: string };
  /** The JSON of a POST. */
  body: unknown;
}

/** Any number of clients may call as one account, and only a run's name tells them apart. */
export function clientOf({ run }: Caller): { sharesAccount: boolean } {
  return { sharesAccount: run === undefined };
}

/** Aborts if the client goes away before it has its answer. */
export function departureOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  response.once("close", () => response.writableEnded || controller.abort());
  return controller.signal;
}

/** A request that never became a call. */
export class HttpError extends LecternError {
  readonly status: number;

  constructor(status: number, message: string, code: ErrorCode = "bad_argument") {
    super(code, message);
    this.status = status;
  }
}

export function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "content-type": type, "cache-control": "no-store", "x-content-type-options": "nosniff" }).end(body);
}

export function sendJson(response: ServerResponse, value: unknown, status = 200): void {
  send(response, status, "application/json", JSON.stringify(value));
}

export function sendError(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof HttpError ? error.status : 500;
  if (status === 401) response.setHeader("www-authenticate", "Bearer");
  sendJson(response, errorAnswer(error), status);
}

export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(request, maxBytes));
  const json = text.trim() ? parsedOrUndefined(text) : {};
  if (json === undefined)
    throw new HttpError(400, 'The body is not valid JSON. Send the arguments as an object, such as {"url": "https://example.com"}.');
  return json;
}

/** Past the limit the rest is thrown away as it comes, so that the client is still there to read the refusal. */
function readBody(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new HttpError(413, `The request is over the limit of ${formatBytes(maxBytes)}. Send less.`, "too_large"));
    const chunks: Uint8Array[] = [];
    let size = 0;
    if (Number(request.headers["content-length"]) > maxBytes) refuse();
    request.on("data", (chunk: Uint8Array) => ((size += chunk.length) > maxBytes ? refuse() : chunks.push(chunk)));
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
  });
}
