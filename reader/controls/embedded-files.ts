// A document that a page shows in a viewer, such as a PDF in an `embed`, reads as a link to it. So does a film or a recording.
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import type { Control } from "../tree/control.ts";

const FILE_ADDRESS = /\.(pdf|docx|xlsx|pptx)$/i;
const MEDIA_ADDRESS = /\.(svgz?|png|jpe?g|gif|webp|avif|swf|mp[34]|m4[av]|webm|mov|avi|wm[av]|wav|og[agv]|midi?)$/i;
/** Viewers that are pages take the document's address in one of these. */
const VIEWER_PARAMETERS = ["file", "url", "src"];

const isPlayer = (name: string): boolean => name === "video" || name === "audio";
export const mayEmbed = (name: string): boolean => name === "embed" || name === "object" || name === "iframe" || isPlayer(name);

export const isEmbeddedFile = ({ target, node }: Control): boolean => target !== null && mayEmbed(node.name) && !node.hasAttr("href");

/** Null if the element shows no such document. */
export function embeddedFileOf(node: PageNode): URL | null {
  const address = (isPlayer(node.name) ? playedBy(node) : node.attr(node.name === "object" ? "data" : "src"))?.trim();
  const url = address ? node.document.resolve(address) : null;
  if (!url || !isWeb(url)) return null;
  if (isPlayer(node.name) || /pdf|officedocument/i.test(node.attr("type") ?? "") || FILE_ADDRESS.test(url.pathname)) return url;
  for (const name of VIEWER_PARAMETERS) {
    const viewed = URL.parse(url.searchParams.get(name) ?? "about:blank", url.href);
    if (viewed && isWeb(viewed) && FILE_ADDRESS.test(viewed.pathname)) return viewed;
  }
  if (node.name !== "iframe")
    return (node.attr("type") ? /^text\/|xhtml/i.test(node.attr("type")!) : !MEDIA_ADDRESS.test(url.pathname)) ? url : null;
  // A frame stays without elements when its response is no page.
  const { frame } = node;
  return frame && frame.url.startsWith("http") && frame.root.children().length === 0 ? url : null;
}

/** A document with no address on the web, to which no link could lead. A frame's is offered as a download. */
export function viewsMadeFile(node: PageNode): boolean {
  const address = node.name === "embed" ? node.attr("src") : node.name === "object" ? node.attr("data") : null;
  return /^\s*(blob:|data:application\/pdf)/i.test(address ?? "") && !/^(image|audio|video)\//i.test(node.attr("type") ?? "");
}

/** One without controls is taken for a moving background. */
function playedBy(player: PageNode): string | null | undefined {
  if (!player.hasAttr("controls")) return null;
  const sources = player
    .children()
    .filter(isNode)
    .filter(({ name }) => name === "source");
  return player.attr("src") ?? sources[0]?.attr("src");
}

const isWeb = ({ protocol }: URL): boolean => protocol === "http:" || protocol === "https:";

export function embeddedFileLabel({ node, target }: Control): string {
  const name = node.attr("title") || node.attr("aria-label") || new URL(target!).pathname.split("/").at(-1);
  const kind = node.name === "video" ? "Video" : node.name === "audio" ? "Audio" : "Embedded file";
  return name ? `${kind}: ${name}` : kind;
}
