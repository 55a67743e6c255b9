// Each of these fails without one of the patches, or holds a faster path to the right result. The hooks' other halves are tested in test/engine/quickjs.test.mjs.
// oxlint-disable-next-line no-restricted-imports -- V8 is the oracle, for sources that the tests write.
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RUNTIME_MALLOC_COUNT, TAG_OBJECT } from "./layout.ts";
import { Machine } from "./machine.ts";

function boot(host = {}) {
  const machine = new Machine({ now: () => 5000, isOverdue: () => false, stopped() {}, errorToHost: () => new Error("thrown"), ...host });
  machine.boot();
  machine.context = machine.newContext();
  const text = (source) => machine.heap.readString(machine.evaluate(source, "test"));
  return { machine, heap: machine.heap, text };
}

test("bytecode from one instance runs in another", () => {
  const first = boot().machine;
  const bytecode = first.writeBytecode(first.compile(`({ someName: "value" }).someName`, "test", false));
  const { machine, heap } = boot();
  expect(heap.readString(machine.runCompiled(machine.readBytecode(bytecode)))).toBe("value");
});

test("a module's bytecode is imported in another instance, which never sees its source", () => {
  const first = boot().machine;
  const bytecode = first.writeBytecode(first.compile(`export const word = "shared";`, "library", true));
  const { machine, text } = boot({ resolveModule: (_context, _base, name) => name });
  machine.readBytecode(bytecode);
  machine.evaluate(`import { word } from "library"; globalThis.word = word;`, "main", true);
  expect(text("word")).toBe("shared");
});

test("a generator may yield in the head of a for-of loop", () => {
  const steps = `(function* () { for (const item of yield) return item; })()`;
  expect(boot().text(`const steps = ${steps}; steps.next(); steps.next(["first"]).value`)).toBe("first");
});

test("a regular expression may have 300 groups, and the host is asked to run it", () => {
  const { machine, heap, text } = boot({
    execManyGroups: (_context, expression, input) => heap.pushString(`${heap.tag(expression)} ${heap.readString(input)}`),
  });
  expect(text(`RegExp("(a)".repeat(300)).exec("text")`)).toBe(`${TAG_OBJECT} text`);
  expect(text(`RegExp("(a)".repeat(253)).exec("a".repeat(253))[253]`)).toBe("a");
  expect(machine.isStopped).toBe(false);
});

test("a stack overflow is a RangeError, with a short trace", () => {
  const { machine, text } = boot();
  // The test runner's own stack is small.
  machine.exports.QTS_RuntimeSetMaxStackSize(machine.heap.runtime, 50_000);
  const caught = text(`try { (function down() { down(); })() } catch (error) { [error, error.stack.match(/down/g).length].join() }`);
  expect(caught).toBe("RangeError: Maximum call stack size exceeded,16");
});

test("a missing name is told as browsers tell it", () => {
  expect(boot().text(`try { absent } catch (error) { error.message }`)).toBe("absent is not defined");
});

test("the host hears of rejections, and reads dates", () => {
  const heard = [];
  const { heap, text } = boot({
    trackRejection: (_context, _promise, reason, isHandled) => heard.push([heap.readString(reason), isHandled]),
    parseDate: (date) => heap.pushNumber(heap.readString(date).length),
  });
  expect(text(`Promise.reject("why").catch(() => {}); [Date.parse("four"), +new Date("and ten more")].join()`)).toBe("4,12");
  expect(heard).toEqual([
    ["why", false],
    ["why", true],
  ]);
});

test("an error has its line and column, whatever stands before it", () => {
  const { text } = boot();
  const pieces = fc.array(
    fc.constantFrom("\n", "a", "twenty plain letters", "and forty more, to fill four whole words", "é", "語", "\t", "\v"),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(pieces, (chosen) => {
      const before = `try { /*${chosen.join("")}*/ `;
      const lines = before.split("\n");
      expect(text(`${before}missing } catch (error) { error.stack }`)).toContain(`test:${lines.length}:${lines.at(-1).length + 1})`);
    }),
    { seed: 1 },
  );
});

