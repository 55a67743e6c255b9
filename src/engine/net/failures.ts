// Says in plain words why a request failed.
import { codeOf, LecternError } from "../errors.ts";
import { formatBytes, formatDuration } from "../units.ts";

const CAUSES: [code: RegExp, message: string][] = [
  [/^(ENOTFOUND|ENODATA|EAI_)/, "The host name could not be resolved. Check the address."],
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

export function stalled(limitMs: number): LecternError {
  return new LecternError("timeout", `The server sent nothing for ${formatDuration(limitMs)}. Try again later, or use another address.`);
}

export function tooLarge(limit: number): LecternError {
  return new LecternError("too_large", `The response is over the limit of ${formatBytes(limit)}. Look for a smaller version of it.`);
}

export function navigationLoop(): LecternError {
  return new LecternError("limit", "The page keeps reloading or redirecting, so it was stopped. Read it as it is, or open another.");
}
