// A list's markers in other systems of numbering, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

inBothEngines((open) => {
  test("bullets within a lettered list stay bullets", async () => {
    expect((await open(`<ol type="a"><li>Grain<ul><li>Rye</ul></ol>`)).answer.markdown).toMatch(/Grain\s+- Rye$/);
  });

  async function markersOf(style, values, rules = "") {
    const items = values.map((value) => `<li value="${value}">word`).join("");
    const { answer } = await open(
      `<!doctype html><meta charset="utf-8"><style>${rules}</style><ol style="list-style: ${style}">${items}</ol>`,
    );
    return answer.markdown.replace(/^- | word$/gm, "").replaceAll("\n", " ");
  }

  test.each([
    ["decimal", [0, -2], "0. -2."],
    ["arabic-indic", [1, 20], "١. ٢٠."],
    ["hebrew", [11, 15, 500, 916, 1200], "יא. טו. תק. תתקטז. א׳ר."],
    ["armenian", [1, 101], "Ա. ՃԱ."],
    ["katakana-iroha", [1, 48], "イ、 イイ、"],
    ["cjk-ideographic", [10, 101, 110, 1001], "十、 一百零一、 一百一十、 一千零一、"],
    ["japanese-informal", [101, 2010], "百一、 二千十、"],
    ["cjk-heavenly-stem", [1, 11], "甲、 一一、"],
  ])("%s", async (style, values, markers) => expect(await markersOf(style, values)).toBe(markers));

  test.each([
    [`system: extends upper-roman; prefix: "Art. "; suffix: " "`, [4], "Art. IV"],
    [`system: fixed 9; symbols: ① ②; suffix: " "`, [10, 11], "② 11."],
    [`system: alphabetic; symbols: а б; suffix: ") "`, [2, 3], "б) аа)"],
    [`system: symbolic; symbols: a b`, [2, 3], "b. aa."],
    [`system: cyclic; symbols: x y`, [0, 3], "y. x."],
    [`system: additive; additive-symbols: 10 X, 1 I; range: 1 20; fallback: lower-alpha`, [12, 26], "XII. z."],
    [`system: extends decimal; pad: 3 "0"; negative: "(" ")"; prefix: "§"`, [7, -3], "§007. §(3)."],
    [`system: extends own`, [5], "5."],
    [`system: symbolic; symbols: a; fallback: own`, [1e6], "1000000."],
  ])("a sheet's own style: %s", async (body, values, markers) => {
    expect(await markersOf("own", values, `@counter-style own { ${body} }`)).toBe(markers);
  });
});
