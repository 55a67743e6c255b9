// What a browser does by itself about a link, a key or the pointer. Both engines must.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { openPage } from "../support.mjs";

const FOLDED = `<details><summary>Fees</summary><div hidden="until-found"><p id="late">Ten</p></div></details>`;

inBothEngines((open) => {
  const act = async (html, action, target, value) => (await open(html)).call("web.act", { action, target, value });

  test("a link opens what its target is folded away in", async () => {
    const page = await open(`${FOLDED}<a href="#late">Late fee</a>`);
    expect(page.answer.markdown).not.toContain("Ten");
    expect((await page.follow("Late fee")).markdown).toContain("Ten");
  });

  test("a new page does so too, and is scrolled there", async () => {
    const page = await open({
      "/": `<a href="/faq#late">Late fee</a>`,
      "/faq": `<p style="height: 3000px">Top</p>${FOLDED}<script>onload = () => setTimeout(() => document.body.append(scrollY > 2000), 50)</script>`,
    });
    expect((await page.follow("Late fee")).markdown).toMatch(/Ten.*true/s);
  });

  test("a page does not see the words that a link asks to have marked", async () => {
    const page = await open({
      "/": `<a href="/app#/cart:~:text=tea">Tea</a>`,
      "/app": `<body><script>document.body.append(location.hash)</script>`,
    });
    expect((await page.follow("Tea")).markdown).toBe("#/cart");
    expect((await page.web.call("web.fetch", { url: page.site.url("/app#/list:~:text=tea") })).markdown).toBe("#/list");
  });

  test("a box that a script draws for a hidden checkbox has its state, and takes its click", async () => {
    const drawn = (words, state = "") => `<input type="checkbox" hidden ${state}><span class="kit-check">${words}</span>`;
    const page = await open(`<p>${drawn("Tea", "checked")}</p><p>Alerts ${drawn("OFF")}</p><p>Further words</p><script>
      for (const box of document.querySelectorAll("span")) box.onclick = () => (box.previousSibling.checked ^= true, box.append(""))</script>`);
    expect(page.answer.markdown).toBe("[checkbox: Tea = on][f1]\n\n[checkbox: Alerts (OFF)][f2]\n\nFurther words");
    await page.fill({ Tea: false, Alerts: true });
    expect((await page.read()).markdown).toMatch(/Tea\].*Alerts = on/s);
  });

  const SLIDER = `<input type="range" aria-label="Volume" value="0" step="10" style="width: 416px">`;

  test("a slider goes to where it is pressed, and follows a drag", async () => {
    const page = await open(`${SLIDER}<p id="log">Log</p><script>onchange = ({ target }) => log.append(" ", target.value)</script>`);
    await page.call("web.act", { action: "click", target: "f1" });
    expect((await page.call("web.act", { action: "drag", target: "f1", value: "+120,0" })).markdown).toMatch(/= 80 .*Log 50 80$/s);
  });

  test("it does so with no script too, unless the page forbids it", async () => {
    expect((await act(SLIDER, "drag", "f1", "-80,0")).markdown).toContain("= 30 ");
    expect((await act(`<div onmousedown="return false">${SLIDER}</div>`, "click", "f1")).markdown).toContain("= 0 ");
  });

  test("cookieStore has the document's cookies", async () => {
    const { answer } = await open(`<p id="log"></p><script>(async () => {
      const changed = new Promise((resolve) => (cookieStore.onchange = resolve));
      await cookieStore.set({ name: "a", value: "b=c", expires: Date.now() + 9000 });
      const [{ name }] = (await changed).changed;
      document.cookie = "d=e";
      const both = (await cookieStore.getAll()).map(({ value }) => value);
      await cookieStore.delete("d");
      const refusal = await cookieStore.set("f", "g; domain=other").catch((error) => error.name);
      log.append([name, both, await cookieStore.get("d"), document.cookie, refusal].map(String).join(" "));
    })()</script>`);
    expect(answer.markdown).toBe("a b=c,e null a=b=c TypeError");
  });

  test("a page knows that it was reloaded", async () => {
    const html = `<body><script>document.body.append(performance.getEntriesByType("navigation")[0].type, performance.navigation.type)</script>`;
    expect((await act(html, "reload")).markdown).toBe("reload1");
  });

  test.each([
    [`<a href="/away"><button>Go</button></a>`, "Away"],
    [`<form><a href="/away"><input type="button" value="Go"></a></form>`, "Away"],
    [`<form action="/sent"><a href="/away"><button>Go</button></a></form>`, "Sent"],
    [`<a href="/away"><button onclick="document.body.append('Stayed'); return false">Go</button></a>`, "Stayed"],
  ])("a button in a link leads where a browser takes it: %s", async (html, end) => {
    const page = await open({ "/": html, "/away": "Away", "/sent": "Sent" });
    expect((await page.fill({}, "f1")).markdown).toContain(end);
  });

  test("a field that becomes one for dates when it has the focus takes a date", async () => {
    const page = await open(`<input aria-label="Day" onfocus="type = 'date'">`);
    expect((await page.fill({ Day: "2027-03-04" })).markdown).toContain("Day = 2027-03-04");
  });

  test("a page can be read after a link's script has given a text", async () => {
    expect((await (await open(`<a href="javascript:out.textContent = 'Done'">Go</a><p id="out">`)).follow("Go")).markdown).toMatch(/Done$/);
  });

  test("Escape empties a field for searching", async () => {
    const html = `<input type="search" aria-label="Find" value="oak" oninput="document.body.append('emptied')">`;
    expect((await act(html, "press", "f1", "Escape")).markdown).toBe("[input: Find][f1] emptied");
  });

  test.each([
    ["", /Chosen: first two last$/],
    ["user-select: none", /Chosen:$/],
  ])("a drag over words selects them: %s", async (style, chosen) => {
    const html = `<p style="${style}" onmouseup="document.body.append('Chosen: ' + getSelection())">first two last</p>`;
    expect((await act(html, "drag", "last", "first")).markdown).toMatch(chosen);
  });

  test.each([`<p title="3 May, 10:00"><b>Today</b></p>`, `<svg><g><title>3 May, 10:00</title><text y="20">Today</text></g></svg>`])(
    "hovering tells the tooltip of %s",
    async (html) => expect((await act(html, "hover", "Today")).notes).toEqual([expect.stringContaining("3 May, 10:00")]),
  );

  test("a date in the wrong form holds its form back", async () => {
    const page = await open(`<form action="/sent"><input type="date" name="day" aria-label="Day"><button>Go</button></form>`);
    expect((await page.fill({ Day: "03/04/2027" }, "Go")).notes.join()).toContain("its form is not sent");
    expect(page.site.saw("/sent")).toEqual([]);
    await page.fill({ Day: "2027-04-03" }, "Go");
    expect(page.site.saw("/sent").map(({ query }) => query)).toEqual(["day=2027-04-03"]);
  });

  test("a field in a shadow tree that holds its form back is named", async () => {
    const form = `<form><input required aria-label="Town"><button>Go</button></form>`;
    const page = await open(`<p id="host"></p><script>host.attachShadow({ mode: "open" }).innerHTML = '${form}'</script>`);
    expect((await page.fill({}, "Go")).notes).toEqual([expect.stringMatching(/its form is not sent.*Town/)]);
  });

  test("an address at a domain in another script is sent", async () => {
    const page = await open(`<form action="/sent"><input type="email" name="to" aria-label="To"><button>Go</button></form>`);
    await page.fill({ To: "ada@bücher.example" }, "Go");
    expect(page.site.saw("/sent").map(({ query }) => query)).toEqual(["to=ada%40xn--bcher-kva.example"]);
  });

  test.each([
    ["start", "pane.scrollBy(20, 0)", 200],
    ["start", "pane.scrollTo(290, 0)", 200],
    ["start", "pane.scrollTo(90, 0)", 0],
    ["center", "pane.scrollTo(300, 0)", 350],
    ["end", "pane.scrollTo(9000, 0), pane.scrollBy(-10, 0)", 500],
    ["none", "pane.scrollTo(290, 0)", 290],
  ])("slides that snap at their %s come to rest after %s", async (alignment, script, offset) => {
    const slides = `<div style="flex: none; width: 200px; scroll-snap-align: ${alignment}">Slide</div>`.repeat(5);
    const page =
      await open(`<div id="pane" style="display: flex; overflow: auto; width: 300px; scroll-snap-type: x mandatory">${slides}</div>
      <button onclick="${script}; this.after('At ' + pane.scrollLeft)">Next</button>`);
    expect((await page.fill({}, "Next")).markdown).toMatch(new RegExp(`At ${offset}$`));
  });

  test("a vote that is sent as a request for a picture arrives", async () => {
    const vote = `Object.assign(new Image(), { src: '/vote?id=7', onerror: () => this.after('Counted') })`;
    const page = await open({ "/": `<button onclick="${vote}">Up</button>`, "/vote": "Thanks" });
    expect((await page.fill({}, "Up")).markdown).toMatch(/Counted$/);
    expect(page.site.saw("/vote").map(({ query }) => query)).toEqual(["id=7"]);
  });

  test("an image button is pressed in its middle", async () => {
    const page = await open(`<form action="/sent"><input type="image" name="go" alt="Go" src="/go.png" width="40" height="20"></form>`);
    await page.fill({}, "Go");
    expect(page.site.saw("/sent").map(({ query }) => query)).toEqual(["go.x=20&go.y=10"]);
  });

  test("a press that makes a sound goes on", async () => {
    const beep = `const sound = new AudioContext(), tone = sound.createOscillator(), volume = sound.createGain();
      tone.connect(volume).connect(sound.destination); volume.gain.setValueAtTime(0.1, 0).linearRampToValueAtTime(0, 1);
      tone.start(); tone.stop(sound.currentTime + 0.1); speechSynthesis.speak(new SpeechSynthesisUtterance('Added'))`;
    expect((await (await open(`<button onclick="${beep}; this.after('Added')">Add</button>`)).fill({}, "Add")).markdown).toMatch(/Added$/);
  });

  test("on a page with no scripts, a refused fill sets nothing and nothing is waited for", async () => {
    const page = await open(`<input type="checkbox" aria-label="Gift"><select aria-label="Size"><option>Small</select>`);
    expect((await page.call("web.fill", { values: { Gift: true, Size: "Huge" } })).ok).toBe(false);
    expect((await page.read({ wait_for: "Shipped" })).markdown).toContain("[checkbox: Gift]");
  });

  test("a colour may be given by its name", async () => {
    expect((await (await open(`<input type="color" aria-label="Ink">`)).fill({ Ink: "teal" })).markdown).toContain("Ink = #008080");
  });

  test("a page that warns of unsaved changes is left, unless the action says no", async () => {
    const draft = `<input aria-label="Text"><a href="/away">Away</a><script>onbeforeunload = (event) => event.preventDefault()</script>`;
    const page = await open({ "/": draft, "/away": "<p>Gone" });
    await page.fill({ Text: "half" });
    expect((await page.call("web.act", { action: "reload", dialog: false })).markdown).toContain("Text = half");
    const stayed = await page.call("web.follow", { link: 1, dialog: false });
    expect(stayed).toMatchObject({ markdown: expect.stringContaining("Text = half"), notes: [expect.stringContaining("not left")] });
    expect(await page.follow("Away")).toMatchObject({ markdown: "Gone", notes: [expect.stringContaining("unsaved changes")] });
  });

  test.each([
    ["that a view transition has ended", `document.startViewTransition(() => {}).finished.then(() => this.after("Done"))`],
    [
      "what it has copied",
      `navigator.clipboard.writeText("Done").then(() => navigator.clipboard.readText()).then((text) => this.after(text))`,
    ],
    ["that files are to be asked for by a field", `this.after(window.showOpenFilePicker ? "Picker" : "Done")`],
  ])("a page learns %s", async (_, script) => {
    expect((await (await open(`<button onclick='${script}'>Go</button>`)).fill({}, "Go")).markdown).toMatch(/Done$/);
  });

  test("a field's suggestions have their labels", async () => {
    const page = await open(`<input list="l" aria-label="To"><datalist id="l"><option value="OSL">Oslo<option value="Rome"></datalist>`);
    expect((await page.call("web.read", { field: "f1" })).markdown).toContain("- OSL (Oslo)\n- Rome");
  });

  test("a field that is hidden while it has the focus is left", async () => {
    const html = `<input aria-label="Name" onkeydown="this.hidden = true" onblur="this.after('Saved')">`;
    expect((await act(html, "press", "Name", "Enter")).markdown).toBe("Saved");
  });

  test.each([undefined, "First"])("the wheel reaches slides that overflow nothing, with the target %s", async (target) => {
    const html = `<style>html { overflow: hidden }</style><div id="deck" style="height: 95vh">First</div>
      <script>deck.addEventListener("wheel", (event) => (event.preventDefault(), (deck.textContent = event.deltaY > 0 ? "Second" : "None")))</script>`;
    const { markdown, notes } = await act(html, "scroll", target);
    expect([markdown, notes]).toEqual(["Second", []]);
  });

  test("a site's own Back button does nothing on the first page", async () => {
    expect((await act(`Start <button onclick="history.back()">Back</button>`, "click", "Back")).markdown).toContain("Start");
  });
});

