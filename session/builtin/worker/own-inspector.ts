// The inspector's in-thread session is the one way to ask things of V8 without a flag. It opens no port.
import type { Session } from "node:inspector/promises";

let connecting: Promise<Session> | undefined;

/** Gives nothing in a Node that was built without it. */
export async function inspectOwnThread(): Promise<Session | undefined> {
  return process.features.inspector ? (connecting ??= connect()) : undefined;
}

async function connect(): Promise<Session> {
  const session = new (await import("node:inspector/promises")).Session();
  session.connect();
  return session;
}
