// https://html.spec.whatwg.org/multipage/links.html#downloading-resources
import type { WholeResponse } from "../../net/messages.ts";
import { isHttp } from "../../url/href.ts";
import { documentTypeOf } from "./load-document.ts";

const SHOWN_TYPE = /^(text|image|audio|video|multipart)\/|[/+](xml|json|(x-)?(java|ecma)script)$/;
const SAVED_TEXT = /^text\/(csv|x-csv|tsv|(comma|tab)-separated-values|calendar|(x-)?v(calendar|card)|directory|rtf|ldif|qif|x-qif|ofx)$/;

/** Whether a browser would save it for its type alone. Departure: so is a PDF that a script has made, since no link could lead to it. */
export function isSavedByType(response: WholeResponse): boolean {
  const type = documentTypeOf(response);
  return type === "application/pdf" ? !isHttp(response.url) : !SHOWN_TYPE.test(type) || SAVED_TEXT.test(type);
}
