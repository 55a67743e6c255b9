// Why something that a browser would block was blocked. To the page, each is a plain network error.
import { LecternError } from "../../base/errors.ts";

const MESSAGES = {
  policy: "The page's own Content-Security-Policy forbids it.",
  redirect: "It was redirected to where the page's own Content-Security-Policy forbids.",
  mixed: "An https page may not load it over plain http.",
  form: "The page's own Content-Security-Policy forbids sending the form there, so nothing was sent. Look for another way on the page.",
  clearForm:
    "The form would go from an https page over plain http, where others could read it, so it was not sent there. Look for another way on the page.",
  ancestors: "Its site does not let this page frame it (frame-ancestors). Open its address instead.",
  frameOptions: "Its site does not let this page frame it (X-Frame-Options). Open its address instead.",
  altered: "It does not match the integrity hash that the page gives for it.",
  uncheckable: "Its integrity cannot be checked, since it is from another origin and was not asked for with CORS.",
};

export type RefusalReason = keyof typeof MESSAGES;

/** The query is left out, since it may hold what the page was not to send. */
export function refusal(reason: RefusalReason, address: string): LecternError {
  return new LecternError("network", MESSAGES[reason], address.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//"));
}

/** An error loses its class on the way from the main thread, so it is known by its words. */
export function isRefusal(error: unknown, reason?: RefusalReason): error is LecternError {
  return error instanceof LecternError && (reason ? [MESSAGES[reason]] : Object.values(MESSAGES)).includes(error.message);
}
