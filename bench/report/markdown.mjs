// The results as Markdown tables, padded so that they read well in a terminal too.
import { BROWSERS, READERS, TITLES } from "../engines/catalogue.mjs";
import { distinct, rightPairs, timesLess, wrongRows } from "./comparison.mjs";
import { figure } from "./figure.mjs";

const escaped = (text) => text.replace(/\p{Cc}/gu, " ").replace(/[\\|<`*[\]]/g, "\\$&");
const ratio = (value) => (Number.isFinite(value) ? `${figure(value)}×` : "–");

/** The first `labels` columns are words, and the rest figures. A table with no rows is left out. */
function table(title, headings, rows, labels = 2) {
  if (rows.length === 0) return [];
  const cells = [headings, ...rows].map((row) => headings.map((_, column) => escaped(row[column] ?? "")));
  const widths = headings.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const padded = (cell, column) => (column < labels ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  const rule = widths.map((width, column) => (column < labels ? "-" : ":").padStart(width, "-"));
  const lines = cells.toSpliced(1, 0, rule).map((row) => `| ${row.map(padded).join(" | ")} |`);
  return [`### ${title}`, lines.join("\n")];
}

function engineTable(title, rows, columns) {
  const figures = (row) => (row.wrong ? ["wrong"] : Object.values(columns).map((cell) => cell(row)));
  const lines = rows.map((row) => [row.site, TITLES[row.engine], ...figures(row)]);
  return table(title, ["Site", "Engine", ...Object.keys(columns)], lines);
}

const VISIT_FIGURES = {
  "First visit": (row) => row.first.ms,
  Repeat: (row) => row.repeat.ms,
  "CPU, first": (row) => row.first.cpuMs,
  "CPU, repeat": (row) => row.repeat.cpuMs,
  Tokens: (row) => row.tokens,
};

function visitTable(title, rows) {
  const columns = Object.entries(VISIT_FIGURES).map(([heading, figureOf]) => [heading, (row) => figure(figureOf(row))]);
  return engineTable(`${title} (times in ms)`, rows, Object.fromEntries(columns));
}

function summaryRows(rows, [ours, ...peers], load) {
  const present = distinct(rows, "engine");
  if (!present.includes(ours)) return [];
  return peers
    .filter((peer) => present.includes(peer))
    .map((peer) => {
      const pairs = rightPairs(rows, ours, peer);
      const ratios = Object.values(VISIT_FIGURES).map((figureOf) => timesLess(pairs, figureOf));
      const memory = timesLess(rightPairs(load, ours, peer), (row) => row.allSessionsMb);
      return [TITLES[peer], `${pairs.length} of ${distinct(rows, "site").length}`, ...[...ratios, memory].map(ratio)];
    });
}

function summaryTable({ visits, reading, load }) {
  const rows = [...summaryRows(visits, BROWSERS, load), ...summaryRows(reading, READERS, load)];
  return table(
    "How many times less Lectern takes (under 1 is more)",
    ["Than", "Both right", ...Object.keys(VISIT_FIGURES), "Memory"],
    rows,
  );
}

function loadTable({ load, method }) {
  return engineTable("Memory and load", load, {
    "MB, 1 session": (row) => figure(row.oneSessionMb),
    [`MB, ${method.openSessions} sessions`]: (row) => figure(row.allSessionsMb),
    [`Sessions a second, ${method.atOnce} at once`]: (row) => figure(row.sessionsPerSecond),
  });
}

function growthTable({ growth }) {
  return engineTable("At ten times the size", growth, {
    ms: (row) => figure(row.ms),
    "ms, tenfold": (row) => figure(row.tenfold.ms),
    Growth: (row) => ratio(row.tenfold.ms / row.ms),
    "MB added": (row) => figure(row.addedMb),
    "MB added, tenfold": (row) => figure(row.tenfold.addedMb),
  });
}

function coldStartTable({ coldStart }) {
  const rows = coldStart.map(({ command, ms, wrong }) => (wrong ? [command, "wrong"] : [command, figure(ms), ratio(ms / coldStart[0].ms)]));
  return table("Cold start", ["Command", "ms", "Against Node alone"], rows, 1);
}

function wrongTable(results) {
  const rows = wrongRows(results).map(({ site, engine, command, wrong }) => [site ?? command, TITLES[engine ?? "lectern"], wrong]);
  return table("Wrong results", ["Site", "Engine", "What happened"], rows, 3);
}

function conditions({ date, machine, method }) {
  const versions = Object.entries(machine.versions).map((entry) => entry.join(" "));
  const hardware = `${machine.cores} cores of ${machine.processor}, with a load average of ${figure(machine.loadAverage)} at the start`;
  return `Measured on ${date.slice(0, 10)} on ${hardware}. Timed runs: ${method.runs}. Versions: ${versions.join(", ")}.`;
}

export function markdownOf(results) {
  const tables = [
    summaryTable(results),
    visitTable("Sessions", results.visits),
    visitTable("Reading without scripts", results.reading),
    loadTable(results),
    growthTable(results),
    coldStartTable(results),
    wrongTable(results),
  ];
  return [conditions(results), ...tables.flat()].join("\n\n");
}
