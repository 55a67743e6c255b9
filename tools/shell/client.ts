// A step, as the command sees it. It loads next to nothing, and leaves even its arguments to the session's process.
import type { ChildProcess } from "node:child_process";
import { connect, type Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { LecternError } from "../../base/errors.ts";
import { Lines } from "../../base/lines.ts";
import { socketOf } from "./place.ts";
import { CLI_URL, currentBuild, DEFAULT_SESSION, type FromHolder, type Outcome, type ToHolder } from "./protocol.ts";

const STARTING_MS = 20_000;
/** A process that lost the race to start, or is just ending, leaves none behind. */
const START_AGAIN_MS = 3000;

/** `ask` gives null if no answer came. */
export async function takeStep(
  session: string,
  [command, ...args]: string[],
  ask: (question: string) => Promise<boolean | null>,
): Promise<Outcome> {
  const path = socketOf(session);
  const again = `Open a page with "lectern open <url>${session === DEFAULT_SESSION ? "" : ` --session ${session}`}".`;
  for (let tries = 1; ; tries++) {
    const socket = (await connected(path)) ?? (command === "open" ? await started(session, path) : undefined);
    if (!socket && command === "close") return { code: 0, out: "No session is open." };
    if (!socket) throw new LecternError("session_closed", `No session is open. ${again}`);
    const lines = new Lines<FromHolder, ToHolder>(socket);
    lines.send({ build: currentBuild(), command, args, folder: process.cwd(), canAsk: process.getBuiltinModule("node:tty").isatty(0) });
    let message = await lines.next();
    for (; message && "question" in message; message = await lines.next()) lines.send({ isApproved: await ask(message.question) });
    if (message && "code" in message) return (lines.end(), message);
    if (!message)
      throw new LecternError("session_closed", `The session's process ended during the step, which may have had its effect. ${again}`);
    await lines.next();
    if (command === "close") return { code: 0, out: message.ending };
    if (command !== "open" || tries === 3) throw new LecternError("session_closed", `${message.ending} ${again}`);
  }
}

export function connected(path: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(path, () => resolve(socket)).once("error", () => resolve(undefined));
  });
}

async function started(session: string, path: string): Promise<Socket> {
  const { spawn } = process.getBuiltinModule("node:child_process");
  let holder: ChildProcess | undefined;
  for (let [began, startedAt] = [Date.now(), 0]; Date.now() - began < STARTING_MS;) {
    const isStarting = holder?.exitCode === null && holder.signalCode === null;
    if (!isStarting && Date.now() - startedAt > START_AGAIN_MS) {
      holder = spawn(process.execPath, [fileURLToPath(CLI_URL), "--hold", session], { detached: true, stdio: "ignore", windowsHide: true });
      holder.unref();
      startedAt = Date.now();
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
    const socket = await connected(path);
    if (socket) return socket;
  }
  throw new LecternError("internal", `The session's process did not start. Check that ${path} can be made, and try again.`);
}
