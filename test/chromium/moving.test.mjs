// When a page goes to Chromium, and what goes with it.
import { expect, test } from "vitest";
import { configured, lectern } from "../command.mjs";
import { codeOf, openPage, serve } from "../support.mjs";
import { openIn, PAINTED, withChromium } from "./support.mjs";

const AUTO = { engine: "auto" };

test("without Chromium, the note says how to turn it on, and asking for it is refused", async () => {
  const page = await openPage(PAINTED);
  expect(page.answer.notes.join()).toContain("--chromium");
  expect(codeOf(await page.call("web.open", { engine: "chromium" }))).toBe("bad_argument");
});

withChromium("with auto", () => {
  test.each([
    ["is all canvas", PAINTED, "Painted"],
    ["its scripts leave blank", `<p id="out"></p><script>out.append(CSS.paintWorklet.addModule.name && "Started")</script>`, "Started"],
  ])("a page that %s moves by itself, with no second request", async (_, html, shown) => {
    const { answer, site } = await openIn(html, AUTO);
    expect(answer).toMatchObject({ engine: "chromium", notes: expect.arrayContaining([expect.stringContaining("moved to Chromium")]) });
    expect(answer).toShow(shown);
    expect(site.saw("/")).toHaveLength(1);
  });

  test("a command, which nothing else keeps alive, lasts through the move", async () => {
    const site = await serve(PAINTED);
    const { code, stdout } = await lectern(["read", site.url(), ...configured({ chromium: true })]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("Painted")]);
  });

  test("a page whose script did not arrive stays", async () => {
    const { answer } = await openIn(`<script src="/gone.js"></script><script>start()</script>`, AUTO);
    expect(answer.engine).toBe("builtin");
  });

  test("a token that a script has spent is not sent again", async () => {
    const script = `fetch("/spend", { method: "POST", body: "t" }).then((reply) => reply.text()).then((text) => out.append(" ", text))`;
    const { answer, site } = await openIn({ "/": `${PAINTED}<script>${script}</script>`, "/spend": "Welcome" }, AUTO);
    expect(answer).toShow("Painted Welcome");
    expect(site.saw("/spend")).toHaveLength(1);
  });

  test("scripts that run out of time hand the page over, and the site opens in Chromium from then on", async () => {
    const html = `<p id="out"></p><script>while (!CSS.paintWorklet); out.append("Done")</script>`;
    const options = { ...AUTO, limits: { callMs: 16_000 } };
    // The move has half of the call's time, and Chromium's start is to take none of that.
    await (await openIn("<p>Hello</p>", options)).call("web.open", { engine: "chromium" });
    const { answer, web, site } = await openIn(html, options);
    expect([answer.engine, answer.markdown]).toEqual(["chromium", "Done"]);
    expect((await web.call("web.fetch", { url: site.url() })).notes.join()).toContain("scripts were slow");
  });

  test("a session moves there and back with its cookies and storage, and its form is sent once", async () => {
    const script = `out.append([localStorage.n = (localStorage.n ?? "") + "L", sessionStorage.n = (sessionStorage.n ?? "") + "S"].join());
      document.cookie = "n=" + localStorage.n`;
    const page = await openIn(
      {
        "/": `<form method="post" action="/done"><button>Send</button></form>`,
        "/done": {
          headers: { "set-cookie": "id=7; HttpOnly" },
          body: `<p id="out"></p><a href="/echo">Echo</a><script>${script}</script>`,
        },
        "/echo": ({ headers }) => `<p>${headers.cookie}</p>`,
      },
      AUTO,
    );
    expect(await page.press("Send")).toShow("L,S");
    expect(await page.call("web.open", { engine: "chromium" })).toShow("LL,SS");
    expect(await page.call("web.open", { engine: "builtin" })).toShow("LLL,SSS");
    await page.call("web.open", { engine: "chromium" });
    expect(await page.follow("Echo")).toShow("id=7", "n=LLLL");
    expect(page.site.saw("/done")).toHaveLength(1);
  });
});
