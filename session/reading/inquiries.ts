// What a session can learn from its tab without changing or reading the page.
import { LecternError } from "../../base/errors.ts";
import { createRequest } from "../../engine/net/messages.ts";
import { isHttp } from "../../engine/url/href.ts";
import { FieldReader, type FieldRule, type Query } from "../../reader/extract/fields.ts";
import { ownDataOf } from "../../reader/extract/own-data.ts";
import type { ControlName, Replies } from "../requests/tab-request.ts";
import { lastingNameOf, lookUp } from "./lookup.ts";
import type { ShownPage } from "./shown-page.ts";

type Data = Pick<Replies["data"], "data" | "notes">;

export async function dataOf({ file, outline, secrets }: ShownPage, fields: FieldRule[] | undefined, query: Query): Promise<Data> {
  const masked = ({ data, notes }: Data): Data => ({ data: secrets.within(data), notes: [...(file?.notes ?? []), ...notes] });
  if (!file || "document" in file) return masked(fields ? await new FieldReader(outline, secrets, query).read(fields) : ownDataOf(outline));
  if (file.data && !fields) return masked(file.data());
  const advice = file.data ? "Leave out fields to get all of its data." : "Read it with web.fetch.";
  throw new LecternError("unsupported_type", `That is a file with no elements to select. ${advice}`);
}

export function linkOf(shown: ShownPage, link: ControlName, numbersOf: string | undefined): Replies["link"] {
  const { control, name } = lookUp(shown, "link", link, numbersOf);
  if (!control.target || !isHttp(control.target) || control.isInPage) {
    throw new LecternError(
      "bad_argument",
      `There is no file's address behind ${name}. Follow it, then call web.save with no link for its download.`,
    );
  }
  const { origin, url } = control.node.document;
  const asked = { destination: "document", mode: "navigate", origin, referrer: url } as const;
  return {
    request: createRequest(control.target, asked),
    name: control.node.attr("download") ?? "",
    lastingName: shown.secrets.text(lastingNameOf(shown, control, "link")),
  };
}
