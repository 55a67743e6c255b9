// Departure: XHTML goes through the HTML parser, which forgives its faults and runs its scripts. So it is first written as HTML.

const XML_ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));
/** A comment, a section of character data, an element of raw text, or an empty element. One that is not closed runs to the end. */
const MARKUP =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[([^]*?)(?:\]\]>|$)|(<(script|style)(?:\s[^<>]*)?(?<!\/)>)([^]*?)(?=<\/\3|$)|<(?!br\b)([a-z][\w:-]*)((?:\s[^<>]*)?)\/>/g;
const WITHIN_RAW_TEXT = /<!\[CDATA\[([^]*?)(?:\]\]>|$)|&(\w+);/g;

export function asHtml(xhtml: string): string {
  return xhtml.replace(MARKUP, (whole, data?: string, opening?: string, _?: string, raw?: string, name?: string, attributes?: string) => {
    if (data !== undefined) return data.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    if (opening) return opening + raw!.replace(WITHIN_RAW_TEXT, (found, inner, entity) => inner ?? XML_ENTITIES.get(entity) ?? found);
    return name ? `<${name}${attributes}></${name}>` : whole;
  });
}

/** The XML parser runs no scripts, and knows none of HTML's names for characters. */
export const needsHtmlParser = (xhtml: string): boolean => /<script|&(?!(?:amp|lt|gt|quot|apos);)\w+;/.test(xhtml);
