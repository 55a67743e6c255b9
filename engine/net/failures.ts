// Says in plain words why a request failed.
import { codeOf, LecternError } from "../../base/errors.ts";
import { formatBytes, formatDuration } from "../../base/units.ts";

const LOOKUP_FAILED = /^(ENOTFOUND|ENODATA|EAI_)/;
const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"];
const LOCAL_LOOKUP_ADVICE = `This egress route looks names up on this machine. If only its proxy can resolve them, the operator can write the route as { url, dns: "proxy" }.`;

const BROKE = "The connection broke before the answer was complete. Try again.";
const CAUSES: [code: RegExp, message: string][] = [
  [LOOKUP_FAILED, "The host name could not be resolved. Check the address."],
  [/^ECONNREFUSED/, "The server refused the connection. Check the address and its port, or try again later."],
  [/^(ENETUNREACH|EHOSTUNREACH|EADDRNOTAVAIL|ETIMEDOUT)/, "The server could not be reached. Check the address, or try again later."],
  [/^(ERR_SSL|ERR_TLS|EPROTO)/, "A secure connection could not be set up. Check that the site serves https at that port."],
  [/^(HPE_|UND_ERR_HEADERS_OVERFLOW)/, "The server's answer is not valid HTTP. Check the address and its port."],
  [/^UND_ERR_(INVALID_ARG|NOT_SUPPORTED)/, "The request has a method or a header that HTTP does not allow, so it was not sent."],
];

export function networkFailure(error: unknown): LecternError {
  if (error instanceof LecternError) return error;
  const code = codeOf(error);
  const message = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? BROKE;
  return new LecternError("network", code ? `${message} (${code})` : message);
}

export function tooManyRedirects(most: number): LecternError {
  return new LecternError("network", `The server redirected more than ${most} times, probably in a loop. Use another address.`);
}

/** A body that ended before its own framing or compression said that it would. */
export class CutShort extends LecternError {}

export function cutShort(where: string): CutShort {
  return new CutShort("network", `The server's answer broke off ${where}, so it is incomplete. Try again.`);
}

export function shortOfLength(received: number, length: number): CutShort {
  return cutShort(`after ${received} of the ${length} bytes that its Content-Length gave`);
}

export class Unanswered extends LecternError {
  constructor() {
    super("network", "The server closed the connection without an answer. Try again.");
  }
}

/** A request that failed over HTTP/2 in a way that another connection may mend. */
export class Declined extends LecternError {
  /** The server has not acted on the request, so it may be sent again whatever its method. */
  readonly isUntouched: boolean;
  readonly needsHttp1: boolean;

  constructor({ isUntouched, needsHttp1 }: Pick<Declined, "isUntouched" | "needsHttp1">) {
    super(
      "network",
      isUntouched ? "The server keeps turning the request away. Try again later." : "The server's answer is not valid HTTP/2. Try again.",
    );
    this.isUntouched = isUntouched;
    this.needsHttp1 = needsHttp1;
  }
}

export function isClosedByServer(error: unknown): boolean {
  return error instanceof Unanswered || ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(codeOf(error));
}

export function connectionBroke(): LecternError {
  return new LecternError("network", BROKE);
}

export function invalidHttp(why: string): LecternError {
  return new LecternError("network", `The server's answer is not valid HTTP: ${why}. Check the address and its port.`);
}

/** A proxy that takes requests, but opens no tunnel to this port. */
export class NoTunnel extends LecternError {}

export function proxyRefused(why: string, Failure = LecternError): LecternError {
  const message =
    "The egress route's proxy did not connect to the server, and nothing goes direct. Check the address, or tell the operator.";
  return new Failure("network", message, why.replace(/\S*\d+\.\d+\.\d+\.\d+\S*/g, ""));
}

/** Says what an operator can do, when the failure may be that of a machine with no way out but a proxy. */
export function withRouteAdvice(error: unknown, isDirect: boolean): LecternError {
  const failure = networkFailure(error);
  const advice = isDirect ? directAdvice(error) : LOOKUP_FAILED.test(codeOf(error)) && LOCAL_LOOKUP_ADVICE;
  return advice ? new LecternError(failure.code, `${failure.message} ${advice}`) : failure;
}

function directAdvice(error: unknown): string | undefined {
  if (error instanceof LecternError && error.code !== "timeout") return undefined;
  // Only the variable's name is told, since its value may hold a password.
  const variable = PROXY_VARIABLES.find((name) => process.env[name]);
  if (variable) {
    return `${variable} is set, but Lectern does not read it and went direct. To use that proxy, the operator can configure egress: { office: { url: "\${${variable}}", dns: "proxy" } } and choose the route (--egress office).`;
  }
  if (codeOf(error) === "ECONNREFUSED") return undefined;
  return `If this machine reaches the web only through a proxy, the operator can configure an egress route with dns: "proxy".`;
}

export function stalled(limitMs: number): LecternError {
  return new LecternError("timeout", `The server sent nothing for ${formatDuration(limitMs)}. Try again later, or use another address.`);
}

export function tooLarge(limit: number): LecternError {
  return new LecternError("too_large", `The response is over the limit of ${formatBytes(limit)}. Look for a smaller version of it.`);
}

export function navigationLoop(): LecternError {
  return new LecternError("limit", "The page keeps reloading or redirecting, so it was stopped. Read it as it is, or open another.");
}

export const notOfTheWeb = (url: string): LecternError =>
  new LecternError("bad_argument", "Only http and https addresses can be opened. Choose another link.", url);
