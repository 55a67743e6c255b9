// An element's computed values, by name.
import { interned } from "../../../base/strings.ts";
import { joinLonghands } from "../properties/join-longhands.ts";
import { isCustomProperty, mirrored, PROPERTIES } from "../properties/table.ts";
import { needsSubstitution, isWideKeyword } from "../values/specified.ts";
import type { ElementStyle } from "./element-style.ts";
import { FLOW_PROPERTIES, FLOW_TRAITS, MAY_MOVE, SETS_FLOW, type FlowProperty, type FlowValues } from "./traits.ts";

const INITIAL_FLOW = Object.fromEntries(FLOW_PROPERTIES.map((property) => [property, PROPERTIES.get(property)!.initial])) as FlowValues;
const WEBKIT_DISPLAYS = new Map(Object.entries({ "-webkit-flex": "flex", "-webkit-inline-flex": "inline-flex", flow: "block" }));

/** `property` is a physical longhand. */
export function computed(style: ElementStyle, property: string): string {
  return FLOW_TRAITS.has(property) ? flowValuesOf(style)[property as FlowProperty] : style.values.get(property);
}

/** For any canonical name: a shorthand, a logical property or a custom one too. `longhand` may give used values in place of computed ones. */
export function computedByName(style: ElementStyle, name: string, longhand = (physical: string) => computed(style, physical)): string {
  if (isCustomProperty(name)) return style.values.variable(name) ?? "";
  const { longhands, physical = name } = PROPERTIES.get(name) ?? {};
  if (longhands) return joinLonghands(name, (each) => computedByName(style, each, longhand));
  return longhand(physical !== name && style.values.declared.isRtl ? mirrored(physical) : physical);
}

export function fontSizeOf(style: ElementStyle): number {
  return style.values.fontSize;
}

export function flowValuesOf(style: ElementStyle): FlowValues {
  if (style.flowValues) return style.flowValues;
  if (style.parent && !style.parent.flowValues) {
    // From the top down, so that no depth of nesting overflows the stack.
    const pending: ElementStyle[] = [];
    for (let above: ElementStyle | null = style.parent; above && !above.flowValues; above = above.parent) pending.push(above);
    for (let ancestor; (ancestor = pending.pop());) ancestor.flowValues = computeFlow(ancestor);
  }
  return (style.flowValues = computeFlow(style));
}

/** Fast path: the traits tell which of these properties anything sets, and mostly that is `display` alone. */
function computeFlow(style: ElementStyle): FlowValues {
  const above = style.parent?.flowValues ?? INITIAL_FLOW;
  const { matchList } = style;
  let mayShare = style.flowsByRules && style.parent !== null && above.display !== "contents";
  if (mayShare && matchList.flowAbove === above) return matchList.flow!;
  const values: FlowValues = {
    visibility: above.visibility,
    "white-space": above["white-space"],
    cursor: above.cursor,
    "content-visibility": INITIAL_FLOW["content-visibility"],
    position: INITIAL_FLOW.position,
    float: INITIAL_FLOW.float,
    display: INITIAL_FLOW.display,
  };
  for (let traits = style.traits & SETS_FLOW, index = 0; traits; traits >>= 1, index++) {
    const property = FLOW_PROPERTIES[index];
    const declaration = traits & 1 ? style.cascaded(property) : undefined;
    if (!declaration) continue;
    const isPlain = !needsSubstitution(declaration.value) && !isWideKeyword(declaration.value);
    mayShare &&= isPlain;
    const value = isPlain ? declaration.value : style.values.specifiedBy(declaration, property, () => style.cascaded(property, true));
    values[property] = value === "inherit" ? above[property] : value === "initial" ? INITIAL_FLOW[property] : value;
  }
  if (values.visibility === "hidden" && style.has(MAY_MOVE)) {
    mayShare = false;
    if (style.isAnimatedVisible) values.visibility = "visible";
  }
  if (style.traits & SETS_FLOW) values.display = shortFormOf(values.display);
  if (values.position === "absolute" || values.position === "fixed") values.float = "none";
  if (values.display !== "block" && values.display !== "none" && isBlockified(style, values)) values.display = blockFormOf(values.display);
  // Boxes within boxes mostly have the same, and their children then share theirs.
  const flow = FLOW_PROPERTIES.every((property) => values[property] === above[property]) ? above : values;
  if (mayShare) [matchList.flowAbove, matchList.flow] = [above, flow];
  return flow;
}

// https://drafts.csswg.org/css-display/#display-value-summary
function shortFormOf(display: string): string {
  if (!display.includes(" ")) return WEBKIT_DISPLAYS.get(display) ?? display;
  const words = display.split(" ");
  const inner = words.find((word) => word !== "block" && word !== "inline" && word !== "flow");
  if (words.includes("list-item")) return words.includes("inline") ? "inline list-item" : "list-item";
  if (!words.includes("inline")) return interned(inner ?? "block");
  return interned(
    !inner ? "inline" : inner === "flow-root" ? "inline-block" : inner === "ruby" || inner === "math" ? inner : `inline-${inner}`,
  );
}

// https://drafts.csswg.org/css-display/#transformations
function isBlockified(style: ElementStyle, { position, float }: FlowValues): boolean {
  if (position === "absolute" || position === "fixed" || float !== "none" || !style.parent) return true;
  let container: ElementStyle | null = style.parent;
  while (container?.flowValues!.display === "contents") container = container.parent;
  const display = container?.flowValues!.display ?? "block";
  return display !== "block" && display !== "inline" && /flex|grid/.test(display);
}

function blockFormOf(display: string): string {
  if (display === "inline" || display === "inline-block" || display.startsWith("table-") || display.startsWith("ruby")) return "block";
  return interned(display.replace(/inline[- ]/, ""));
}
