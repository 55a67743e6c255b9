// Generated pages of each kind of layout. Their words are inline blocks, so that no font decides a size.
import { randomFrom } from "./random.mjs";

const SELF = ["start", "end", "center", "stretch"];
const CONTENT = [...SELF, "space-between", "space-around", "space-evenly"];

const words = ({ times, px }) => times(0, 4, () => `<i style="width:${px(10, 60)};height:${px(10, 30)}"></i>`);
const div = (style, inner) => `<div style="${style}">${inner}</div>`;
const attribute = (random, chance, name, value) => random.maybe(chance, ` ${name}="${value}"`);

/** `{ property: [chance, value] }` as declarations. */
const some = (random, options) =>
  Object.entries(options)
    .map(([property, [chance, value]]) => random.maybe(chance, `${property}:${value};`))
    .join("");

function boxModel(random) {
  const { px, pick, int } = random;
  return some(random, {
    width: [0.25, pick(px(20, 300), px(20, 300), `${int(10, 100)}%`, "min-content", "max-content")],
    height: [0.2, pick(px(10, 150), px(10, 150), `${int(10, 100)}%`)],
    "min-width": [0.08, px(0, 150)],
    "max-width": [0.08, px(50, 300)],
    "min-height": [0.08, px(0, 100)],
    "max-height": [0.05, px(30, 200)],
    margin: [0.25, pick(px(0, 15), `${px(-5, 20)} ${px(0, 20)}`, "0 auto")],
    padding: [0.3, px(0, 12)],
    border: [0.2, `${px(1, 5)} solid`],
    "box-sizing": [0.3, "border-box"],
    overflow: [0.08, "hidden"],
  });
}

function block(random, depth = 0) {
  const style = some(random, { float: [0.12, random.pick("left", "right")], clear: [0.08, "both"], display: [0.08, "flow-root"] });
  return div(boxModel(random) + style, depth < 2 && random.int(0, 3) ? random.times(1, 4, () => block(random, depth + 1)) : words(random));
}

function flex(random, own = "", depth = 0) {
  const { pick, px, int, times } = random;
  const item = () => {
    const style = some(random, {
      flex: [0.5, pick("1", "auto", "none", `${int(0, 3)} ${int(0, 2)} ${px(0, 150)}`)],
      "align-self": [0.15, pick(...SELF)],
      order: [0.08, int(-1, 2)],
    });
    return depth < 1 && !int(0, 4) ? flex(random, style, depth + 1) : div(boxModel(random) + style, words(random));
  };
  const style = some(random, {
    "flex-direction": [0.45, pick("column", "column", "row-reverse", "column-reverse")],
    "flex-wrap": [0.3, pick("wrap", "wrap", "wrap-reverse")],
    "justify-content": [0.3, pick(...CONTENT)],
    "align-items": [0.3, pick(...SELF)],
    "align-content": [0.15, pick(...CONTENT)],
    gap: [0.4, px(0, 16)],
  });
  return div(`display:flex;${boxModel(random)}${style}${own}`, times(1, 6, item));
}

function grid(random, own = "", depth = 0) {
  const { pick, px, int, times } = random;
  const fixed = () => pick(px(20, 150), `${int(10, 40)}%`, `minmax(${px(20, 120)}, ${pick("1fr", px(60, 200), "auto")})`);
  const track = () =>
    pick(fixed(), fixed(), `${int(1, 3)}fr`, "auto", "min-content", "max-content", "minmax(0, 1fr)", `fit-content(${px(30, 150)})`);
  const tracks = () =>
    pick(
      times(1, 4, track, " "),
      times(1, 4, track, " "),
      `repeat(${int(2, 4)}, ${track()})`,
      `repeat(${pick("auto-fill", "auto-fit")}, ${fixed()})`,
    );
  const lines = () => pick(`span ${int(2, 3)}`, int(1, 4), `${int(1, 3)} / span ${int(1, 3)}`, "1 / -1", int(-3, -1));
  const item = () => {
    const style = some(random, {
      "grid-column": [0.3, lines()],
      "grid-row": [0.2, lines()],
      "justify-self": [0.12, pick(...SELF)],
      "align-self": [0.12, pick(...SELF)],
    });
    if (depth > 0 || int(0, 6)) return div(boxModel(random) + style, words(random));
    return grid(random, style + random.maybe(0.3, "grid-template-columns:subgrid;"), depth + 1);
  };
  const style = some(random, {
    "grid-template-columns": [0.85, tracks()],
    "grid-template-rows": [0.3, tracks()],
    "grid-auto-rows": [0.2, track()],
    "grid-auto-columns": [0.1, track()],
    "grid-auto-flow": [0.3, pick("column", "dense", "column dense")],
    gap: [0.5, `${px(0, 16)} ${px(0, 16)}`],
    "justify-content": [0.15, pick(...CONTENT)],
    "align-content": [0.15, pick(...CONTENT)],
    "place-items": [0.15, pick(...SELF)],
  });
  return div(`display:grid;${boxModel(random)}${style}${own}`, times(1, 8, item));
}

