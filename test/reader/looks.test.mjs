// What a page tells by look alone is written in words, in both engines. Ornament is not.
import { describe, expect, test } from "vitest";
import { openIn, withChromium } from "../chromium/support.mjs";
import { openPage } from "../support.mjs";

const table = (...rows) => `<table><tr><th>A<th>B${rows.join("")}</table>`;
const row = (one, other, style = "", cellStyle = "") => `<tr style="${style}"><td>${one}<td style="${cellStyle}">${other}`;
const lines = (...rows) => ["| A | B |", "| --- | --- |", ...rows.map((each) => `| ${each} |`)].join("\n");
const dot = (color) => `<span style="display: inline-block; width: 8px; height: 8px; background: ${color}"></span>`;
const mail = (from, style = "") =>
  `<div class="mail" style="display: flex; gap: 9px; ${style}"><span>${from}</span><a href="/${from}">From ${from}</a></div>`;
const chat = (rules, name = "") =>
  `<style>.b { background: #eee; width: 200px; margin-top: 4px } .own .b { background: #9cf } ${rules}</style><div class="${name}">` +
  `<div class="line"><div class="b">Friday?</div></div><div class="line own"><div class="b">At seven</div></div>` +
  `<p style="text-align: center">Today</p><div class="line"><div class="b">Eight</div></div></div>`;
const CHAT = "(left) Friday?\n\n(right) At seven\n\nToday\n\n(left) Eight";
const [BOLD, RED, PINK] = ["font-weight: 700", "color: #c00", "background: #fdd"];

const TOLD = [
  ["sides by a margin", chat(".own .b { margin-left: auto }"), CHAT],
  ["sides by a flex row", chat(".line { display: flex } .own { flex-direction: row-reverse }"), CHAT],
  ["sides in one colour", chat(".own .b { margin-left: auto; background: #eee }", "messages"), CHAT],
  ["bold rows", table(row("Ann", "Bill", BOLD), row("Bob", "Lunch")), lines("**Ann** | **Bill**", "Bob | Lunch")],
  ["bold rows of boxes", mail("Ann") + mail("Bob", BOLD) + mail("Cy"), "Ann [From Ann][1]\n\n**Bob** **[From Bob][2]**\n\nCy [From Cy][3]"],
  ["a row's ground", table(row("Oak", 4, PINK), row("Elm", 5)), lines("Oak | 4 (red row)", "Elm | 5")],
  ["a row's words", table(row("Oak", 4), row("Elm", 5, RED)), lines("Oak | 4", "Elm | 5 (red row)")],
  [
    "figures with no sign",
    table(row("Oak", "1.2%", "", "color: green"), row("Elm", "0.4%", "", RED)),
    lines("Oak | 1.2% (green)", "Elm | 0.4% (red)"),
  ],
  ["days", table(row(1, 2, "", PINK), row(8, 9)), lines("1 | 2 (red)", "8 | 9")],
  ["a pale item", `<ul><li>Mail<li>Seats<li style="color: #aaa">Phone</ul>`, "- Mail\n- Seats\n- Phone (greyed)"],
  [
    "a faded item on a dark page",
    `<ul style="background: #111; color: #eee"><li>Mail<li style="opacity: 0.4">Seats<li>Phone</ul>`,
    "- Mail\n- Seats (greyed)\n- Phone",
  ],
  ["dots", `<p>${dot("green")} Web<p>${dot("red")} <a href="/db">Data</a>`, "(green dot) Web\n\n(red dot) [Data][1]"],
  [
    "dots that a sheet draws",
    `<style>li::before { content: ""; display: inline-block; width: 8px; height: 8px; background: var(--c) }</style>
     <ul><li style="--c: green">Web<li style="--c: orange">Data</ul>`,
    "- (green dot) Web\n- (orange dot) Data",
  ],
  ["a bar", table(row("Oak", `<div style="width: 40%; height: 9px; background: blue"></div>`)), lines("Oak | 40%")],
];

const ORNAMENT = [
  ["bubbles on one side", chat(""), "Friday?\n\nAt seven\n\nToday\n\nEight"],
  ["a total", table(row("Oak", 4), row("Total", 4, BOLD)), lines("Oak | 4", "Total | 4")],
  ["a bold column", table(row("Oak", 4, "", BOLD), row("Elm", 5, "", BOLD)), lines("Oak | 4", "Elm | 5")],
  ["stripes", table(row("Oak", 4), row("Elm", 5, "background: #dfd"), row("Ash", 6)), lines("Oak | 4", "Elm | 5", "Ash | 6")],
  ["a colour that a sign tells", table(row("Oak", "−4", "", RED), row("Elm", 5)), lines("Oak | −4", "Elm | 5")],
  ["a coloured word", table(row("Oak", "Late", "", RED), row("Elm", "Paid")), lines("Oak | Late", "Elm | Paid")],
  [
    "a colour that a word tells",
    table(row("Oak", "Late", PINK), row("Elm", "Paid"), row("Ash", "Paid")),
    lines("Oak | Late", "Elm | Paid", "Ash | Paid"),
  ],
  [
    "dots beside a status",
    table(row("Web", `${dot("green")} Online`), row("Data", `${dot("red")} Offline`)),
    lines("Web | Online", "Data | Offline"),
  ],
  ["dots of one colour", `<p>${dot("green")} Web<p>${dot("green")} Data`, "Web\n\nData"],
  ["a menu", `<ul><li style="${BOLD}"><a href="/a">Home</a><li style="${RED}"><a href="/b">Sale</a></ul>`, "- [Home][1]\n- [Sale][2]"],
  [
    "a page that is clear until a script has run",
    `<body style="opacity: 0"><ul><li>Mail<li>Seats<li>Phone</ul>`,
    "- Mail\n- Seats\n- Phone",
  ],
];

const testsOf = (open) => () =>
  test.each([...TOLD, ...ORNAMENT])("%s", async (_, html, markdown) => {
    const { answer } = await open(`<!doctype html>${html}`);
    expect(answer).toMatchObject({ markdown, notes: [] });
  });

describe("in the built-in engine", testsOf(openPage));
withChromium("in Chromium", testsOf(openIn));
