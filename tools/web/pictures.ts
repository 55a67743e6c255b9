// The two kinds of picture: of an address, which Chromium loads and runs itself, and of a session's page as it stands.
import { LecternError } from "../../base/errors.ts";
import { headerValue } from "../../engine/net/messages.ts";
import type { SaveableFile, Session } from "../../session/session.ts";
import type { ToolCall } from "./tool.ts";

const DRAWABLE = /^\s*(text\/(html|plain|xml)|image\/|application\/(xhtml\+xml|xml|json))/i;
const NAME = "screenshot.png";

export function pictureOfAddress(call: ToolCall, url: string): Promise<SaveableFile> {
  return call.browser.withTemporarySession(call, async (session) => {
    const document = await session.download(call, url);
    if (!DRAWABLE.test(headerValue(document.headers, "content-type") ?? "text/html")) {
      throw new LecternError("unsupported_type", "Only a page or an image can be pictured. Read this with web.fetch or web.ask.");
    }
    return { bytes: await session.picture(call, document), url: document.url, name: NAME };
  });
}

/** The built-in engine paints nothing, so Chromium draws a snapshot of its page. */
export async function pictureOfSession(call: ToolCall, session: Session): Promise<SaveableFile> {
  const taken = await session.send(call, { kind: "snapshot" });
  const bytes = "png" in taken ? taken.png : await session.picture(call, call.mask.within(taken));
  return { bytes, url: call.mask.text(taken.url), name: NAME };
}
