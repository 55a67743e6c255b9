import { page, repeat, starter, words } from "./parts.mjs";

const HEADINGS = ["Shipment", "Cargo", "Port", "Year", "Tons", "Duty"];

const code = (n) => `SH${String(n).padStart(6, "0")}`;

function row(n) {
  const cells = [
    `<a href="/shipments/${n}">${code(n)}</a>`,
    words(3, n),
    words(1, n),
    1800 + (n % 90),
    (n * 37) % 900,
    (n * 1.37).toFixed(2),
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
}

export function table(scale) {
  const rows = 300 * scale;
  const head = HEADINGS.map((heading) => `<th>${heading}</th>`).join("");
  const main = `<h1>Shipments</h1><table><thead><tr>${head}</tr></thead><tbody>${repeat(rows, row)}</tbody></table>`;
  const expect = ["Duty", code(0), code(rows / 2), code(rows - 1)];
  return { readable: true, steps: [{ open: "/", expect }], start: starter({ "/index.html": page("Shipments", main) }) };
}