test("a range that ignores case matches what it does in V8", () => {
  const { text } = boot();
  const letters = String.fromCharCode(...Array(200).keys(), 0x17f, 0x212a);
  const edge = fc.constantFrom(...[48, 64, 65, 75, 90, 91, 96, 97, 115, 122, 123, 127, 181].map((code) => `\\x${code.toString(16)}`));
  fc.assert(
    fc.property(edge, edge, fc.constantFrom("gi", "giu"), (one, other, flags) => {
      const expression = RegExp(`[${[one, other].sort().join("-")}]`, flags);
      expect(text(`${JSON.stringify(letters)}.match(${expression}).join("")`)).toBe(letters.match(expression).join(""));
    }),
    { numRuns: 400 },
  );
});

test("a class of many ranges, in any order, matches what it does in V8", () => {
  const { text } = boot();
  const codes = [
    0x41, 0x5b, 0x7a, 0xb5, 0xff, 0x17f, 0x2b0, 0x390, 0x3c2, 0x52f, 0x530, 0x531, 0x586, 0x588, 0x5d0, 0x10a0, 0x212a, 0x4e00,
  ];
  const near = codes.flatMap((code) => [code - 1, code, code + 1]);
  const letters = String.fromCharCode(...near, 0x4b, 0x53, 0x178, 0x39c, 0x3a3, 0x556, 0x561, 0x2d00);
  const bound = fc.constantFrom(...near.map((code) => `\\u${code.toString(16).padStart(4, "0")}`));
  const range = fc.oneof(
    bound,
    fc.tuple(bound, bound).map((bounds) => bounds.sort().join("-")),
  );
  fc.assert(
    fc.property(fc.array(range, { minLength: 1, maxLength: 6 }), fc.constantFrom("g", "gi", "giu"), (ranges, flags) => {
      const expression = RegExp(`[${ranges.join("")}]`, flags);
      expect(text(`String(${JSON.stringify(letters)}.match(${expression}))`)).toBe(String(letters.match(expression)));
    }),
    { numRuns: 1000 },
  );
});

test("a string is read as in V8, whatever is mixed into it", () => {
  const { text } = boot();
  const piece = fc.constantFrom(
    "a",
    "plain words ".repeat(4),
    "$",
    "$ {",
    "\\${",
    "\\n",
    "\\\\",
    "\\u00e9",
    "\\\n",
    "\t",
    "\x7f",
    "é",
    "語",
    "😀",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), fc.constantFrom("'", '"', "`"), (pieces, quote) => {
      const others = `'"\``.replace(quote, "");
      const source = `${quote}${pieces.join("")}${others}${quote === "`" ? "${1 + 1}" : ""}\\${quote}end${quote}`;
      expect(text(source)).toBe(runInNewContext(source));
    }),
  );
  expect(() => text(`"no end`)).toThrow("thrown");
});

test.each(["a", "$_9", "plain".repeat(40), "\\u0061b", "a\\u0062", "a\\u{62}c", "aé", "éa", "a\u200cb"])(
  "the name %s is read whole",
  (name) => {
    const source = `Object.keys({ ${name}: 1 })[0] + new (class { #${name} = "!"; own = this.#${name} })().own`;
    expect(boot().text(source)).toBe(runInNewContext(source));
  },
);

