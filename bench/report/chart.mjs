// The results as an SVG: small bar charts in a grid, each on a linear scale of its own that starts at zero.
import { BROWSERS, TITLES } from "../engines/catalogue.mjs";
import { sum } from "../statistics.mjs";
import { distinct, rightPairs } from "./comparison.mjs";
import { figure } from "./figure.mjs";

const COLUMNS = 3;
const MARGIN = 20;
const PANEL = { width: 290, height: 128, label: 78, longestBar: 140, row: 21 };
const COLOURS = { ours: "#0b6bcb", peer: "#a8b1bb", text: "#1f2328", quiet: "#656d76" };

const escaped = (words) => words.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const text = (x, y, words, attributes = "") => `<text x="${x}" y="${y}" ${attributes}>${escaped(words)}</text>`;

function panelOf(title, unit, rows, figureOf) {
  return { title, unit, bars: rows.map((row) => ({ engine: row.engine, value: row.wrong ? undefined : figureOf(row) })) };
}

function tokenPanel(visits) {
  const pairs = rightPairs(visits, "lectern", "chromium");
  const totals = (pairs[0] ?? []).map(({ engine }, side) => ({ engine, tokens: sum(pairs.map((pair) => pair[side].tokens)) }));
  return panelOf("Tokens", "sum over the sites", totals, (row) => row.tokens);
}

function panelsOf({ visits, load, method }) {
  const onSite = (site) => visits.filter((row) => row.site === site);
  return [
    ...distinct(visits, "site").map((site) => panelOf(site, "ms, first visit", onSite(site), (row) => row.first.ms)),
    tokenPanel(visits),
    panelOf("Memory", `MB, ${method.openSessions} sessions`, load, (row) => row.allSessionsMb),
    panelOf("Sessions a second", "more is better", load, (row) => row.sessionsPerSecond),
  ].filter(({ bars }) => bars.length > 0);
}

function drawBar({ engine, value }, y, greatest) {
  const label = text(0, y, TITLES[engine]);
  if (value === undefined) return label + text(PANEL.label, y, "wrong result", `fill="${COLOURS.quiet}" font-style="italic"`);
  const width = Math.max(1, Math.round((value / greatest) * PANEL.longestBar));
  const fill = engine === BROWSERS[0] ? COLOURS.ours : COLOURS.peer;
  const bar = `<rect x="${PANEL.label}" y="${y - 12}" width="${width}" height="15" fill="${fill}"/>`;
  return label + bar + text(PANEL.label + width + 5, y, figure(value));
}

function drawPanel({ title, unit, bars }, index) {
  const greatest = Math.max(...bars.map(({ value }) => value ?? 0));
  const [x, y] = [MARGIN + (index % COLUMNS) * PANEL.width, MARGIN + Math.floor(index / COLUMNS) * PANEL.height];
  const heading = `<tspan font-weight="bold" font-size="13">${escaped(title)}</tspan> <tspan fill="${COLOURS.quiet}">(${unit})</tspan>`;
  const rows = bars.map((bar, row) => drawBar(bar, 36 + row * PANEL.row, greatest));
  return [`<g transform="translate(${x} ${y})">`, `<text y="12">${heading}</text>`, ...rows, "</g>"].join("\n");
}

export function chartOf(results) {
  const panels = panelsOf(results);
  const [width, height] = [MARGIN + COLUMNS * PANEL.width, MARGIN + Math.ceil(panels.length / COLUMNS) * PANEL.height];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="${COLOURS.text}">
<title>Lectern beside other engines: time, tokens, memory and sessions a second</title>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
${panels.map(drawPanel).join("\n")}
</svg>
`;
}
