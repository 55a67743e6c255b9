// How large and how slow a response may be, by what it is for.
import { LONGEST_TIMER_MS } from "../../base/units.ts";
import { type HeaderList, headerValue, isEventStream, type NetRequest } from "./messages.ts";
import type { TrafficLimits } from "./traffic.ts";
import type { WireLimits } from "./transport.ts";

export interface NetLimits extends TrafficLimits {
  responseBytes: number;
  fileBytes: number;
  subresourceBytes: number;
  cacheBytes: number;
  stallMs: number;
  redirects: number;
  sockets: number;
}

/** A script's own request may be a long poll, which is silent on purpose. It holds no answer back. */
const LONG_POLL_FACTOR = 8;
const PAGE_TYPES = /^\s*(text\/html|application\/xhtml\+xml|application\/json|text\/plain)\s*(;|$)/i;

/** For a document of this media type. */
export function bodyLimit(type: string | undefined, limits: NetLimits): number {
  return type === undefined || PAGE_TYPES.test(type) ? limits.responseBytes : limits.fileBytes;
}

export function wireLimits({ destination, isDownload }: NetRequest, limits: NetLimits): WireLimits {
  function bodyBytes(headers: HeaderList): number | null {
    const type = headerValue(headers, "content-type") ?? undefined;
    if (isDownload) return limits.fileBytes;
    if (destination === "document" || destination === "iframe") return bodyLimit(type, limits);
    return destination === "" && isEventStream(headers) ? null : limits.subresourceBytes;
  }
  return { stallMs: Math.min(limits.stallMs * (destination === "" ? LONG_POLL_FACTOR : 1), LONGEST_TIMER_MS), bodyBytes };
}
