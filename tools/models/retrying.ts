// Tries a model's request again, on the terms of the vendors' own clients.
import { setTimeout as sleep } from "node:timers/promises";
import { LecternError } from "../../base/errors.ts";
import { MINUTE_MS } from "../../base/units.ts";
import type { EndpointResponse } from "../endpoints/endpoints.ts";
import { type Failure, failureOf, hasFailed } from "./failures.ts";

const MAX_RETRIES = 2;
const FIRST_WAIT_MS = 500;
/** A longer wait is the caller's to decide on, so the error says how long it is. */
const MAX_WAIT_MS = MINUTE_MS;

export async function withRetries(send: () => Promise<EndpointResponse>, signal: AbortSignal): Promise<EndpointResponse> {
  for (let retries = 0; ; retries++) {
    const outcome = await send().then((response) => (hasFailed(response) ? failureOf(response) : response), connectionFailure);
    if (!("mayPass" in outcome)) return outcome;
    // Callers that failed together do not come back together.
    const { error, mayPass, waitMs = FIRST_WAIT_MS * 2 ** retries * (1 - Math.random() / 4) } = outcome;
    if (!mayPass || retries === MAX_RETRIES || waitMs > MAX_WAIT_MS) throw error;
    await sleep(waitMs, undefined, { signal });
  }
}

/** A time-out is not tried again: `timeoutMs` is how long the operator will wait for silence. */
function connectionFailure(error: unknown): Failure {
  if (!(error instanceof LecternError)) throw error;
  return { error, mayPass: error.code === "network" };
}
