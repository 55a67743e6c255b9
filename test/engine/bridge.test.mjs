import fc from "fast-check";
import { expect, test } from "vitest";
import { openPage, serve, startWeb } from "../support.mjs";

/** Calls members with receivers and arguments picked by number from a pool of right and wrong values. */
const FUZZER = `
  const frame = document.querySelector("iframe"), revoked = Proxy.revocable({}, {}); revoked.revoke();
  const made = Object.getOwnPropertyNames(window).filter((name) => /^[A-Z]/.test(name) && window[name]?.prototype?.[Symbol.toStringTag]).map((name) => window[name]);
  const pool = [undefined, null, true, 0, -1, 2 ** 32, NaN, 1n, Symbol(), "", "\\0", "p", "<b>", [], [[]], {}, () => {}, revoked.proxy, new Uint8Array(2),
    { toString() { throw 1; } }, { get length() { return -1; } }, Object.create(Element.prototype), new Proxy(document, {}), Element.prototype,
    frame.contentWindow, document.body.style, document.body.classList, document.forms, localStorage, getSelection(), new Range(), new Event("click"),
    ...document.body.querySelectorAll("*")];
  const LEAVES = /^(?:open|close|write|writeln|submit|requestSubmit|click|reload|assign|replace|go|back|forward|location|href|send)$/;
  const membersOf = (object) => object && object !== Object.prototype
    ? [...Object.entries(Object.getOwnPropertyDescriptors(object)).filter(([name]) => !LEAVES.test(name)), ...membersOf(Object.getPrototypeOf(object))] : [];
  const pick = (list, number) => list[number % list.length], strange = [];
  for (const [which, member, receiver, ...rest] of STEPS) {
    const args = rest.map((number) => pick(pool, number)), own = pick(pool.slice(24), which);
    try {
      const [, { get, set, value }] = pick(membersOf(receiver % 3 ? Object.getPrototypeOf(own) : pick(made, which).prototype), member);
      const result = receiver % 7 ? Reflect.apply(value ?? (receiver % 2 && set || get), receiver % 3 ? own : pick(pool, receiver), args) : new (pick(made, which))(...args);
      if (result instanceof Promise) result.catch(() => {});
      else if (result instanceof Object && result !== window && result !== document) pool.push(result);
    } catch (error) {
      if (/Cannot read properties|is not a function$|is not iterable \\(/.test(error?.message) && /^(?:Cannot|\\w+\\.)/.test(error.message)) strange.push(error.message + error.stack);
    }
  }
  fetch("/done", { method: "POST", body: JSON.stringify(strange) });`;

const BODY = `<form><input name="a"><select><option>x</select><textarea></textarea></form><table><tr><td>c</table><svg><path/></svg>
  <template><p></template><dialog></dialog><slot></slot><style>p {}</style><iframe></iframe>`;

test("wrong receivers, types and counts never harm the host", async () => {
  const site = await serve({ "/done": "" });
  const web = startWeb();
  const steps = fc.array(fc.array(fc.noBias(fc.nat(100_000)), { minLength: 3, maxLength: 7 }), { minLength: 1500, maxLength: 1500 });
  await fc.assert(
    fc.asyncProperty(steps, async (list) => {
      site.requests.length = 0;
      site.routes["/"] = `<body>${BODY}<script>const STEPS = ${JSON.stringify(list)}; ${FUZZER}</script>`;
      const answer = await web.call("web.fetch", { url: site.url(), scripts: "on" });
      expect(answer.error).toBeUndefined();
      expect(answer.notes.filter((note) => /Lectern failed|stopped/.test(note))).toEqual([]);
      expect(site.saw("/done").map(({ body }) => JSON.parse(body))).toEqual([[]]);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 4), endOnFailure: true },
  );
});

test("a page that replaces the built-ins still cannot reach the host", async () => {
  const { answer } = await openPage(`<p id="out"></p><script>
    const seen = new Set(), spy = (owner, name) => { const real = owner[name]; owner[name] = function (...args) { args.forEach((each) => seen.add(each)); return Reflect.apply(real, this, args); }; };
    for (const name of ["defineProperty", "getOwnPropertyDescriptor", "create", "keys"]) spy(Object, name);
    structuredClone({ a: new Intl.NumberFormat().format(1), b: [...new Headers({ a: "b" })], c: { ...out.dataset } });
    const escapes = [...seen, document, fetch, out.style].filter((each) => { try { return each.constructor.constructor("return typeof process")() !== "undefined"; } catch {} });
    out.textContent = "Escapes: " + escapes.length;</script>`);
  expect(answer.markdown).toBe("Escapes: 0");
});
