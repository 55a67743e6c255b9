// `npm run soak`: whether memory stays level over many sessions, and under a page that never rests. See docs/performance.md.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { countIn, runSuite } from "../command.mjs";
import { callOrThrow, createBenchWeb } from "../engines/lectern-web.mjs";
import { LOOPBACK } from "../engines/loopback.mjs";
import { treeMegabytes } from "../process-tree.mjs";
import { median } from "../statistics.mjs";
import { UsageError } from "../usage-error.mjs";

const HELP = `npm run soak -- <sessions|rendering> [flags]

  sessions         Open, use and close sessions one after another
  rendering        Keep one page open that draws itself anew ten times a second, and read it every five
  --sessions <n>   How many (10000)
  --minutes <n>    How long (30)

See docs/performance.md.`;

const FLAGS = { sessions: { type: "string", default: "10000" }, minutes: { type: "string", default: "30" } };
const STRETCHES = 10;
const READ_EVERY_MS = 5000;
/** The last stretch may hold this much more than the third. Before that, caches are filling. */
const MOST_GROWTH = 1.15;

/** No two sessions or rounds have the same names, rules or script, so that a cache without a limit would show. */
const pageFor = (name, repeatMs) => `<!doctype html><title>${name}</title><style>.${name} li { color: navy }</style>
  <h1>Stock</h1><button id="more">More</button><ul class="${name}"></ul><script>
  let round = 0;
  function draw() {
    document.cookie = "round=" + ++round;
    localStorage.round = round;
    document.querySelector("ul").replaceChildren(...Array.from({ length: 50 }, (_, row) => {
      const item = document.createElement("li");
      item.className = "round-" + round;
      item.innerHTML = "Round " + round + " <button id='b" + round + "-" + row + "'>Order</button>";
      item.addEventListener("click", () => item.remove());
      return item;
    }));
    document.querySelector("ul").offsetHeight;
  }
  more.onclick = draw;
  draw();
  ${repeatMs ? `setInterval(draw, ${repeatMs});` : ""} // ${name} ${"padding ".repeat(600)}
  </script>`;

async function* sessionAfterSession(web, url, flags) {
  const count = countIn(flags, "sessions");
  for (let at = 0; at < count; at++) {
    const { session } = await callOrThrow(web, "web.open", { url: `${url}/session-${at}` });
    const { markdown } = await callOrThrow(web, "web.fill", { session, submit: "More" });
    if (!markdown.includes("Round 2")) throw new Error(`Session ${at} showed the wrong page.`);
    await callOrThrow(web, "web.close", { session });
    if (at % 20 === 0) yield at / count;
  }
}

async function* readingAfterReading(web, url, flags) {
  const [began, ms] = [Date.now(), countIn(flags, "minutes") * 60_000];
  const { session } = await callOrThrow(web, "web.open", { url: `${url}/restless` });
  let round = 0;
  for (let passed; (passed = Date.now() - began) < ms; await sleep(READ_EVERY_MS)) {
    const { markdown, notes } = await callOrThrow(web, "web.read", { session });
    const shown = Number(/Round (\d+)/.exec(markdown)[1]);
    if (shown <= round) throw new Error(`The page stopped at round ${round}. ${notes.join(" ")}`);
    round = shown;
    yield passed / ms;
  }
  console.log(`The page drew ${round} rounds of 50 rows.`);
}

async function run(flags, [kind]) {
  if (kind !== "sessions" && kind !== "rendering") throw new UsageError(`Name a soak: sessions or rendering.\n\n${HELP}`);
  const soak = kind === "sessions" ? sessionAfterSession : readingAfterReading;
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(pageFor(url.slice(1), url === "/restless" ? 100 : 0));
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const web = createBenchWeb();
  const samples = Array.from({ length: STRETCHES }, () => []);
  try {
    for await (const share of soak(web, `http://${LOOPBACK}:${server.address().port}`, flags)) {
      samples[Math.floor(share * STRETCHES)].push(treeMegabytes(process.pid));
    }
  } finally {
    await web.close();
    server.close();
  }
  const levels = samples.filter(({ length }) => length > 0).map(median);
  console.log(`Median MB in each tenth: ${levels.map(Math.round).join(", ")}`);
  return levels.at(-1) <= levels[2] * MOST_GROWTH;
}

await runSuite(HELP, FLAGS, run);