test("no picture is fetched that a page shows, loads ahead, or asks for by itself", async () => {
  const ask = `new Image().src = '/ahead.jpg'; document.body.append(Object.assign(new Image(), { src: '/shown' }))`;
  const page = await openPage({ "/": `<button onclick="${ask}">More</button><script>new Image().src = "/count"</script>`, "*": "" });
  await page.fill({}, "More");
  expect(["/ahead.jpg", "/shown", "/count"].flatMap((path) => page.site.saw(path))).toEqual([]);
});

test("words are found, waited for and clicked as a keyboard writes them", async () => {
  const page = await openPage(`<p>It’s at the café, no. 12‑345</p><h2>Other</h2><button>Don’t save</button>`);
  expect((await page.read({ find: "it's at the cafe" })).markdown).toContain("café");
  expect((await page.read({ wait_for: "12-345" })).notes).toEqual([]);
  expect((await page.call("web.act", { action: "click", target: "It's at" })).ok).toBe(true);
  expect((await page.fill({}, "Don't save")).ok).toBe(true);
});

test("a note says so when a page waits for a video of the user's to load", async () => {
  const page = await openPage(`<button>Play</button><button>Measure</button><script>onclick = ({ target }) => {
    const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(new Blob(["film"])) });
    if (target.textContent === "Measure") video.onloadedmetadata = () => target.after(video.duration);
  }</script>`);
  expect((await page.press("Play")).notes).toEqual([]);
  expect((await page.press("Measure")).notes).toEqual([expect.stringContaining("waits for a sound or a video")]);
});

test("an older scroll bar hears the wheel", async () => {
  const page = await openPage(`<div id="pane" style="height: 100px; overflow: hidden"><p style="height: 900px">Rows</p></div>
    <script>pane.addEventListener("mousewheel", (event) => (event.preventDefault(), pane.after(Math.sign(event.wheelDelta))))</script>`);
  expect((await page.call("web.act", { action: "scroll", target: "Rows" })).markdown).toMatch(/-1$/);
});
