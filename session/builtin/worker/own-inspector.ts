// The inspector's in-thread session is the one way to ask things of V8 without a flag. It opens no port.
import type { Session } from "node:inspector";

let session: Session | undefined;

/** Does nothing in a Node that was built without the inspector. */
export async function askV8(method: string, parameters?: object): Promise<void> {
  if (!process.features.inspector) return;
  if (!session) (session = new (process.getBuiltinModule("node:inspector").Session)()).connect();
  await new Promise((resolve) => session!.post(method, parameters, resolve));
}
