import { LecternError } from "../../base/errors.ts";

/** Other statuses of a request for data, such as 401 and 404, are answers that pages ask for. */
export const isServersFailure = (status: number): boolean => status >= 500 || status === 429;

/** For a response that came, and is of no use. */
export function unusable({ url, status }: { url: string; status: number }): LecternError {
  const isFailure = status < 200 || status > 299;
  return new LecternError("network", isFailure ? `The server answered with status ${status}.` : "It was served as another type.", url);
}
