// PDF.js drops the `ActualText` of marked content, which alone says what the glyphs of a Thai or an Indic syllable stand for.
import { readFileSync } from "node:fs";

const OPERANDS = /(\w+)=\[\1\[0\]\.name,\1\[1\]instanceof ([\w$]+)\?\1\[1\]\.get\("MCID"\):null\]/g;

/** Makes it the third operand of `beginMarkedContentProps`. */
export const pdfActualText = {
  name: "pdf-actual-text",
  setup(build) {
    build.onLoad({ filter: /unpdf[\\/]dist[\\/]pdfjs\.mjs$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (source.match(OPERANDS)?.length !== 1) throw new Error("PDF.js has changed. Make build/pdf-actual-text.mjs fit it again.");
      const widened = (list, operands, Dict) => `${list.slice(0, -1)},${operands}[1]instanceof ${Dict}&&${operands}[1].get("ActualText")]`;
      return { contents: source.replace(OPERANDS, widened) };
    });
  },
};
