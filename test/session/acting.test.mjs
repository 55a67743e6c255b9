// Filling and pressing look to the page like a person's doing.
import { expect, test } from "vitest";
import { expectLog } from "../scripted-page.mjs";

test.each([
  [
    "a checkbox and a select",
    {
      html: `<input type="checkbox" aria-label="Gift"><select aria-label="Size"><option>S<option value="m">Medium</select>`,
      script: `for (const type of ["input", "change"]) addEventListener(type, ({ target }) => log(type + " " + (target.checked ?? target.value)));
      $("input").onclick = (event) => log("click " + event.target.checked);`,
      act: (page) => page.fill({ Gift: true, Size: "Medium" }),
      logs: "click true, input true, change true, input m, change m",
    },
  ],
  [
    "capture, target, bubble, stop",
    {
      html: `<div id="outer"><div id="inner"><button>Go</button></div></div>`,
      script: `addEventListener("click", () => log("capture"), true); $("button").addEventListener("click", () => log("target"));
      $("#inner").addEventListener("click", (event) => { log("bubble"); event.stopPropagation(); }); $("#outer").addEventListener("click", () => log("too far"));`,
      act: (page) => page.press("Go"),
      logs: "capture, target, bubble",
    },
  ],
  [
    "a fill goes round a script's own value setter",
    {
      html: `<input aria-label="Name">`,
      script: `const input = $("input"), native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
      Object.defineProperty(input, "value", { get: native.get, set(value) { log("setter"); native.set.call(this, value); } });
      input.oninput = () => input.value === "Ada" && log(input.value, input.getAttribute("value"));`,
      act: (page) => page.fill({ Name: "Ada" }),
      logs: "Ada, null",
    },
  ],
  [
    "preventDefault stops a link and a form",
    {
      html: `<p>Go <a href="/away">away</a></p><form action="/away"><input name="a" value="1"><button>Send</button></form>`,
      script: `$("a").addEventListener("click", (event) => { event.preventDefault(); log("link"); });
      $("form").addEventListener("submit", (event) => { event.preventDefault(); log(new URLSearchParams(new FormData(event.target))); });`,
      async act(page) {
        await page.follow("away");
        await page.press("Send");
        expect(page.site.saw("/away")).toHaveLength(0);
      },
      logs: "link, a=1",
    },
  ],
  [
    "Enter reaches a key handler",
    {
      html: `<input aria-label="Task" onkeydown="if (event.key === 'Enter') log(this.value, event.keyCode)">`,
      act: (page) => page.fill({ Task: "milk" }, true),
      logs: "milk, 13",
    },
  ],
  [
    "an element with a click handler is a button",
    {
      html: `<div id="d">Show more</div>`,
      script: `$("#d").addEventListener("click", () => log("pressed"))`,
      act: (page) => page.press("Show more"),
      logs: "pressed",
    },
  ],
  [
    "a debounced search is waited for",
    {
      html: `<input aria-label="City">`,
      routes: { "/find.txt": ({ query }) => `found ${query}` },
      script: `let timer; $("input").oninput = ({ target }) => { clearTimeout(timer); timer = setTimeout(async () => log(await (await fetch("/find.txt?" + target.value)).text()), 300); };`,
      act: async (page) => expect(await page.fill({ City: "Oslo" })).toShow("City = Oslo"),
      logs: "found Oslo",
    },
  ],
])("%s", expectLog);
