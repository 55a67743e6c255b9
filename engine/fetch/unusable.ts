import { LecternError } from "../../base/errors.ts";

/** For a response that came, and is of no use. */
export function unusable({ url, status }: { url: string; status: number }): LecternError {
  const isFailure = status < 200 || status > 299;
  return new LecternError("network", isFailure ? `The server answered with status ${status}.` : "It was served as another type.", url);
}
