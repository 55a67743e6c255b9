// Where Chromium departs from the standards' tables, which run ahead of browsers in some places and behind the web in others.

/** Specified, but not implemented. A page's `@supports` must not take that branch. */
export const UNIMPLEMENTED = new RegExp(
  `^(${[
    "animation-(delay-.*|range-center)|background-(position-(block|inline)|repeat-.*|tbd)|block-(ellipsis|step.*)|bookmark-.*",
    "border-(.*clip|boundary|limit|(top|right|bottom|left|(block|inline)-(start|end))-radius)|box-(shadow-.*|snap)|caret|color-adjust|continue|copy-into",
    "corner(?!.*shape).*|cue.*|event-trigger.*|fill-(?!opacity|rule).*|fit-tolerance|float-.*|flow-(from|into)|font-(synthesis-position|width)|footnote-.*",
    "glyph-.*|hanging-punctuation|hyphenate-limit-(?!chars).*|image-(animation|resolution)|initial-letter-.*|inline-sizing|input-security",
    "line-(?!break|height$).*|link-parameters|margin-break|marker-side|mask-border.*|max-(lines|size)|min-(intrinsic-sizing|size)|nav-.*",
    "overflow-clip-margin-.*|path-length|pause.*|pointer-timeline.*|region-fragment|rest(-.*)?|ruby-merge|shape-(inside|padding)|slider-orientation",
    "spatial-.*|speak-as|string-set|stroke-(?!dasharray|dashoffset|line|miter|opacity|width).*|text-align-all|text-decoration-(inset|skip(?!-ink).*)",
    "text-(emphasis-skip|group-align|spacing)|timeline-trigger-range|voice-.*|white-space-trim|word-space-transform|wrap-.*",
  ].join("|")})$`,
);

const longhand = (initial, syntax, inherited) => ({
  initial,
  syntax,
  inherited,
  longhands: undefined,
  resetLonghands: undefined,
  legacyAliasOf: undefined,
});
const WEBKIT_NAMES =
  "box-decoration-break clip-path column-count column-gap column-rule column-span column-width columns font-feature-settings opacity print-color-adjust user-select";
const WEBKIT_SIDES = { start: "inline-start", end: "inline-end", before: "block-start", after: "block-end" };

export const PROPERTIES = {
  ...Object.fromEntries(WEBKIT_NAMES.split(" ").map((name) => [`-webkit-${name}`, { legacyAliasOf: name }])),
  ...Object.fromEntries(
    ["margin", "padding", "border"].flatMap((edge) =>
      Object.entries(WEBKIT_SIDES).map(([old, side]) => [`-webkit-${edge}-${old}`, { legacyAliasOf: `${edge}-${side}` }]),
    ),
  ),
  "-webkit-box-align": longhand("stretch", "start | end | center | baseline | stretch"),
  "-webkit-box-direction": longhand("normal", "normal | reverse"),
  "-webkit-box-flex": longhand("0", "<number>"),
  "-webkit-box-ordinal-group": longhand("1", "<integer [1,∞]>"),
  "-webkit-box-orient": longhand("horizontal", "horizontal | vertical | inline-axis | block-axis"),
  "-webkit-box-pack": longhand("start", "start | end | center | justify"),
  "-webkit-font-smoothing": longhand("auto", "auto | none | antialiased | subpixel-antialiased", "yes"),
  "-webkit-line-clamp": longhand("none", "none | <integer [1,∞]>"),
  "-webkit-tap-highlight-color": longhand("rgba(0, 0, 0, 0.18)", "<color>", "yes"),
  "-webkit-text-security": longhand("none", "none | disc | circle | square", "yes"),
  "-webkit-user-drag": longhand("auto", "auto | none | element"),
  "-webkit-user-modify": longhand("read-only", "read-only | read-write | read-write-plaintext-only", "yes"),
  "animation-delay": longhand("0s", "<time>#"),
  "animation-duration": { initial: "0s" },
  "background-position": longhand("0% 0%", "<bg-position>#"),
  "box-shadow": longhand("none", "none | [ <color>? && [ <length>{2} <length [0,∞]>? <length>? ] && inset? ]#"),
  clip: { syntax: "auto | rect( [ <length> | auto ]#{4} ) | rect( [ <length> | auto ]{4} )" },
  color: { initial: "rgb(0, 0, 0)" },
  "column-width": { initial: "auto" },
  display: {
    syntax: `[ block | inline ] || [ flow | flow-root | table | flex | grid | ruby | math ] | <display-listitem> | none | contents | inline-block | inline-table | inline-flex
      | inline-grid | table-row-group | table-header-group | table-footer-group | table-row | table-cell | table-column-group | table-column | table-caption | ruby-text
      | -webkit-box | -webkit-inline-box | -webkit-flex | -webkit-inline-flex`,
  },
  float: { syntax: "none | left | right | inline-start | inline-end" },
  "font-family": { initial: '"Times New Roman"' },
  "font-size": { initial: "16px" },
  "font-stretch": longhand("100%", "<font-width-css3> | <percentage [0,∞]>", "yes"),
  "font-weight": { initial: "400" },
  "justify-items": { initial: "normal" },
  "overflow-clip-margin": longhand("0px", "<visual-box> || <length [0,∞]>"),
  overflow: { syntax: "<'overflow-x'>{1,2}" },
  "overflow-x": { syntax: "visible | hidden | clip | scroll | auto | overlay" },
  "overflow-y": { syntax: "<'overflow-x'>" },
  position: { syntax: "static | relative | absolute | sticky | fixed" },
  size: { isLeftOut: true },
  speak: { syntax: "normal | none | spell-out" },
  "text-overflow": { syntax: "clip | ellipsis" },
  "text-align": longhand(
    "start",
    "start | end | left | right | center | justify | match-parent | -webkit-left | -webkit-right | -webkit-center",
    "yes",
  ),
  "vertical-align": longhand(
    "baseline",
    "baseline | sub | super | text-top | text-bottom | middle | top | bottom | -webkit-baseline-middle | <length-percentage>",
  ),
  "white-space": longhand(
    "normal",
    "normal | pre | nowrap | pre-wrap | pre-line | break-spaces | <'white-space-collapse'> || <'text-wrap-mode'>",
    "yes",
  ),
};

/** Further values that pages rely on. */
export const ADDED_VALUES = {
  "'writing-mode'": "lr | lr-tb | rl | rl-tb | tb | tb-rl",
  "attr-name": "<ident>",
  paint: "<color> | <url> [ none | <color> ]? | context-fill | context-stroke",
  "'cursor'": "-webkit-grab | -webkit-grabbing | -webkit-zoom-in | -webkit-zoom-out",
  "'image-rendering'": "-webkit-optimize-contrast",
  "'outline-color'": "-webkit-focus-ring-color",
  "box-size": "-webkit-fill-available | -webkit-min-content | -webkit-max-content | -webkit-fit-content",
};
