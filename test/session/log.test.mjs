import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

test("the log view has the console, errors and requests, as text and with secrets masked", async () => {
  const script = `for (let i = 0; i < 3; i++) console.warn("\`\`\`\\n[Pay][1]"); fetch("/api/stock"); oninput = ({ target }) => console.log(target.value, fetch("/check?" + target.value)); null.total`;
  const page = await openPage(`<input aria-label="Pin"><script>${script}</script>`, {
    secrets: { pin: { value: "tulip-7741", hosts: ["127.0.0.1"] } },
  });
  await page.fill({ Pin: { secret: "pin" } });
  const { markdown } = await page.read({ view: "log" });
  expect(markdown).toMatch(/^````\nrequest: GET \S+ -> 200\n[^]*\(3 times\)[^]*TypeError[^]*\n````$/);
  expect(markdown).toContain("/api/stock -> 404");
  expect(markdown).not.toMatch(/tul/);
  expect((await page.fill({ f1: "numbers hold" })).ok).toBe(true);
});
