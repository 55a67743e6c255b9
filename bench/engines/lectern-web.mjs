import { createWeb } from "../../dist/index.js";
import { LOOPBACK } from "./loopback.mjs";

const MB = 1024 * 1024;

export const LOOPBACK_ONLY = { allowHosts: [LOOPBACK], allowPrivate: [LOOPBACK] };

/** A page comes in one part however long it is, as it does from every peer. */
export function createBenchWeb(options) {
  const limits = { sessions: 32, pageChars: 16 * MB, responseBytes: 64 * MB };
  return createWeb({ ...LOOPBACK_ONLY, limits, ...options });
}

export async function callOrThrow(web, tool, args) {
  const answer = await web.call(tool, args);
  if (!answer.ok) throw new Error(answer.error.message);
  return answer;
}