test("a search of a long text finds what V8 finds, wherever it begins", () => {
  const { text } = boot();
  const atom = fc.constantFrom(
    ...String.raw`a K s ? @ _ \n é 語 😀 . \s \S \d \w [^a] [?-A] [é-語] [a😀] [] [^] \x7f \0`
      .split(" ")
      .map((each) => each.replace(/^\?$/, "\\?")),
  );
  const repeat = fc.constantFrom("", "", "?", "*", "+", "*?", "{2}", "{0,2}", "{1,3}?");
  const { choice } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      { weight: 4, arbitrary: fc.tuple(atom, repeat).map((parts) => parts.join("")) },
      fc.constantFrom("^", "$", "\\b", "\\B"),
      fc.tuple(fc.constantFrom("(", "(?:"), tie("choice"), repeat).map(([opening, inner, times]) => `${opening}${inner})${times}`),
      fc.tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("choice")).map(([opening, inner]) => `${opening}${inner})`),
    ),
    choice: fc
      .array(fc.array(tie("term"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((ways) => ways.map((terms) => terms.join("")).join("|")),
  }));
  const letters = fc.array(fc.constantFrom(..."aAkKsS?@_7 \n\r\0\x7fé", "---", "語", "😀"), { minLength: 8, maxLength: 14 });
  fc.assert(
    fc.property(choice, fc.constantFrom("g", "gi", "gm", "gu", "giu", "gy"), letters, (pattern, flags, chosen) => {
      const input = JSON.stringify(`${chosen.join("")}------------`);
      // V8 may find an empty match between the halves of a character, which the standard does not.
      const isInside = `(match) => ${flags.includes("u")} && /[\\udc00-\\udfff]/.test(match.input[match.index])`;
      const found = `[...${input}.matchAll(RegExp(${JSON.stringify(pattern)}, "${flags}"))].filter((match) => !(${isInside})(match))`;
      const source = `${found}.map((match) => [match.index, match[0].length]).join(" ")`;
      expect(text(source)).toBe(runInNewContext(source));
    }),
    { numRuns: 600 },
  );
});

test.each([
  ["/k/iu", "\u212a"],
  ["/[r-t]/iu", "\u017f"],
  ["/\\s/", "\u3000"],
  ["/$/m", "\u2028"],
  ["/(?<=(-))\\1x/", "-x"],
  [`/${"(?:a?|b?)".repeat(12)}x/`, "x"],
])("%s is found after a long way", (expression, ending) => {
  const source = `String(${JSON.stringify(`${"-".repeat(30)}${ending}${"-".repeat(30)}`)}.search(${expression}))`;
  expect(boot().text(source)).toBe(runInNewContext(source));
});

test("an expression that begins with ^ is tried once", () => {
  let asked = 0;
  const { text } = boot({ isOverdue: () => (asked++, false) });
  expect(text(`String(/^a|^(?:b|c)+/.test("x".repeat(1e6)))`)).toBe("false");
  // Otherwise QuickJS asks about the time some hundreds of times on the way.
  expect(asked).toBeLessThan(3);
});

test("among many declarations, a name means what it does among few", () => {
  const name = fc.constantFrom("a", "b", "c");
  const { statements } = fc.letrec((tie) => ({
    statement: fc.oneof(
      { maxDepth: 3 },
      fc.tuple(fc.constantFrom("var", "let", "const"), name).map(([kind, each]) => `${kind} ${each} = ++count;`),
      name.map((each) => `note(() => ${each}); try { seen.push(${each}) } catch (error) { seen.push(error.name) }`),
      name.map((each) => `note(() => ${each} = ++count);`),
      fc
        .tuple(
          fc.constantFrom("{~}", "{@~}", "((b) => {@~})(0);", "((b = 1) => {@~})();", "with ({ a: 0 }) {~}", "{ eval(''); ~}"),
          tie("statements"),
        )
        .map(([frame, inner]) => frame.replace("~", inner)),
    ),
    statements: fc.array(tie("statement"), { minLength: 2, maxLength: 4 }).map((list) => list.join("")),
  }));
  const setUp = `var count = 0, seen = []; function note(get) { try { seen.push(get()) } catch (error) { seen.push(error.name) } }`;
  fc.assert(
    fc.property(statements, (body) => {
      let unique = 0;
      const fill = () => Array.from({ length: 40 }, (_, index) => `${index % 2 ? "let" : "var"} v${unique++};`).join("");
      const outcome = (filler) => {
        try {
          return boot().text(`${setUp} ${`@${body}`.replaceAll("@", filler)} seen.join()`);
        } catch {
          return "refused";
        }
      };
      expect(outcome(fill)).toBe(outcome(""));
    }),
    { numRuns: 200 },
  );
});

