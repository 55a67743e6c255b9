import { EventTarget } from "../dom/events/event-target.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PagePromise } from "../webidl/page-promise.ts";

/**
 * Departure: it registers nothing, as in a browser that is set to keep no site data. Pages then use the network.
 * https://w3c.github.io/ServiceWorker/#serviceworkercontainer-interface
 */
export class ServiceWorkerContainer extends EventTarget {
  readonly controller = null;
  readonly ready = new PagePromise<never>();

  register(): PagePromise<never> {
    const promise = new PagePromise<never>();
    // Few pages catch this, and they work all the same.
    promise.handled = true;
    promise.reject(new DOMException("Service workers are turned off.", "SecurityError"));
    return promise;
  }

  async getRegistration(): Promise<void> {}

  async getRegistrations(): Promise<never[]> {
    return [];
  }

  startMessages(): void {}
}
