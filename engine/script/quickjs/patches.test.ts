// Each of these fails without one of the patches, or holds a faster path to the right result. The hooks' other halves are tested in test/engine/quickjs.test.mjs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { TAG_OBJECT } from "./layout.ts";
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
  const pieces = fc.array(fc.constantFrom("\n", "a", "twenty plain letters", "é", "語", "\t", "\v"), { maxLength: 30 });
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