function table(random, depth = 0) {
  const { pick, px, int, times, maybe } = random;
  const [columns, width] = [int(1, 5), () => pick(px(20, 200), `${int(5, 60)}%`)];
  const cell = () => {
    const style = some(random, {
      width: [0.15, width()],
      height: [0.08, px(10, 80)],
      padding: [0.3, px(0, 10)],
      border: [0.3, `${px(1, 6)} solid`],
      "vertical-align": [0.25, pick("top", "bottom", "baseline")],
    });
    const spans = attribute(random, 0.1, "colspan", int(2, 3)) + attribute(random, 0.08, "rowspan", int(2, 3));
    return `<td style="${style}"${spans}>${depth < 1 && !int(0, 30) ? table(random, depth + 1) : words(random)}</td>`;
  };
  const row = () =>
    `<tr style="${some(random, { height: [0.1, px(10, 80)], "border-bottom": [0.15, `${px(1, 4)} solid`] })}">${times(columns, columns, cell)}</tr>`;
  const group = (name, most) => `<${name}>${times(1, most, row)}</${name}>`;
  const style = some(random, {
    width: [0.55, pick("100%", px(100, 700))],
    height: [0.12, px(50, 400)],
    "table-layout": [0.3, "fixed"],
    "border-collapse": [0.4, "collapse"],
    "border-spacing": [0.3, px(0, 10)],
    border: [0.3, `${px(1, 6)} solid`],
    padding: [0.1, px(0, 10)],
  });
  const caption = maybe(0.15, `<caption style="caption-side:${pick("top", "bottom")}">${words(random)}</caption>`);
  const cols = maybe(0.2, `<colgroup>${times(1, columns, () => `<col style="${some(random, { width: [0.6, width()] })}">`)}</colgroup>`);
  return `<table style="${style}">${caption}${cols}${maybe(0.2, group("tfoot", 1))}${maybe(0.3, group("thead", 1))}${group("tbody", 4)}</table>`;
}

function positioned(random, depth = 0) {
  const { pick, px, int, times } = random;
  const inset = () => [0.35, pick(px(-20, 80), `${int(0, 50)}%`, "0")];
  const style = some(random, {
    position: [depth > 0 ? 0.75 : 1, depth > 0 ? pick("absolute", "absolute", "relative") : "relative"],
    top: inset(),
    right: inset(),
    bottom: inset(),
    left: inset(),
    transform: [0.12, pick(`translate(-50%, ${px(0, 30)})`, "scale(1.5)", `rotate(${int(0, 90)}deg)`)],
  });
  return div(boxModel(random) + style, words(random) + (depth < 2 ? times(0, 3, () => positioned(random, depth + 1)) : ""));
}

function svg(random) {
  const { pick, int, times } = random;
  const numbers = (count) => times(count, count, () => int(-20, 120), " ");
  const sized = (...names) => names.map((name) => ` ${name}="${pick(int(1, 90), int(1, 90), `${int(1, 60)}%`)}"`).join("");
  const view = () =>
    attribute(random, 0.6, "viewBox", `${numbers(2)} ${int(50, 300)} ${int(50, 300)}`) +
    attribute(random, 0.3, "preserveAspectRatio", pick("none", "xMinYMax", "xMaxYMid slice"));
  const segment = () =>
    pick(
      `L${numbers(2)}`,
      `h${numbers(1)}`,
      `c${numbers(6)}`,
      `S${numbers(4)}`,
      `Q${numbers(4)}`,
      `t${numbers(2)}`,
      `a${int(5, 80)} ${int(5, 80)} ${int(0, 90)} ${int(0, 1)} ${int(0, 1)} ${numbers(2)}`,
    );
  const part = (depth) => {
    const moved = attribute(
      random,
      0.35,
      "transform",
      pick(`translate(${numbers(2)})`, `rotate(${numbers(3)})`, "scale(2 .5)", "skewX(20)"),
    );
    const children = () => times(1, 3, () => part(depth + 1));
    const makers = [
      () => `<rect${sized("x", "y", "width", "height")}${moved}/>`,
      () => `<circle${sized("cx", "cy", "r")}${moved}/>`,
      () => `<line${sized("x1", "y1", "x2", "y2")} stroke="red"${moved}/>`,
      () => `<polygon points="${numbers(8)}"${moved}/>`,
      () => `<path d="M${numbers(2)}${times(1, 4, segment)}"${moved}/>`,
      () => `<use href="#${pick("shape", "symbol")}"${sized("x", "y", "width", "height")}${moved}/>`,
      () => `<foreignObject${sized("x", "y", "width", "height")}${moved}>${div("", words(random))}</foreignObject>`,
      () => `<g${moved}>${children()}</g>`,
      () => `<svg${sized("x", "y", "width", "height")}${view()}>${children()}</svg>`,
    ];
    return pick(...makers.slice(0, depth < 2 ? undefined : -2))();
  };
  return `<svg width="${int(100, 400)}" height="${int(100, 300)}"${view()}>${times(1, 5, () => part(0))}</svg>`;
}

export const KINDS = { block, flex, grid, table, positioned, svg };

export const sampleOf = (kind, seed) => KINDS[kind](randomFrom(seed));

/** Each sample goes in a `section`, from whose corner its boxes are measured. */
export const SAMPLE_PRELUDE = `<style>
  section { display: flow-root; position: relative; width: 800px; font-size: 0; line-height: 0 }
  i { display: inline-block }
</style>
<svg width="0" height="0"><rect id="shape" x="5" width="30" height="20"/><symbol id="symbol" viewBox="0 0 10 20"><circle cx="5" cy="5" r="4"/></symbol></svg>`;
