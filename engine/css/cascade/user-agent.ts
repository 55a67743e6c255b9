// https://html.spec.whatwg.org/multipage/rendering.html
import { parseRules } from "../sheets/rule.ts";
import { RuleIndex } from "./rule-index.ts";

const SHEET = `
html, body, address, blockquote, center, dialog, div, figure, figcaption, footer, form, header, hr, legend, listing, main, p, plaintext,
pre, search, xmp, article, aside, h1, h2, h3, h4, h5, h6, hgroup, nav, section, dir, dd, dl, dt, menu, ol, ul, fieldset, details, summary,
optgroup, option, frameset, frame { display: block }
li { display: list-item }
slot { display: contents }
ruby { display: ruby }
rt { display: ruby-text }
table { display: table }
caption { display: table-caption }
colgroup { display: table-column-group }
col { display: table-column }
thead { display: table-header-group }
tbody { display: table-row-group }
tfoot { display: table-footer-group }
tr { display: table-row }
td, th { display: table-cell }
input, button, select, textarea, meter, progress, marquee { display: inline-block }
area, base, basefont, datalist, head, link, meta, noembed, noframes, param, rp, script, style, template, title,
[hidden]:not([hidden=until-found i], embed), dialog:not([open]), [popover]:not(:popover-open, dialog[open]) { display: none }
[hidden=until-found i] { content-visibility: hidden }
input[type=hidden i], audio:not([controls]) { display: none !important }
dialog, [popover] { position: fixed }
listing, plaintext, pre, xmp { white-space: pre }
textarea { white-space: pre-wrap }
nobr { white-space: nowrap }
a[href] { cursor: pointer }
b, strong, th, h1, h2, h3, h4, h5, h6 { font-weight: 700 }
cite, dfn, em, i, var, address { font-style: italic }
code, kbd, pre, samp, tt { font-family: monospace }
h1 { font-size: 2em }
h2 { font-size: 1.5em }
h3 { font-size: 1.17em }
input, button, select, textarea { font-size: 13.3333px }
ol { list-style-type: decimal }
[dir=rtl i] { direction: rtl }
[dir=ltr i], [dir=auto i], bdi:not([dir=rtl i]) { direction: ltr }
[dir=auto i]:dir(rtl), bdi:not([dir=ltr i]):dir(rtl) { direction: rtl }
`;

export const USER_AGENT_RULES = new RuleIndex([parseRules(SHEET)]);
