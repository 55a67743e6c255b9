// The background process of one of the shell's sessions. A command starts it, and it ends with its session.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type Server } from "node:net";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { Lines } from "../../base/lines.ts";
import { connected } from "../shell/client.ts";
import { privateFolder, socketOf } from "../shell/place.ts";
import { currentBuild, type FromHolder, type Step, type ToHolder } from "../shell/protocol.ts";
import { HeldSession } from "./held-session.ts";
import { stopRequested } from "./signals.ts";

const LOOK_MS = 1000;
/** The command that started it connects well within this. */
const FIRST_STEP_MS = 10_000;

export async function hold(name: string, keepCompiled: () => Promise<void>): Promise<void> {
  const [build, began, session] = [currentBuild(), Date.now(), new HeldSession(name)];
  let steps = 0;
  let ending: Promise<void> | undefined;
  let why = "The session has closed.";
  // The socket goes last, so that the next process finds the profile written, and nothing is written once `close` has returned.
  const end = () =>
    (ending ??= session
      .close()
      .then(keepCompiled)
      .then(() => void server.close()));

  async function serve(lines: Lines<ToHolder, FromHolder>): Promise<void> {
    const step = (await lines.next()) as Step | undefined;
    if (!step) return;
    if (step.build !== build) [why] = ["Lectern has been upgraded, so the session was closed.", end()];
    if (ending) return ending.then(() => lines.send({ ending: why }));
    steps++;
    const outcome = await session.take(step, lines).finally(() => steps--);
    if (steps === 0 && !session.isOpen) await end();
    lines.send(outcome);
  }

  const server = createServer((socket) => {
    const lines = new Lines<ToHolder, FromHolder>(socket);
    void serve(lines).finally(() => lines.end());
  });
  if (!(await listen(server, name))) return;
  process.chdir(privateFolder());
  setInterval(() => steps === 0 && !session.isOpen && Date.now() - began > FIRST_STEP_MS && end(), LOOK_MS).unref();
  void stopRequested().then(end);
  await once(server, "close");
}

/** False if another process has the session. The lock keeps two from each removing the socket that a killed one left. */
async function listen(server: Server, name: string): Promise<boolean> {
  const path = socketOf(name);
  const unlock = await lockfile.lock(join(privateFolder(), name), {
    realpath: false,
    stale: 2000,
    retries: { retries: 100, maxTimeout: 50, minTimeout: 10 },
  });
  try {
    const other = await connected(path);
    if (other) return (other.destroy(), false);
    if (process.platform !== "win32") rmSync(path, { force: true });
    await once(server.listen(path), "listening");
    return true;
  } finally {
    await unlock();
  }
}
