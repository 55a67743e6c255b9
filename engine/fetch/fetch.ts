import { GlobalScope } from "../html/scripting/global-scope.ts";
import type { NetRequest, NetResponseHead } from "../net/messages.ts";
import { GuestError } from "../webidl/guest-value.ts";
import type { PagePromise } from "../webidl/page-promise.ts";
import { Exchange } from "./exchange.ts";
import { Request, type RequestInit } from "./request.ts";
import { Response } from "./response.ts";

export abstract class FetchPartial extends GlobalScope {
  // https://fetch.spec.whatwg.org/#fetch-method
  fetch(input: Request | string, init: RequestInit): PagePromise<Response> {
    const request = new Request(input, init);
    const { signal } = request;
    signal.throwIfAborted();
    const exchange = new Exchange(this);
    const start = async (body: Uint8Array | null): Promise<NetResponseHead> => {
      signal.throwIfAborted();
      return exchange.start(netRequestOf(this, request, body), request.integrity);
    };
    const promise = this.promiseFrom(request.hasBody ? request.takeBytes().then(start) : start(null), (head) =>
      Response.fromNetwork(head, exchange),
    );
    signal.onAbort(() => {
      promise.reject(signal.reason);
      exchange.abort(new GuestError(signal.reason));
    });
    return promise;
  }
}

function netRequestOf(scope: GlobalScope, request: Request, body: Uint8Array | null): NetRequest {
  const { url, method, headers, mode, credentials, cache, redirect, referrer, referrerPolicy } = request;
  const fields = { method, headers: headers.list, body, mode, credentials, cache, redirect, referrerPolicy };
  return scope.loader.request(url, referrer === "" ? { ...fields, referrer } : fields);
}
