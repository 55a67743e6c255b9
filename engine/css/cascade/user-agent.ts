// https://html.spec.whatwg.org/multipage/rendering.html
import { parseRules } from "../sheets/rule.ts";
import { RuleIndex } from "./rule-index.ts";

const SHEET = `
html, body, address, blockquote, center, dialog, div, figure, figcaption, footer, form, header, hr, legend, listing, main, p, plaintext,
pre, search, xmp, article, aside, h1, h2, h3, h4, h5, h6, hgroup, nav, section, dir, dd, dl, dt, menu, ol, ul, fieldset, details, summary,
optgroup, option, frameset, frame { display: block }
li { display: list-item }
q::before { content: open-quote }
q::after { content: close-quote }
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
dialog { position: absolute }
dialog:modal, [popover] { position: fixed }
listing, plaintext, pre, xmp { white-space: pre }
textarea { white-space: pre-wrap }
nobr { white-space: nowrap }
a[href] { cursor: pointer; color: linktext }
dialog, [popover] { color: canvastext; background-color: canvas }
button { color: buttontext; background-color: buttonface }
mark { color: marktext; background-color: mark }
b, strong, th, h1, h2, h3, h4, h5, h6, optgroup { font-weight: 700 }
cite, dfn, em, i, var, address { font-style: italic }
code, kbd, listing, plaintext, pre, samp, tt, xmp, textarea { font-family: monospace }
code, kbd, listing, plaintext, pre, samp, tt, xmp { font-size: 0.8125em }
pre code, pre kbd, pre samp, pre tt { font-size: 1em }
small, sub, sup { font-size: 0.8333em }
big { font-size: 1.2em }
bdo { unicode-bidi: isolate-override }
sub { vertical-align: sub }
sup { vertical-align: super }
body { margin: 8px }
p, dl, dir, menu, ol, ul, listing, plaintext, pre, xmp { margin: 1em 0 }
blockquote, figure { margin: 1em 40px }
h1 { font-size: 2em; margin: 0.67em 0 }
h2 { font-size: 1.5em; margin: 0.83em 0 }
h3 { font-size: 1.17em; margin: 1em 0 }
h4 { margin: 1.33em 0 }
h5 { font-size: 0.83em; margin: 1.67em 0 }
h6 { font-size: 0.67em; margin: 2.33em 0 }
details:not([open])::details-content { content-visibility: hidden }
dd { margin-inline-start: 40px }
dir, menu, ol, ul { padding-inline-start: 40px }
:is(dl, menu, ol, ul) dl, :is(dl, menu, ol, ul) ol, :is(dl, menu, ol, ul) ul { margin-top: 0; margin-bottom: 0 }
ol { list-style-type: decimal }
dir, menu, ul { list-style-type: disc }
del, s, strike { text-decoration-line: line-through }
ins, u { text-decoration-line: underline }
center { text-align: -webkit-center }
hr { margin: 0.5em auto; border: 1px inset; overflow: hidden }
table { box-sizing: border-box; border-spacing: 2px; border-collapse: separate; text-indent: 0 }
thead, tbody, tfoot { vertical-align: middle }
tr, td, th { vertical-align: inherit }
td, th { padding: 1px }
th, caption { text-align: center }
fieldset { margin: 0 2px; border: 2px groove; padding: 0.35em 0.75em 0.625em; min-width: min-content }
legend { padding: 0 2px }
svg:not(:root), foreignObject { overflow: hidden }
iframe { border: 2px inset }
dialog { left: 0; right: 0; width: fit-content; height: fit-content; margin: auto; border: solid; padding: 1em }
dialog:modal { top: 0; bottom: 0; max-width: calc(100% - 6px - 2em); max-height: calc(100% - 6px - 2em); overflow: auto }
[popover] { inset: 0; width: fit-content; height: fit-content; margin: auto; border: solid; padding: 0.25em; overflow: auto }
input, button, select, textarea {
  font-size: 13.3333px; font-weight: 400; font-style: normal; line-height: normal; letter-spacing: normal; word-spacing: normal;
  text-transform: none; text-indent: 0; text-align: start; appearance: auto
}
input, button, select { font-family: Arial }
input { padding: 1px 2px; border: 2px inset }
button, input:is([type=button i], [type=submit i], [type=reset i]) {
  box-sizing: border-box; padding: 1px 6px; border: 2px outset; text-align: center
}
input:is([type=checkbox i], [type=radio i], [type=range i], [type=file i], [type=image i]) { padding: 0; border: none }
input:is([type=checkbox i], [type=radio i], [type=color i], [type=search i]), select, meter, progress { box-sizing: border-box }
input[type=checkbox i] { margin: 3px 3px 3px 4px }
input[type=radio i] { margin: 3px 3px 0 5px }
input[type=range i] { margin: 2px }
select, textarea, input[type=color i] { border: 1px solid }
textarea { padding: 2px; overflow: auto; overflow-wrap: break-word }
meter, progress { vertical-align: -0.2em }
[dir=rtl i] { direction: rtl }
[dir=ltr i], [dir=auto i], bdi:not([dir=rtl i]) { direction: ltr }
[dir=auto i]:dir(rtl), bdi:not([dir=ltr i]):dir(rtl) { direction: rtl }
`;

export const USER_AGENT_RULES = new RuleIndex([parseRules(SHEET)]);
