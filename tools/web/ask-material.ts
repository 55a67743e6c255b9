// Turns a page or a file into what a model is given to read.
import { LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { responseOf, type WholeResponse } from "../../engine/net/messages.ts";
import { withoutCredentials } from "../../engine/net/sites.ts";
import { isHttp } from "../../engine/url/href.ts";
import { typeOfFile } from "../../session/files/media-types.ts";
import type { TabAction } from "../../session/requests/tab-request.ts";
import type { Session } from "../../session/session.ts";
import type { ModelContent } from "../options/model.ts";
import { readFromFolder } from "./files.ts";
import { askedAddress, leaseFor } from "./pages.ts";
import type { ToolCall } from "./tool.ts";

export interface Material {
  content: ModelContent;
  notes: Note[];
}

const MAX_TEXT_BYTES = 100_000;
const PDF = "application/pdf";

/** Names and headers lie about pictures, and a model's API refuses one whose type is wrong. */
const SIGNATURES: [RegExp, string][] = [
  [/^\x89PNG\r\n/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
  [/^%PDF-/, PDF],
];

export async function materialFor(
  call: ToolCall,
  { url, session, file }: { url?: string; session?: string; file?: string },
): Promise<Material> {
  if (file !== undefined) {
    const response = responseOf("about:blank", typeOfFile(file) ?? "text/plain", await readFromFolder(call, file));
    return call.browser.withTemporarySession(call, (passing) => fromResponse(call, passing, response, "off"));
  }
  if (url !== undefined) {
    const address = askedAddress(call, url);
    return call.browser.withTemporarySession(call, async (passing) =>
      fromResponse(call, passing, await passing.download(call, address), "auto"),
    );
  }
  const lease = leaseFor(call, session);
  return call.browser.sessions.during(lease, () => fromPage(call, lease.session, { kind: "read" }));
}

async function fromResponse(call: ToolCall, session: Session, response: WholeResponse, scripts: "auto" | "off"): Promise<Material> {
  const start = Buffer.from(response.bytes.subarray(0, 12)).toString("latin1");
  const mediaType = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (mediaType && mediaType !== PDF) return asFile(mediaType, response);
  try {
    return await fromPage(call, session, { kind: "load", response, scripts });
  } catch (error) {
    if (!(error instanceof LecternError) || error.code !== "unsupported_type") throw error;
    // A scan has no text for us, but a model can look at it.
    if (mediaType) return asFile(mediaType, response);
    throw new LecternError(
      "unsupported_type",
      "A model can be asked about a page, PNG, JPEG, WebP, PDF, Word, Excel, PowerPoint, CSV or text, and this is none of them.",
    );
  }
}

function asFile(mediaType: string, { bytes }: WholeResponse): Material {
  return { content: { type: "file", mediaType, data: Buffer.from(bytes).toString("base64") }, notes: [] };
}

async function fromPage(call: ToolCall, session: Session, action: TabAction): Promise<Material> {
  // Twice the length, so that the cut falls at the limit and not at the end of the block before it.
  const page = await session.send(call, {
    ...action,
    as: { view: "full", page: 1, partSize: { chars: 2 * MAX_TEXT_BYTES }, links: "numbered" },
  });
  if (isHttp(page.url)) call.facts.url = withoutCredentials(page.url);
  const whole = call.mask.text([page.title && `Title: ${page.title}`, page.markdown].filter(Boolean).join("\n\n"));
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_TEXT_BYTES));
  // What the notes quote is the page's own words, which a question keeps from the agent.
  const notes: Note[] = page.notes.slice(page.pages > 1 ? 1 : 0).map(({ text }) => ({ text }));
  if (read < whole.length || page.pages > 1)
    notes.push({ text: "There was more text than the first 100,000 bytes, which are all that the model read." });
  if (page.status >= 400) notes.push({ text: `The server answered with status ${page.status}.` });
  return { content: { type: "text", text: whole.slice(0, read) }, notes };
}
