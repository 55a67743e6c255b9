// Says in plain words why a request failed.
import { codeOf, LecternError } from "../errors.ts";
import { formatBytes, formatDuration } from "../units.ts";

const LOOKUP_FAILED = /^(ENOTFOUND|ENODATA|EAI_)/;
const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"];
const LOCAL_LOOKUP_ADVICE = `This egress route looks names up on this machine. If only its proxy can resolve them, the operator can write the route as { url, dns: "proxy" }.`;

const CAUSES: [code: RegExp, message: string][] = [
  [LOOKUP_FAILED, "The host name could not be resolved. Check the address."],
  [/^ECONNREFUSED/, "The server refused the connection. Check the address and its port, or try again later."],
  [/^(ENETUNREACH|EHOSTUNREACH|EADDRNOTAVAIL|ETIMEDOUT)/, "The server could not be reached. Check the address, or try again later."],
  [/CERT|_SIGNATURE|^INVALID_(CA|PURPOSE)/, "The site's certificate is not valid, so nothing was sent. Use another address."],
  [/^(ERR_SSL|ERR_TLS|EPROTO)/, "A secure connection could not be set up. Check that the site serves https at that port."],
  [/^(Z_|ERR__ERROR|ERR_BROTLI)/, "The server's compressed answer is corrupt. Try again later."],
  [/^(HPE_|UND_ERR_HEADERS_OVERFLOW)/, "The server's answer is not valid HTTP. Check the address and its port."],
  [/^UND_ERR_(INVALID_ARG|NOT_SUPPORTED)/, "The request has a method or a header that HTTP does not allow, so it was not sent."],
];

export function networkFailure(error: unknown): LecternError {
  if (error instanceof LecternError) return error;
  const code = codeOf(error);
  const message = CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? "The connection broke before the answer was complete. Try again.";
  return new LecternError("network", code ? `${message} (${code})` : message);
}

/** A body that ended before its own framing or compression said that it would. */
export class CutShort extends LecternError {}

export function cutShort(where: string): CutShort {
  return new CutShort("network", `The server's answer broke off ${where}, so it is incomplete. Try again.`);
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