test("blocks that are in use never overlap, in whatever order they are taken and freed", () => {
  const { machine, heap } = boot();
  const step = fc.oneof(fc.integer({ min: 0, max: 270 }), fc.constantFrom("oldest", "newest"));
  fc.assert(
    fc.property(fc.array(step, { minLength: 50, maxLength: 400 }), (steps) => {
      const held = [];
      const free = ({ address, size, mark }) => {
        expect(heap.bytes.subarray(address, address + size).every((byte) => byte === mark)).toBe(true);
        machine.exports.free(address);
      };
      for (const [index, size] of steps.entries()) {
        if (typeof size === "string") held.splice(size === "oldest" ? 0 : -1, 1).forEach(free);
        else {
          const [address, mark] = [heap.allocate(size), index % 256];
          held.push({ address, size, mark });
          heap.bytes.fill(mark, address, address + size);
        }
      }
      held.forEach(free);
    }),
  );
});

test("elements that move in an array end where they do in V8, and keep their counts of references", () => {
  const { heap, machine, text } = boot();
  const index = fc.integer({ min: -2, max: 14 });
  const items = fc.nat(3).map((count) => Array(count).fill("made()").join());
  const step = fc.oneof(
    fc.tuple(index, fc.nat(4), items).map((args) => `splice(${args})`),
    items.map((list) => `unshift(${list})`),
    fc.tuple(index, index, index).map((args) => `copyWithin(${args})`),
  );
  const setUp = `var count = 0, made = () => (++count % 3 ? [count] : count), list = Array.from({ length: 10 }, made);`;
  const allocated = () => heap.words[(heap.runtime + RUNTIME_MALLOC_COUNT) >> 2];
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const source = `(() => { ${setUp} ${steps.map((each) => `list.${each};`).join("")} return list.join(); })()`;
      const run = () => {
        const { top } = heap;
        expect(text(source)).toBe(runInNewContext(source));
        machine.unwind(top);
        return allocated();
      };
      expect(run()).toBe(run());
    }),
  );
});

test("a string is cut and searched as in V8, narrow or wide", () => {
  const { text } = boot();
  const letters = (maxLength) =>
    fc.array(fc.constantFrom(..."aaaaabbé\0", "š", "語"), { maxLength, size: "max" }).map((list) => list.join(""));
  fc.assert(
    fc.property(letters(24), letters(2), fc.nat(24), fc.nat(24), (whole, sought, from, to) => {
      const searches = ["indexOf", "lastIndexOf", "includes", "startsWith", "endsWith"].map((name) => `whole.${name}(sought, ${from})`);
      const results = `[whole.substring(${from}, ${to}), whole.indexOf(sought), whole.lastIndexOf(sought), ${searches}]`;
      const source = `((whole, sought) => JSON.stringify(${results}))(...${JSON.stringify([whole, sought])})`;
      expect(text(source)).toBe(runInNewContext(source));
    }),
    { numRuns: 500 },
  );
});

const sorted = (keys, comparator) =>
  `${JSON.stringify(keys)}.map((key, at) => ({ key, at })).sort(({ key: a }, { key: b }) => ${comparator}).map(({ at }) => at).join()`;

test.each(["a - b", "a < b ? -1 : 0", "a > b", "-1"])("an array is sorted by %s as V8 sorts it", (comparator) => {
  const { text } = boot();
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 300, size: "max" }), (keys) => {
      expect(text(sorted(keys, comparator))).toBe(runInNewContext(sorted(keys, comparator)));
    }),
    { numRuns: 40 },
  );
});

test("a comparator that knows no ties turns them round, as in Chromium", () => {
  expect(boot().text(sorted([1, 1, 0, 1], "a > b ? 1 : -1"))).toBe("2,3,1,0");
});

