// Charts and diagrams, which every kind of Office file keeps in parts of their own.
import { escapeHtml, tableHtml } from "../common/html.ts";
import type { OfficePackage, Relations } from "./package.ts";
import type { XmlElement } from "./xml.ts";

const MAX_SERIES = 50;

export const plainTextOf = (element: XmlElement | undefined): string =>
  (element?.descendants("p") ?? [])
    .map((paragraph) =>
      paragraph
        .descendants("t")
        .map(({ text }) => text)
        .join(""),
    )
    .join(" ")
    .trim();

/** A chart reads as the table of its figures, and a diagram as the list of its words. Anything else gives "". */
export async function graphicHtml(data: XmlElement, office: OfficePackage, relations: Relations): Promise<string> {
  const chart = await office.xml(relations.targetOf(data.child("chart")));
  if (chart) return chartHtml(chart);
  const diagram = await office.xml(relations.targetOf(data.child("relIds"), "dm"));
  const words = (diagram?.descendants("pt") ?? []).map(plainTextOf).filter(Boolean);
  return words.length > 0 ? `<ul>${words.map((text) => `<li>${escapeHtml(text)}`).join("")}</ul>` : "";
}

function chartHtml(chart: XmlElement): string {
  const pointsOf = (holder: XmlElement | undefined): Map<string | undefined, string> =>
    new Map((holder?.descendants("lvl")[0] ?? holder)?.descendants("pt").map((point) => [point.attr("idx"), point.child("v")?.text ?? ""]));
  const series = chart.descendants("ser").slice(0, MAX_SERIES);
  const names = pointsOf(series[0]?.child("cat") ?? series[0]?.child("xVal"));
  const values = series.map((each) => pointsOf(each.child("val") ?? each.child("yVal")));
  const indexes = [...new Set(values.flatMap((points) => [...points.keys()]))].sort((a, b) => Number(a) - Number(b));
  const figure = (text = ""): string => (/^-?\d*\.\d{12,}/.test(text) ? String(Number(Number(text).toPrecision(12))) : text);
  const rows = [
    ["", ...series.map((each, at) => each.child("tx")?.descendants("v")[0]?.text ?? `Series ${at + 1}`)],
    ...indexes.map((index) => [names.get(index) ?? String(Number(index) + 1), ...values.map((points) => figure(points.get(index)))]),
  ];
  const title = plainTextOf(chart.child("chart", "title"));
  return `<p>Chart${title && `: ${escapeHtml(title)}`}</p>${tableHtml(
    rows.map((row) => row.map((text) => ({ html: escapeHtml(text) }))),
    true,
  )}`;
}
