// What a session can learn from its tab without changing or reading the page.
import { LecternError } from "../../engine/errors.ts";
import { serializeOrigin } from "../../engine/html/origin.ts";
import { createRequest } from "../../engine/net/messages.ts";
import type { Findings, Inquiry } from "./commands.ts";
import { lookUp } from "./lookup.ts";
import type { ShownPage } from "./shown-page.ts";
import { snapshotOf } from "./snapshot.ts";

export function answerInquiry(shown: ShownPage, inquiry: Inquiry, numbersOf: string | undefined): Findings[keyof Findings] {
  if (inquiry.kind === "snapshot") {
    if (shown.file)
      throw new LecternError("unsupported_type", "The session shows a file, and only a page can be pictured. Read it with web.read.");
    return snapshotOf(shown.document);
  }
  const { control, name } = lookUp(shown, "link", inquiry.link, numbersOf);
  if (!control.target || !/^https?:/.test(control.target) || control.isInPage) {
    throw new LecternError(
      "bad_argument",
      `There is no file's address behind ${name}. Follow it, then call web.save with no link for its download.`,
    );
  }
  const document = control.element.nodeDocument;
  const asked = { destination: "document", mode: "navigate", origin: serializeOrigin(document.origin), referrer: document.URL } as const;
  return { request: createRequest(control.target, asked), name: control.element.attr("download") ?? "" };
}