test("a sort with no comparator, or with one that throws, loses no element", () => {
  const source = `const list = Array.from({ length: 200 }, (_, at) => (at * 37) % 200);
    let calls = 0;
    try { list.sort((a, b) => { if (++calls === 900) throw 0; return a - b; }); } catch {}
    list.sort().join()`;
  expect(boot().text(source)).toBe(runInNewContext(source));
});

test.each(["call() = 1", "object.call() += 1", "call()++", "if (call() = 1);", "for (call() in { a: 1 });"])(
  "%s fails only when it is run, and after the call",
  (slip) => {
    const source = `let calls = 0; const call = () => ++calls, object = { call };
      function never() { ${slip} }
      try { never(); "ran" } catch (error) { calls + " " + error.message }`;
    expect(boot().text(source)).toBe("1 'function call' is read-only");
  },
);

test("a call takes 100,000 arguments, and not a million", () => {
  const source = `const many = Array(100000).fill(65), count = function () { return arguments.length }, rest = (...all) => all.length;
    let refusal; try { Math.max(...Array(1e6)) } catch ({ name }) { refusal = name }
    [String.fromCharCode.apply(null, many).length, [].push(...many), count(...many), rest(...many), count.bind(0, ...many)(), refusal].join()`;
  expect(boot({ mayGrow: () => true }).text(source)).toBe(`${"100000,".repeat(5)}RangeError`);
});

test("patterns and parameters are told from expressions, whatever stands in their brackets", () => {
  const { text } = boot();
  const values = [
    ...String.raw`")]}" '\')' "/*" /[/)]/ /\)'/g 8/2/2 (8)/2/2 [8]/2/2 "8"/2/2 n++/2/2 n/=2 o.in/2/2 o?.default/2/2 1./2/2 n-->0`.split(
      " ",
    ),
    ...["typeof /[(]/", "0 instanceof /[(]/.constructor", "[.../[(]/.source]", "n + +/[(]/", "/[(]/ / 2", "n / /[(]/"],
    ...["8 /* ) */ / 2", "/* ' */ /[(]/", "8 // )\n / 2", '"a\\\n)"', "`)`/2"],
    ...["`${`}${1}`})\\`$`", "function () { return /[}]/; }()", "(() => { for (;;) break; })()", "[".repeat(40) + "]".repeat(40)],
  ];
  const leftToTokens = fc.constantFrom("é/2/2", "\\u006e", "n\u00a0/ 2", "8 // )\u2028 + 1", "8 <!-- )\n", "8\n--> )\n");
  const nested = fc.array(fc.constantFrom(...values), { minLength: 1, maxLength: 3 }).map((chosen) => `[${chosen.join(", ")}].join()`);
  const shapes = fc.constantFrom(
    (value) => `((a = ${value}) => a)()`,
    (value) => `(o = ${value})`,
    (value) => `([o = ${value}, ...n] = [, 1], o + n)`,
    (value) => `({ a: o = ${value}, ...n } = { b: 1 }, o + n.b)`,
    (value) => `({ a: ${value} }).a`,
    (value) => `(function (a = ${value}, b = () => a) { var a = 0; return b(); })()`,
    (value) => `(() => { for (let a = ${value}; ; ) return a; })()`,
    (value) => `(() => { for (const [a = ${value}] of [[]]) return a; })()`,
  );
  fc.assert(
    fc.property(shapes, fc.oneof({ arbitrary: nested, weight: 5 }, leftToTokens), (shape, value) => {
      const source = `var n = 8, é = 8, o = { in: 8, default: 8 }; String(${shape(value)})`;
      expect(text(source)).toBe(runInNewContext(source));
    }),
    { numRuns: 600 },
  );
});

test("brackets that never close are a syntax error", () => {
  const { text } = boot();
  for (const source of ["(a", "(a]", "('", "('\\", "(`${", "(/[", "(/*", "(//", "(".repeat(300)])
    expect(text(`try { eval(${JSON.stringify(source)}) } catch (error) { error.name }`)).toBe("SyntaxError");
});
