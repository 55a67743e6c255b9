import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import TurndownService from "turndown";
import { readerSession } from "./reader-session.mjs";

const turndown = new TurndownService({ headingStyle: "atx", codeBlockStyle: "fenced" });

async function markdownOf(url) {
  const { document } = parseHTML(await (await fetch(url)).text());
  const article = new Readability(document).parse();
  return article ? `# ${article.title}\n\n${turndown.turndown(article.content)}` : "";
}

export const launch = () => ({ newSession: () => readerSession(markdownOf), close() {} });
