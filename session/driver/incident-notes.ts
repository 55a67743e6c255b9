// What the agent is told of each of the engine's incidents.
import type { Note } from "../../base/notes.ts";
import type { Incident } from "../../engine/incidents.ts";
import { failureNote } from "./failure-notes.ts";

/** What pages need that Lectern does not have, by the words of the error that its lack causes. */
const LACKS: [pattern: RegExp, text: string][] = [
  [/\bWebAssembly\b|\bwasm\b/, "This page's WebAssembly did not run in the built-in engine. Part of the page may be missing."],
  [/\bWebGL/i, "This page needs WebGL, which Lectern does not have. Its map or drawing is missing."],
];

export const STILL_BUSY: Note = {
  text: "The page was still busy when the time ran out, and is shown as it stands. Read it again for more.",
};

export const slowRequestNote = (address: string): Note => ({
  text: "A request of the page's is still waiting for its server. Read the page again for what it brings.",
  quoted: address,
});

export const tellsOfLack = (message: string): boolean => LACKS.some(([pattern]) => pattern.test(message));

const STOPS = {
  time: "A script ran too long, so the page's scripts were stopped.",
  memory: "The page passed its limit on memory or nodes, so its scripts were stopped.",
  crash: "The page's scripts crashed and were stopped.",
};

const FLAWS: Record<Extract<Incident, { kind: "invalid-field" }>["flaw"], string> = {
  customError: "the page rejects its value",
  badInput: "its text is not a value of its type",
  valueMissing: "it is required",
  typeMismatch: "its value is not of the right form",
  patternMismatch: "its value does not match the pattern asked for",
  tooLong: "its value is too long",
  tooShort: "its value is too short",
  rangeUnderflow: "its value is too low",
  rangeOverflow: "its value is too high",
  stepMismatch: "its value is not one of the allowed steps",
};

/** Null for what is not worth the agent's while. */
export function noteOn(incident: Incident): Note | null {
  switch (incident.kind) {
    case "script-error": {
      const lack = LACKS.find(([pattern]) => pattern.test(incident.message));
      if (lack) return { text: lack[1], quoted: incident.message };
      return { text: "A script on the page failed.", quoted: incident.message, setback: "scripts failed" };
    }
    case "scripts-stopped":
      return { text: `${STOPS[incident.reason]} Links and plain forms still work.` };
    case "script-forbidden":
      return { text: "The page's own Content-Security-Policy kept a script in it from running, as it would in a browser." };
    case "scripts-sandboxed":
      return { text: "The page's scripts were not run, since it is a download or its own Content-Security-Policy sandboxes it." };
    case "form-sandboxed":
      return { text: "The form was not sent, since its document is in a sandbox that allows no forms." };
    case "popup-sandboxed":
      return { text: "A link or a form did nothing, since its document is in a sandbox that may not open other windows." };
    case "popup-blocked":
      return { text: "The page tried to open a window unasked, and was blocked.", quoted: incident.url };
    case "window-displaced":
      return { text: "To make room for a new window, the one that was out of sight for longest has been closed.", quoted: incident.url };
    case "top-navigation-blocked":
      return { text: "A frame or another window tried to take the page elsewhere unasked, and was blocked.", quoted: incident.url };
    case "navigation-failed":
      return { text: `The page tried to move on, and could not. ${incident.error.message}`, quoted: incident.error.quoted };
    case "refresh-pending":
      return {
        text: `This page moves on by itself after ${incident.seconds} seconds. Read it again then, or open the address.`,
        quoted: incident.url,
      };
    case "download-offered":
      return { text: "The page offered a file to download, and stayed as it was.", quoted: incident.name };
    case "copied":
      return { text: "A text was copied to the clipboard.", quoted: incident.text.slice(0, 10_000), isLong: true };
    case "printed":
      return { text: "The page sent a text to be printed. There is no printer.", quoted: incident.text.slice(0, 10_000), isLong: true };
    case "canvas-read":
      return {
        text: 'The page wants a picture from a canvas, such as a scaled upload, a signature or a chart, and the built-in engine paints none. If that picture matters, open the page with engine "chromium".',
      };
    case "media-awaited":
      return {
        text: 'The page waits for a sound or a video to load, such as an upload that it wants to measure, and the built-in engine decodes none. If it does not go on, open the page with engine "chromium".',
      };
    case "date-key-ignored":
      return { text: "Keys do not edit a date or a time field in the built-in engine. Set its whole value with web.fill." };
    case "too-many-frames":
      return { text: "The page has more frames than are allowed, and the rest were left empty." };
    case "request-failed":
      return failureNote(incident);
    case "request-slow":
      return slowRequestNote(incident.url);
    case "invalid-field":
      return {
        text: `A field is invalid, so its form is not sent: ${FLAWS[incident.flaw]}. Correct it and submit again.`,
        quoted: `${incident.field}: ${incident.message}`,
      };
    case "task-failed":
      return { text: "Lectern failed at one of the page's tasks, so part of the page may be missing.", quoted: incident.message };
  }
}
