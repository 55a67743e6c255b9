// Custom elements, shadow trees, observers and frames, as components use them.
import { expect, test } from "vitest";
import { expectLog } from "../scripted-page.mjs";

test.each([
  [
    "a custom element's life",
    {
      html: `<x-tag size="1"></x-tag>`,
      script: `customElements.define("x-tag", class extends HTMLElement {
        static observedAttributes = ["size"];
        constructor() { super(); log("made"); }
        connectedCallback() { log("in"); }
        disconnectedCallback() { log("out"); }
        attributeChangedCallback(name, from, to) { log(from + " to " + to); }
      });
      const tag = $("x-tag"); tag.setAttribute("size", "2"); tag.setAttribute("other", "3"); tag.remove();`,
      logs: "made, null to 1, in, 1 to 2, out",
    },
  ],
  [
    "shadow DOM reads in slot order, with scoped styles",
    {
      html: `<div id="host"><span slot="b">third</span><span slot="a">first</span><span slot="none">ghost</span></div><p class="x">outside</p>`,
      script: `const root = $("#host").attachShadow({ mode: "open" });
      root.innerHTML = '<style>.x { display: none }</style><p><slot name="a">ghost</slot> second <slot name="b"></slot> <slot name="c">fourth</slot></p><p class="x">ghost</p><button>Inner</button>';
      addEventListener("click", (event) => log(event.target.id, event.composedPath()[0].localName, $("button")));`,
      async act(page) {
        expect(page.answer).toShow("first second third fourth", "outside");
        expect(page.answer).not.toShow("ghost");
        await page.press("Inner");
      },
      logs: "host, button, null",
    },
  ],
  [
    "a script's change of class or style shows and hides",
    {
      html: `<style>.off { display: none }</style><p id="a" class="off">Now shown</p><p id="b">ghost</p><p id="c">ghost</p>`,
      script: `log(getComputedStyle(a).display); a.classList.remove("off"); log(getComputedStyle(a).display);
      b.style.display = "none"; document.styleSheets[0].insertRule("#c { display: none }");`,
      act({ answer }) {
        expect(answer).toShow("Now shown");
        expect(answer).not.toShow("ghost");
      },
      logs: "none, block",
    },
  ],
  [
    "MutationObserver batches in a microtask",
    {
      html: `<div id="d" title="old"></div>`,
      script: `new MutationObserver((records) => log(records.map((r) => r.type + " " + r.oldValue).join(" and ")))
        .observe(d, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
      setTimeout(() => log("timer")); d.title = "new"; d.append("a"); d.firstChild.data = "b"; log("sync");`,
      logs: "sync, attributes old and childList null and characterData a, timer",
    },
  ],
  [
    "IntersectionObserver loads lazy content",
    {
      html: `<div id="lazy">Loading</div>`,
      routes: { "/more.txt": "lazy text" },
      script: `new IntersectionObserver(async ([entry], observer) => {
      if (!entry.isIntersecting) return;
      observer.disconnect();
      log(entry.target.id, await (await fetch("/more.txt")).text());
    }).observe($("#lazy"))`,
      logs: "lazy, lazy text",
    },
  ],
  [
    "a same-origin frame is read, and has its own globals",
    {
      routes: { "/frame": `<p>Framed text</p><script>var mine = 1; parent.log(top === parent)</script>` },
      html: `<iframe src="/frame"></iframe>`,
      script: `onload = () => log(frames[0].mine, typeof mine, frames[0].Array === Array, $("iframe").contentDocument.querySelector("p").textContent.length)`,
      act: ({ answer }) => expect(answer).toShow("Framed text"),
      logs: "true, 1, undefined, false, 11",
    },
  ],
  [
    "sizes grow with content",
    {
      html: `<div id="strip" style="white-space: nowrap; overflow: hidden"><span>Breaking news item</span></div>`,
      script: `let n = 0; while (strip.scrollWidth < 3000 && ++n < 500) strip.append(strip.firstChild.cloneNode(true)); log(n < 500)`,
      logs: "true",
    },
  ],
])("%s", expectLog);
