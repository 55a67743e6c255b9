// These lean on QuickJS's memory layout, and fail if an upgrade changes it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { RUNTIME_MALLOC_SIZE, TAG_BOOL, TAG_FLOAT, TAG_INT, TAG_NULL, TAG_OBJECT, TAG_ROPE, TAG_UNDEFINED } from "./layout.ts";
import { Machine } from "./machine.ts";

function boot(host = {}) {
  const machine = new Machine({ now: () => 5000, isOverdue: () => false, stopped() {}, errorToHost: () => new Error("thrown"), ...host });
  machine.boot();
  machine.context = machine.newContext();
  return { machine, heap: machine.heap, run: (source) => machine.evaluate(source, "test") };
}

test("tags and flags are where they are expected", () => {
  const { machine, heap, run } = boot();
  const sources = ["1", "1.5", "true", "null", "undefined", "({})", `var s = "ab".repeat(2000); s + s`];
  expect(sources.map((source) => heap.tag(run(source)))).toEqual([
    TAG_INT,
    TAG_FLOAT,
    TAG_BOOL,
    TAG_NULL,
    TAG_UNDEFINED,

    TAG_OBJECT,
    TAG_ROPE,
  ]);
  expect(["(class {})", "() => {}"].map((source) => machine.values.isConstructor(run(source)))).toEqual([true, false]);
  expect(heap.readFloat(run("Date.now() + 0.5"))).toBe(5000.5);
});

test("any string or number comes back as it went in, also as a rope and a slice", () => {
  const { machine, heap, run } = boot();
  const [stretch, halve] = [run("(text) => (text.repeat(300) + text.repeat(300)).slice(1)"), run("(n) => n / 2")];
  const anyText = fc.array(fc.oneof(fc.nat(255), fc.nat(65535))).map((codes) => String.fromCharCode(...codes));
  fc.assert(
    fc.property(anyText, fc.double(), (text, number) => {
      const { top } = heap;
      expect(heap.readString(machine.call(stretch, heap.pushUndefined(), [heap.pushString(text)]))).toBe(text.repeat(600).slice(1));
      const half = machine.call(halve, heap.pushUndefined(), [heap.pushNumber(number)]);
      expect(heap.tag(half) === TAG_INT ? heap.payload(half) : heap.readFloat(half)).toBe(number / 2);
      machine.unwind(top);
    }),
  );
});

test("a string that the host made is counted as QuickJS's own are", () => {
  const { machine, heap } = boot();
  const counted = () => heap.words[(heap.runtime + RUNTIME_MALLOC_SIZE) >> 2];
  const [before, { top }] = [counted(), heap];
  heap.pushString("x".repeat(100));
  expect(counted()).toBeGreaterThan(before);
  machine.unwind(top);
  expect(counted()).toBe(before);
});

test("a stopped machine never runs again", () => {
  const { machine, run } = boot({ isOverdue: () => true });
  expect(() => run("for (;;) try { for (;;); } catch {}")).toThrow();
  expect(machine.isStopped).toBe(true);
  expect(() => run("1")).toThrow();
});
