// https://drafts.csswg.org/css-animations/#keyframes
import { computed } from "../cascade/computed.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { ruleIndexOf } from "../cascade/rule-index.ts";
import { splitOnCommas } from "../syntax/scan.ts";

/** Whether a CSS animation of the element has a keyframe that changes the physical longhand. */
export function animatesProperty(style: ElementStyle, property: string): boolean {
  const names = computed(style, "animation-name");
  if (names === "none") return false;
  const indexes = [style.element.treeRoot, style.element.nodeDocument].map(ruleIndexOf);
  const framesOf = (name: string) => indexes.flatMap(({ keyframes }) => keyframes.get(name.replaceAll('"', ""))?.children ?? []);
  const own = computed(style, property);
  return splitOnCommas(names).some((name) => framesOf(name).some((frame) => (frame.declarations.deciding(property)?.value ?? own) !== own));
}
