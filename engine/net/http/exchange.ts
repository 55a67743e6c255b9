// A request and its response as they cross a connection, whichever version of HTTP carries them.
import type { HeaderList } from "../messages.ts";

export interface WireRequest {
  url: URL;
  method: string;
  /** Names are in lower case. */
  headers: Map<string, string>;
  body: Uint8Array | null;
  /** Is asked before a certificate that the server left out is fetched from another address, and refuses by throwing. */
  admitIssuer?(url: URL): void;
}

export interface RawResponse {
  status: number;
  statusText: string;
  headers: HeaderList;
  /** Still compressed. No piece is empty. Whoever stops reading it must abort the exchange. */
  body: AsyncIterable<Uint8Array>;
}

/** Keeps connections, and makes exchanges over them. */
export interface Carrier {
  exchange(request: WireRequest, signal: AbortSignal): Promise<RawResponse>;
  close(): void | Promise<void>;
}

// https://fetch.spec.whatwg.org/#http-network-or-cache-fetch
export function contentLengthOf({ method, body }: WireRequest): string | undefined {
  return body?.length || ["POST", "PUT", "PATCH"].includes(method) ? String(body?.length ?? 0) : undefined;
}

// https://www.rfc-editor.org/rfc/rfc9110#name-content-semantics
export function hasNoBody(method: string, status: number): boolean {
  return method === "HEAD" || status === 204 || status === 205 || status === 304;
}
