// What a session can learn from its tab without changing or reading the page.
import { LecternError } from "../../base/errors.ts";
import { serializeOrigin } from "../../engine/html/origin.ts";
import { createRequest } from "../../engine/net/messages.ts";
import { isHttp } from "../../engine/url/href.ts";
import { FieldReader, type FieldRule } from "../../reader/extract/fields.ts";
import { ownDataOf } from "../../reader/extract/own-data.ts";
import type { Findings, Inquiry } from "../requests/tab-request.ts";
import { lookUp } from "./lookup.ts";
import type { ShownPage } from "./shown-page.ts";
import { maskedSnapshotOf } from "../builtin/worker/take-snapshot.ts";

export function dataOf({ file, outline, secrets }: ShownPage, fields: FieldRule[] | undefined): Pick<Findings["data"], "data" | "notes"> {
  const masked = ({ data, notes }: Pick<Findings["data"], "data" | "notes">) => ({
    data: secrets.within(data),
    notes: [...(file?.notes ?? []), ...notes],
  });
  if (!file || "document" in file) return masked(fields ? new FieldReader(outline, secrets).read(fields) : ownDataOf(outline));
  if (file.data && !fields) return masked(file.data());
  const advice = file.data ? "Leave out fields to get all of its data." : "Read it with web.fetch.";
  throw new LecternError("unsupported_type", `That is a file with no elements to select. ${advice}`);
}

export function answerInquiry(
  shown: ShownPage,
  inquiry: Exclude<Inquiry, { kind: "data" }>,
  numbersOf: string | undefined,
): Findings[keyof Findings] {
  if (inquiry.kind === "snapshot") {
    if (shown.file)
      throw new LecternError("unsupported_type", "The session shows a file, and only a page can be pictured. Read it with web.read.");
    return maskedSnapshotOf(shown.document, shown.secrets);
  }
  const { control, name } = lookUp(shown, "link", inquiry.link, numbersOf);
  if (!control.target || !isHttp(control.target) || control.isInPage) {
    throw new LecternError(
      "bad_argument",
      `There is no file's address behind ${name}. Follow it, then call web.save with no link for its download.`,
    );
  }
  const document = control.element.nodeDocument;
  const asked = { destination: "document", mode: "navigate", origin: serializeOrigin(document.origin), referrer: document.URL } as const;
  return { request: createRequest(control.target, asked), name: control.element.attr("download") ?? "" };
}
