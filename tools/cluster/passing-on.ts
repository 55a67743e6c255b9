// A call that one replica passes to another. The connection stays open both ways, so that an approval can be asked on the way back.
import { once } from "node:events";
import { type IncomingMessage, request as plainRequest, type ServerResponse } from "node:http";
import { request as secureRequest } from "node:https";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { onAbort, orAbort } from "../../base/abort.ts";
import { cancelled, type Failure, fromFailure, LecternError, toFailure } from "../../base/errors.ts";
import { Lines } from "../../base/lines.ts";
import { takingTurns } from "../../base/turns.ts";
import type { ApprovalRequest, Approver } from "../../session/approvals/types.ts";
import type { Answer } from "../answers/answers.ts";
import { errorAnswer } from "../answers/fence.ts";
import type { Caller } from "../options/options.ts";
import type { FaceParts, Service } from "../service/service.ts";
import type { Member } from "./members.ts";

export const KEY_HEADER = "lectern-replica";
const PROTOCOL = "lectern-call";
const CONNECTING_MS = 2000;

export interface PassedCall {
  tool: string;
  args: unknown;
  caller: Caller;
  face: Pick<FaceParts, "rules" | "sharesAccount" | "sharesPlaces" | "partBytes"> & { canAsk: boolean };
}

type ToOwner = PassedCall | { isApproved: boolean | null } | { cancel: Failure };
type FromOwner = { question: Omit<ApprovalRequest, "signal"> } | { isBlocking: true } | { answer: Answer };

const requestTo = ({ address }: Member) => (address.startsWith("https:") ? secureRequest : plainRequest);

/** Undefined if the owner could not be reached, and so has done nothing. `gone` aborts if it is found dead meanwhile. */
export async function passOn(
  owner: Member,
  call: Omit<PassedCall, "face">,
  face: FaceParts,
  gone: AbortSignal,
): Promise<Answer | undefined> {
  const headers = { connection: "upgrade", upgrade: PROTOCOL, [KEY_HEADER]: owner.key };
  const request = requestTo(owner)(owner.address, { headers })
    .on("error", () => {})
    .end();
  const socket: Duplex | undefined = (await once(request, "upgrade", { signal: AbortSignal.timeout(CONNECTING_MS) }).catch(() => []))[1];
  if (!socket) return void request.destroy();
  const lines = new Lines<FromOwner, ToOwner>(socket);
  const { approve, signal = new AbortController().signal, onBlocking, ...parts } = face;
  lines.send({ ...call, face: { ...parts, canAsk: approve !== undefined } });
  const cancel = () => lines.send({ cancel: toFailure(signal.reason instanceof LecternError ? signal.reason : cancelled()) });
  const listening = [onAbort(signal, cancel), onAbort(gone, () => socket.destroy())];
  try {
    for (let message; (message = await lines.next());) {
      if ("answer" in message) return message.answer;
      if ("isBlocking" in message) onBlocking?.();
      else {
        const asking = Promise.resolve(approve!({ ...message.question, signal: lines.closed } as ApprovalRequest));
        void asking.catch(() => null).then((isApproved) => lines.send({ isApproved }));
      }
    }
    const lost =
      "The replica that had the session was lost during the call, which may have had its effect. Open the page again with web.open.";
    return errorAnswer(new LecternError("session_closed", lost));
  } finally {
    for (const stopListening of listening) stopListening();
    lines.end();
  }
}

/** The owner's side. The connection has shown this replica's key. */
export async function takeOver(service: Service, socket: Duplex): Promise<void> {
  socket.write(`HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: ${PROTOCOL}\r\n\r\n`);
  const lines = new Lines<ToOwner, FromOwner>(socket);
  const call = (await lines.next()) as PassedCall | undefined;
  if (!call) return;
  const [cancelling, inTurn] = [new AbortController(), takingTurns(1)];
  /** In the order of the questions, so that a late reply answers no later one. */
  const replies: ((isApproved: boolean | null) => void)[] = [];
  const approve: Approver = ({ signal, ...question }) =>
    inTurn(async () => {
      lines.send({ question });
      const isApproved = await orAbort(new Promise<boolean | null>((resolve) => replies.push(resolve)), signal);
      if (isApproved === null) throw new Error("The question got no answer.");
      return isApproved;
    });
  const { canAsk, ...parts } = call.face;
  const face = {
    ...parts,
    isPassedOn: true,
    signal: cancelling.signal,
    approve: canAsk ? approve : undefined,
    onBlocking: () => lines.send({ isBlocking: true }),
  };
  void service.call(call.tool, call.args, call.caller, face).then((answer) => (lines.send({ answer }), lines.end()));
  for (let message; (message = await lines.next());) {
    if ("cancel" in message) cancelling.abort(fromFailure(message.cancel));
    else if ("isApproved" in message) replies.shift()?.(message.isApproved);
  }
  cancelling.abort(cancelled());
}

/** Passes a whole HTTP request on, with its own token. False if the owner could not be reached. */
export async function relay(owner: Member, request: IncomingMessage, body: unknown, response: ServerResponse): Promise<boolean> {
  const { "content-length": _, "transfer-encoding": __, host: ___, ...given } = request.headers;
  const passed = requestTo(owner)(new URL(request.url!, owner.address), {
    method: request.method,
    headers: { ...given, [KEY_HEADER]: owner.key },
  });
  response.once("close", () => passed.destroy());
  passed.on("error", () => {}).end(body === undefined ? undefined : JSON.stringify(body));
  const [answer]: IncomingMessage[] = await once(passed, "response").catch(() => []);
  if (!answer) return false;
  response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
  await pipeline(answer, response).catch(() => {});
  return true;
}
