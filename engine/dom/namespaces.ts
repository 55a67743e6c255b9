// https://infra.spec.whatwg.org/#namespaces
export const HTML_NS = "http://www.w3.org/1999/xhtml";
export const MATHML_NS = "http://www.w3.org/1998/Math/MathML";
export const SVG_NS = "http://www.w3.org/2000/svg";
export const XLINK_NS = "http://www.w3.org/1999/xlink";
export const XML_NS = "http://www.w3.org/XML/1998/namespace";
export const XMLNS_NS = "http://www.w3.org/2000/xmlns/";
