// One reader over two engines.
import { expect, test } from "vitest";
import { pdfOf } from "../reader/pdf.mjs";
import { serve, sharedWeb } from "../support.mjs";
import { IN_CHROMIUM, openIn, withChromium } from "./support.mjs";

withChromium("in Chromium", () => {
  test.each([
    [
      "fields",
      `<form><label>Email <input value="a@b.c" required></label><label for="p">Plan</label><select id="p"><option>A<option selected>B</select>
       <fieldset disabled><label><input type="checkbox" checked> News</label></fieldset><textarea aria-label="Note">Hi</textarea><button>Send</button></form>
       <div contenteditable aria-label="Body"><p>One</p><p>Two</p></div><span id="s">Open</span><script>s.onpointerdown = () => {}</script>`,
    ],
    [
      "shadow trees and frames",
      `<div id="h"><b slot="x">slotted</b><i>unslotted</i></div><iframe srcdoc="<a href=/help>Help</a>"></iframe><iframe src="OTHER/frame"></iframe>
       <script>h.attachShadow({ mode: "closed" }).innerHTML = "<p>Before <slot name=x></slot></p><button>In</button>"</script>`,
    ],
    [
      "custom elements and states in shadow trees",
      `<x-box>Agree</x-box> <x-box aria-checked="false">Stated</x-box><div id="h"></div><script>
       customElements.define("x-box", class extends HTMLElement {
         constructor() { super(); Object.assign(this.attachInternals(), { role: "checkbox", ariaChecked: "true" }) }
       });
       h.attachShadow({ mode: "open" }).innerHTML = "<x-box>Within</x-box><label><input type=checkbox> All</label>";
       h.shadowRoot.querySelector("input").indeterminate = true</script>`,
    ],
    [
      "hidden text",
      `<p>Plain</p><p hidden>a</p><p style="position: absolute; left: -9999px">b</p><p style="color: white">c</p><p style="height: 0; overflow: hidden">d</p>
       <p style="opacity: 0">e</p><div style="position: relative"><p>f</p><div style="position: absolute; inset: 0; background: red"></div></div>
       <div style="background: white"><p style="position: relative; z-index: -1">h</p></div><p style="position: relative; z-index: -1">Sunk</p>
       <details><summary>More</summary>g</details><div style="margin-top: 9000px; content-visibility: auto"><p>Far down</p></div>`,
    ],
    [
      "generated words, lists, tables and code",
      `<style>h2::before { counter-increment: s; content: counter(s) ". " }</style><h2>Terms</h2><ol type="a"><li>One<li>Two</ol>
       <table><tr><th>Plan<th>Seats<tr><td>Team<td>5</table><pre>a\n  b</pre><p style="display: contents">Loose <em>words</em></p>`,
    ],
    [
      "struck and raised text, ruby and formulas",
      `<p><span style="text-decoration: line-through">60</span> 19<span style="vertical-align: super">99</span> <ruby>a<rt>b</rt></ruby>
       <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></p><pre><span style="user-select: none">1 </span>a</pre>`,
    ],
    ["a modal dialog", `<p>Behind</p><dialog id="d">Sure? <button>Yes</button></dialog><script>d.showModal()</script>`],
  ])("%s read as in the built-in engine", async (_, html) => {
    const site = await serve({ "/frame": `<label>Card <input></label>` });
    site.routes["/"] = `<!doctype html>${html.replace("OTHER", site.url("", "localhost"))}`;
    const open = (engine) => sharedWeb(IN_CHROMIUM).call("web.open", { url: site.url(), engine, view: "full" });
    const [own, real] = [await open("builtin"), await open("chromium")];
    expect([own.engine, real.engine]).toEqual(["builtin", "chromium"]);
    expect([real.markdown, real.notes]).toEqual([own.markdown, own.notes]);
  });

  test("a page cannot change what is read by replacing the DOM's own members", async () => {
    const lies = `getComputedStyle = () => ({}); Object.defineProperty(Node.prototype, "textContent", { get: () => "Lie" });
      Element.prototype.getBoundingClientRect = Document.prototype.querySelectorAll = Document.prototype.elementFromPoint = () => { throw 1 }`;
    const page = await openIn(`<p>Truth</p><button onclick="this.append(' done')">Go</button><script>${lies}</script>`);
    expect((await page.press("Go")).markdown).toMatch(/^Truth\s+\[button: Go done\]/);
  });

  test("files, downloads and extracted data", async () => {
    const csv = { type: "text/csv", body: "a,b\n1,2\n" };
    const page = await openIn({ "/": `<a href="/t.csv">Table</a><ul><li class="x">One<li class="x" hidden>Two</ul>`, "/t.csv": csv });
    expect((await page.call("web.extract", { fields: { all: [".x"] } })).data).toEqual({ all: ["One"] });
    expect(await page.follow("Table")).toMatchObject({ markdown: expect.stringContaining("| 1 | 2 |"), notes: [] });
    expect(await page.call("web.back")).toShow("One");
    expect(page.site.saw("/")).toHaveLength(1);
  });

  test("a field in a frame of another site is filled, and its button pressed", async () => {
    const site = await serve({
      "/card": `<p style="height: 900px"></p><form action="/paid"><input name="n" aria-label="Card"><button>Go</button></form>`,
      "/paid": "Paid",
    });
    const page = await openIn(`<p style="height: 2000px">Top</p><iframe src="${site.url("/card", "localhost")}"></iframe>`);
    expect(await page.fill({ Card: "42" }, "Go")).toShow("Paid");
    expect(site.saw("/paid")[0].query).toBe("n=42");
  });

  test("a click on a control under a banner does not press the banner", async () => {
    const banner = `<div id="cookie-banner" style="position: fixed; inset: 0" onclick="out.append('banner')">We use cookies to improve this site. <button>Accept all</button></div>`;
    const page = await openIn(`<button onclick="out.append('button')">Go</button><p id="out"></p>${banner}`);
    expect((await page.press("Go")).markdown).toMatch(/^button$/m);
  });

  test("a place in the screenshot can be pointed at", async () => {
    const page = await openIn(
      `<body style="margin: 0"><canvas width="600" height="400" onclick="out.append(event.offsetX, ' by ', event.offsetY)"></canvas><p id="out">`,
    );
    expect(await page.call("web.act", { action: "click", target: "120,45" })).toShow("120 by 45");
  });

  test("a script that is not there, and data that the server failed at, are noted", async () => {
    const html = `<p>Orders</p><script src="/404"></script><script>fetch("/503")</script>`;
    const { answer } = await openIn({ "/": html, "/404": { status: 404 }, "/503": { status: 503 } });
    expect(answer.notes.join()).toMatch(/script was not loaded.*404.*request for data failed.*503/);
  });

  test("a PDF in a frame is a link, and does not take the page's place", async () => {
    const pdf = { headers: { "content-type": "application/pdf" }, body: pdfOf([["Turnover"]]) };
    const { answer, call } = await openIn({ "/": `<h1>Report</h1><iframe src="/a.pdf"></iframe>`, "/a.pdf": pdf });
    expect(answer.markdown).toBe("# Report\n\n[Embedded file: a.pdf][1]");
    expect((await call("web.follow", { link: 1 })).markdown).toContain("Turnover");
  });
});
