// Calls between two threads, in both directions over one port. A LecternError arrives as one.
import type { MessagePort } from "node:worker_threads";
import { type Failure, fromFailure, type LecternError, toFailure } from "../../base/errors.ts";

export type Remote<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Result ? (...args: Args) => Promise<Awaited<Result>> : never;
};

type Message = { id: number; name: string; args: unknown[] } | { id: number; value?: unknown; failure?: Failure };

/** Once the port has closed, every call fails with `whyClosed()`. A call whose result nobody takes may fail unheard. */
export function connect<Far>(port: MessagePort, near: object, whyClosed: () => LecternError): Remote<Far> {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  let [lastId, isClosed] = [0, false];
  port.on("message", async (message: Message) => {
    const { id } = message;
    if ("name" in message) {
      try {
        port.postMessage({ id, value: await Reflect.apply(Reflect.get(near, message.name), near, message.args) });
      } catch (error) {
        port.postMessage({ id, failure: toFailure(error) });
      }
    } else if (message.failure) waiting.get(id)?.reject(fromFailure(message.failure));
    else waiting.get(id)?.resolve(message.value);
  });
  port.once("close", () => {
    isClosed = true;
    for (const { reject } of waiting.values()) reject(whyClosed());
  });
  function call(name: string, args: unknown[]): Promise<unknown> {
    const id = ++lastId;
    const result = new Promise((resolve, reject) => {
      if (isClosed) throw whyClosed();
      waiting.set(id, { resolve, reject });
      port.postMessage({ id, name, args });
    });
    result.finally(() => waiting.delete(id)).catch(() => {});
    return result;
  }
  return new Proxy({} as Remote<Far>, {
    get: (_, name: string) => (name === "then" ? undefined : (...args: unknown[]) => call(name, args)),
  });
}
