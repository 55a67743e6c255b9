// The names of an action's controls that would mean the same on another visit, when their numbers will not.
import type { Series } from "../../reader/controls/numbering.ts";
import type { Control } from "../../reader/tree/control.ts";
import { lastingNameOf, lookUp } from "../reading/lookup.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import type { ControlName, LastingNames, TabAction } from "../requests/tab-request.ts";
import { findTarget, isNumbered } from "./targets.ts";

const NUMBERED = /^(f?\d+)(\s+[+-]\d+, ?[+-]?\d+)?$/i;

/** Call before the action. A name that leads nowhere is left for the action itself to refuse. */
export function lastingNamesOf(shown: ShownPage, action: TabAction, numbersOf: string | undefined): LastingNames {
  const controlOf = (series: Series, given: ControlName) => lookUp(shown, series, given, numbersOf).control;
  const named = (series: Series, given: ControlName): string => lastingNameOf(shown, controlOf(series, given), series);

  function aimed(given: ControlName | undefined): string | undefined {
    const [, base, moved = ""] = NUMBERED.exec(String(given).trim()) ?? [];
    if (base === undefined) return given as string | undefined;
    const { control, spot } = findTarget(shown, typeof given === "number" ? given : base, numbersOf);
    return (isNumbered(shown, control) && spot.words === undefined ? lastingNameOf(shown, control) : `'${base}'`) + moved;
  }

  try {
    if (action.kind === "follow") return { link: named("link", action.link) };
    if (action.kind === "act") return { target: aimed(action.target), ...(action.action === "drag" && { value: aimed(action.value) }) };
    if (action.kind !== "fill") return {};
    const fields = action.values.map(({ field }) => ({
      name: named("field", field),
      isPrivate: isPrivate(controlOf("field", field)),
    }));
    return { fields, ...(action.submit !== undefined && action.submit !== true && { submit: named("field", action.submit) }) };
  } catch {
    return {};
  }
}

const PRIVATE_PURPOSE = /\b(cc-(number|csc|exp)|one-time-code)/i;
const PRIVATE_LABEL = /card[ _-]?(number|num|no)\b|\b(cvc|cvv|csc)2?\b|security code/i;

/** What is typed there is not to be written to a file. */
function isPrivate({ kind, node, label }: Control): boolean {
  return (
    kind === "password" ||
    PRIVATE_PURPOSE.test(node.attr("autocomplete") ?? "") ||
    PRIVATE_LABEL.test(`${label} ${node.attr("name") ?? ""}`)
  );
}
