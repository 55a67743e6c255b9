// What the themes of shops and company sites do, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const card = (name, actions) =>
  `<div class="card" style="position: relative; overflow: hidden; height: 80px"><h3>${name}</h3>${actions}</div>`;
const FADING = "opacity: 0; transform: translateY(9px); transition: 0.3s";
const TREND = `<svg width="16" height="16" fill="none" stroke="currentColor"><path d="M1 1l9 9"/></svg>`;
const steps = (...colors) =>
  `<ol style="display: flex">${["Paid", "Sent", "Here"].map((name, at) => `<li style="color: ${colors[at]}">${name}`).join("")}</ol>`;
const STEPPER = `<span><button>-</button><input value="1"><button>+</button></span>`;
const slides = (count) =>
  Array.from({ length: count }, (_, at) => `<div class="page" style="height: 400px; flex: 0 0 400px">Slide ${at + 1}</div>`).join("");
const framed = (style) => `<div style="position: relative; overflow: hidden; width: 400px; height: 400px">
  <div style="position: absolute; width: 400px; height: 400px; ${style}">${slides(4)}</div></div>`;

inBothEngines((open) => {
  const answerTo = async (html) => (await open(`<!doctype html>${html}<script>1</script>`)).answer;

  test.each([
    ["a count beside an icon", `<a href="/cart"><i class="fa fa-cart"></i> 2</a>`, "[cart 2][1]"],
    [
      "a count that a sheet puts on a badge",
      `<style>a::after { content: attr(data-count); position: absolute; background: red; font-family: Poppins }</style>
      <a href="/cart" data-count="2"><i class="fa fa-cart"></i></a>`,
      "[cart 2][1]",
    ],
    ["a year beside an icon", `<a href="/2011"><i class="fa fa-folder"></i> 2011</a>`, "[2011][1]"],
    ["an icon of any set", `<button><i class="fs-16 zmdi zmdi-minus"></i></button>`, "[button: minus][f1]"],
    ["an icon that is a box's content", `<span class="reply" style="content: url(/r.png); cursor: pointer"></span>`, "[button: reply][f1]"],
    ["a picture that is called an icon", `<a href="#"><img src="/icon-heart.png" alt="ICON"></a>`, "[heart][1]"],
    ["a picture that repeats its caption", `<button><img src="/b.png" alt="bags"> Bags</button>`, "[button: Bags][f1]"],
    ["an icon in a sentence", `<p>Press <i class="fa fa-gear"></i> to change it.</p>`, "Press (gear icon) to change it."],
    ["an icon before a name", `<p>Call us <i class="fa fa-phone"></i> Berlin</p>`, "Call us Berlin"],
    ["a closed list", `<div onclick=""><span>Newest</span><ul style="opacity: 0"><li>Newest<li>Oldest</ul></div>`, "[button: Newest][f1]"],
    ["a label that floats", `<p>Welcome</p><div><input><label>Email</label></div>`, "Welcome\n\n[input: Email][f1]"],
    ["a number between its steps", `<p>Qty ${STEPPER}</p>`, "[button: -][f1] [input: Qty = 1][f2] [button: +][f3]"],
    [
      "a picker that opens on focus",
      `<input readonly class="hasDatepicker" aria-label="Day">`,
      "[input: Day (read-only, press to choose)][f1]",
    ],
    ["a link in the chosen tab", `<p><span role="tab" aria-selected="true"><a href="#a">Size</a></span>`, "[Size][1] (selected)"],
    ["the current one of some pages", `<p><a class="active" href="?1">1</a> <a href="?2">2</a>`, "[1][1] (selected) [2][2]"],
    [
      "icons with an empty address",
      `<p><a href=""><i class="fa fa-heart"></i></a> <a href=""><i class="fa fa-eye"></i></a>`,
      "[heart][1] [eye][2]",
    ],
    ["a menu's icon of three bars", `<div onclick="" style="padding: 9px"><div class="hamburger"></div></div>`, "[button: hamburger][f1]"],
    ["an arrow that is named by its direction first", `<p><i class="icon-base bx bx-down-arrow-alt"></i> 12%</p>`, "↓ 12%"],
    [
      "a bar whose figure is for screen readers",
      `<p>Disk</p><div role="progressbar" style="width: 60%"><span style="position: absolute; clip: rect(0 0 0 0)">60% full</span></div>`,
      "Disk\n\n60%",
    ],
    ["stars that a class fills", `<div class="rating rating_r_4"><i></i><i></i><i></i><i></i><i></i></div>`, "★ 4/5"],
    ["stars that a script fills", `<p>Tea</p><div class="rating" data-score="3.5"></div>`, "Tea\n\n★ 3.5/5"],
    [
      "a link that is stretched over a card",
      card("Cook", `<a href="/1" style="position: absolute; inset: 0"></a><p>Berlin</p>`),
      "### [Cook][1]\n\nBerlin",
    ],
    [
      "a drawer beside the screen",
      `<p>Open</p><div style="position: fixed; top: 0; right: -300px; width: 300px"><i class="fa fa-times" onclick=""></i>
      <label><input type="checkbox" style="opacity: 0">Dark</label></div>`,
      "Open",
    ],
    [
      "a closed picker that listens",
      `<p>Open</p><div onclick="" style="height: 9px"><div style="transform: scale(0)">${"1 January ".repeat(30)}</div></div>`,
      "Open",
    ],
    ["a message that would fade in on success", `<p>Open</p><p class="success-message" style="${FADING}">Order sent</p>`, "Open"],
    ["an alert that would fade in", `<p>Open</p><p role="alert" style="${FADING}">Card declined</p>`, "Open"],
    ["a story of success that fades in", `<p class="success-story text-success" style="${FADING}">Open</p>`, "Open"],
    [
      "a radio that is drawn as an icon",
      `<input type="radio" name="view" id="a"><label for="a"><i class="bi bi-grid"></i></label>`,
      "[radio: grid][f1]",
    ],
    [
      "a lane that listens for its two cards",
      `<div onclick="">${["Plan", "Build"].map((name) => `<div class="task" style="background: #eee"><p>${name}</p></div>`).join("")}</div>`,
      "[button: Plan][f1]\n\n[button: Build][f2]",
    ],
    [
      "a button of two lines",
      `<div onclick=""><div class="line"><p>Plan</p></div><div class="line"><p>today</p></div></div>`,
      "[button: Plan today][f1]",
    ],
    [
      "a button whose letters each have a box",
      `<button>${[..."Send"].map((letter) => `<span style="display: inline-block">${letter}</span>`).join("")}</button>`,
      "[button: Send][f1]",
    ],
    [
      "a fall that only a screen reader is told of",
      `<p>${TREND}<span style="position: absolute; clip: rect(0 0 0 0)">Decreased by</span> 12%</p>`,
      "↓ 12%",
    ],
    ["a change that only its colour tells", `<p style="color: crimson">${TREND} 12% since May</p>`, "(red icon) 12% since May"],
    ["a share beside an ornament", `<p>${TREND} 12%</p>`, "12%"],
    ["steps that only a colour shows to be reached", steps("blue", "blue", "gray"), "Paid (highlighted) Sent (highlighted) Here"],
    ["steps of which a later one has a colour", steps("gray", "blue", "gray"), "Paid Sent Here"],
    ["a zoom of 0", `<p style="zoom: 0">Open</p>`, "Open"],
    ["a track that is moved far up", framed("top: -1200px"), "Slide 4"],
    ["a track that is moved far to the left", framed("display: flex; left: -1200px"), "Slide 4"],
    ["a list that is put far off", `<p>Open</p>${framed("left: -9999px")}`, "Open"],
  ])("%s", async (_, html, markdown) => expect((await answerTo(html)).markdown).toBe(markdown));

  test("a number between its steps is named by its column", async () => {
    expect(await answerTo(`<table><tr><th>Item<th>Quantity<tr><td>Tea<td>${STEPPER}</table>`)).toShow("[input: Quantity = 1][f2]");
  });

  test("a short page stays in the main view, though all of it is in a box that is named after its menu", async () => {
    const links = ["Home", "Users", "Reports", "Billing", "Settings"]
      .map((name) => `<a href="/${name}">${name} of the account</a>`)
      .join(" ");
    const answer = await answerTo(`<div class="layout-content-navbar"><nav>${links}</nav><h5>Accounts</h5><p>None is connected.</p></div>`);
    expect(answer.markdown).toBe("##### Accounts\n\nNone is connected.");
  });

  test.each([
    ["an icon in a button", `<button aria-label="Go"><i id="inner" style="display: inline-block; padding: 9px"></i></button>`],
    ["an icon in a box that listens", `<span onclick="" aria-label="Go"><svg id="inner" width="20" height="20"></svg></span>`],
    ["a square whose only child is empty", `<div id="inner" onclick="" aria-label="Go" style="width: 40px; height: 40px"><p></p></div>`],
    ["the words in a button", `<button><span id="inner">Go</span></button>`],
    [
      "a button whose icon lets the pointer through",
      `<button id="inner" aria-label="Go"><i style="padding: 9px; pointer-events: none"></i></button>`,
    ],
    [
      "a button whose words are for screen readers",
      `<button id="inner"><span style="position: absolute; clip: rect(0 0 0 0)">Go</span></button>`,
    ],
  ])("a press lands on %s", async (_, html) => {
    const page = await open(`<!doctype html>${html}<script>onclick = ({ target }) => document.body.append("Got " + target.id)</script>`);
    expect(await page.press("Go")).toShow("Got inner");
  });

  test("the stars on a slide that is out of its frame are not read", async () => {
    const stars = `<div class="rating">${`<i class="fa fa-star" style="color: gold"></i>`.repeat(5)}</div>`;
    const slide = (name) => `<div style="flex: 0 0 400px"><p>${name}</p>${name === "Tea" ? stars : ""}</div>`;
    const answer = await answerTo(
      `<div style="overflow: hidden; width: 400px"><div style="display: flex; transform: translateX(-400px)">${slide("Tea")}${slide("Milk")}</div></div>`,
    );
    expect(answer.markdown).toBe("Milk");
  });

  test("a code is typed into boxes for one digit each, though the focus moves a moment later", async () => {
    const box = `<input type="number" max="9" aria-label="Digit" onkeydown="setTimeout(() => this.nextElementSibling?.focus(), 10)">`;
    const page = await open(`<!doctype html><p>${box.repeat(3)}</p>`);
    expect((await page.fill({ f1: "427" })).markdown).toBe("[input: Digit = 4][f1] [input: Digit = 2][f2] [input: Digit = 7][f3]");
  });

  test("an icon whose text is far off indents nothing", async () => {
    const arrow = `<span style="display: inline-block; width: 0; overflow: hidden; text-indent: -9999px"></span>`;
    expect(
      (await answerTo(`<ul style="padding: 0"><li>Books<li>${arrow}Music<li>Toys<li style="padding-left: 0">Games</ul>`)).markdown,
    ).not.toContain("↳");
  });

  test("rows of a form, in two colours, are no chat", async () => {
    const row = (color, side) => `<div><div onclick="" style="width: 200px; background: ${color}; margin-${side}: auto">Choose</div></div>`;
    expect((await answerTo(`<div>${row("#eee", "left")}${row("#eee", "left")}${row("blue", "right")}</div>`)).markdown).not.toContain(
      "(left)",
    );
  });

  test("the two panes of a chat are not its speakers", async () => {
    const pane = (top, words) => `<div style="flex: 1; padding-top: ${top}px"><div style="background: #eee">${words}</div></div>`;
    const answer = await answerTo(`<div class="chat" style="display: flex">${pane(0, "Contacts")}${pane(20, "Ann")}</div>`);
    expect(answer.markdown).toBe("Contacts\n\nAnn");
  });

  test("each card keeps an icon that a script listens for, though they have one address", async () => {
    const cards = ["Tea", "Milk"].map((name) => card(name, `<a href="/cart"><i class="fa fa-cart"></i></a>`)).join("");
    expect(await answerTo(`<div onclick="">${cards}</div>`)).toShow("[cart][2]");
    expect((await answerTo(`<div>${cards}</div>`)).markdown).not.toContain("[cart][2]");
  });

  test.each([
    ["fade in", `<a href="#" class="add" style="position: absolute; opacity: 0; visibility: hidden; transition: 0.3s">Add</a>`, 1],
    [
      "slide in",
      `<ul class="more" style="position: absolute; top: 400px; transition: 0.3s"><li><a href="#">Add</a><li><a href="#">Save</a></ul>`,
      1,
    ],
    ["are a menu", `<ul class="dropdown" style="position: absolute; visibility: hidden; transition: 0.3s"><li><a href="#">Add</a></ul>`, 0],
  ])("cards with links that %s", async (_, actions, count) => {
    const { notes } = await answerTo(card("Tea", actions) + card("Milk", actions));
    expect(notes.filter((note) => note.includes("only under the pointer"))).toHaveLength(count);
  });

  test("of sheets with titles the first applies, until a script picks another", async () => {
    const sheet = (hidden) => ({ type: "text/css", body: `.${hidden} { display: none }` });
    const page = await open({
      "/": `<!doctype html><link rel="stylesheet" title="Day" href="/day.css"><link rel="stylesheet" title="Print" href="/print.css">
        <link rel="alternate stylesheet" title="Night" href="/night.css"><style title="Print">h1 { display: none }</style>
        <h1>Hours</h1><p class="day">Sun</p><p class="night">Moon</p>
        <button onclick="for (const link of document.querySelectorAll('link')) { link.disabled = true; link.disabled = link.title !== 'Night' }">Dark</button>`,
      "/day.css": sheet("night"),
      "/print.css": sheet("day"),
      "/night.css": sheet("day"),
    });
    expect(page.answer).toShow("# Hours\n\nSun\n\n[button: Dark][f1]");
    expect(await page.press("Dark")).toShow("# Hours\n\nMoon\n\n[button: Dark][f1]");
  });
});
