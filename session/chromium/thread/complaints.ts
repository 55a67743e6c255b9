// What Chromium has refused a page, and tells of only in its log. A page's own console does not write there.
import type { CDPSession } from "playwright-core";
import type { LecternError } from "../../../base/errors.ts";
import { unusable } from "../../../engine/fetch/unusable.ts";
import type { Incident } from "../../../engine/incidents.ts";
import { refusal } from "../../../engine/security/refusals.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

/** For the frames in one of a window's processes. */
export function watchComplaints({ traffic, report }: Stage, window: Window, cdp: CDPSession): void {
  cdp.on("Log.entryAdded", ({ entry: { source, level, text, url = "" } }) => {
    // What a worker logs by itself looks the same as Chromium's complaints about it.
    if (level !== "error" || source === "worker") return;
    const socket = /^WebSocket connection to '(wss?:\S+)' failed/.exec(text)?.[1];
    if (socket) return traffic.socketFailed(socket);
    const incident = incidentOf(text, url, window);
    if (incident) report(incident);
  });
  void cdp.send("Log.enable").catch(() => {});
}

function incidentOf(text: string, url: string, { page, runsScripts }: Window): Incident | null {
  const quoted = /'(https?:\S+)'/.exec(text)?.[1] ?? url;
  if (text.startsWith("Blocked form submission")) return { kind: "form-sandboxed" };
  if (/^Blocked opening .* sandboxed frame/.test(text)) return { kind: "popup-sandboxed" };
  // A frame's sandbox is its page's choice.
  if (text.startsWith("Blocked script execution")) return runsScripts && url === page.url() ? { kind: "scripts-sandboxed" } : null;
  if (/^(Executing inline (script|event handler) .* has been blocked|Refused to execute inline)/.test(text))
    return { kind: "script-forbidden" };
  if (/^(Sending form data .* has been blocked|Refused to send form data)/.test(text))
    return { kind: "navigation-failed", error: refusal("form", quoted) };
  if (/^(Framing .* has been blocked|Refused to frame)/s.test(text) && !text.includes("frame-ancestors"))
    return { kind: "request-failed", error: refusal("policy", quoted), url: quoted, destination: "iframe", matters: true };
  if (text.startsWith("Failed to load module script")) return loss(url, unusable({ url, status: 200 }));
  return text.startsWith("Failed to find a valid digest") ? loss(quoted, refusal("altered", quoted)) : null;
}

/** The log does not say what a request was for. */
function loss(url: string, error: LecternError): Incident {
  return { kind: "request-failed", error, url, destination: /\.css(\?|$)/.test(url) ? "style" : "script", matters: true };
}
