// Text in a Word file that is not marked as hidden, and that nobody sees all the same.
import type { WordStyles } from "./word-styles.ts";
import { isOn, type XmlElement } from "./xml.ts";

/** In half points. */
const LEAST_SIZE = 4;
const GROUNDS = ["background", "anchor", "pict"];

const isWhite = (hex: string | undefined): boolean => /^(f[0-9a-f]){3}$/i.test(hex ?? "");

export const isUnseen = (run: XmlElement, styles: WordStyles): boolean =>
  isOn(styles.setting(run, "vanish")) || (run.child("t") !== undefined && Number(styles.setting(run, "sz")?.attr("val")) < LEAST_SIZE);

/** Whether a picture, a shape or a colour may lie behind the text. */
export const hasGround = (part: XmlElement | undefined): boolean => GROUNDS.some((name) => part?.descendants(name).length);

/** For a document with no ground. A table's cells may have theirs from its style, and are left as they are. */
export function dropWhiteRuns(body: XmlElement, styles: WordStyles): void {
  const isShaded = (element: XmlElement): boolean => {
    const shading = styles.setting(element, "shd");
    const isPlain = /^(clear|nil)$/.test(shading?.attr("val") ?? "clear") && /^(auto|ffffff)$/i.test(shading?.attr("fill") ?? "auto");
    return !isPlain || styles.setting(element, "highlight") !== undefined;
  };
  const isWhiteRun = (run: XmlElement): boolean =>
    run.name === "r" && Boolean(run.child("t")?.text.trim()) && isWhite(styles.setting(run, "color")?.attr("val")) && !isShaded(run);
  for (const paragraph of body.all("p").filter((each) => !isShaded(each)))
    paragraph.children = paragraph.children.filter((run) => !isWhiteRun(run));
}
