// https://drafts.csswg.org/css-conditional-5/#container-queries
// Departure: a query goes by its container's size as `fitContainers` last measured it, and before that by the viewport's.
import type { Element } from "../../dom/element.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import type { Size } from "../../layout/geometry.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { matchesStyle } from "../cascade/substitution.ts";
import { splitOnCommas } from "../syntax/scan.ts";
import { evaluateCondition, termsOf } from "./logic.ts";
import { matchesMedia } from "./media.ts";

interface Container {
  size: Size;
  /** By condition, what the cascade has been told. */
  readonly answers: Map<string, boolean>;
}

/** Those that a rule has asked about. */
export const containersOf = perDocument(() => new Map<Element, Container>());

const NAME = /^(?!not\b)([\w-]+)(?:\s+|$)/;
const FUNCTION = /^(style|scroll-state)\(([^]*)\)$/i;

type Query = (nearest: ElementStyle | null) => boolean;

/** Gives the test of an `@container` rule, for the nearest style that may be the container's. */
export function containerQuery(prelude: string): Query {
  const queries = splitOnCommas(prelude).map(queryOf);
  return (nearest) => queries.some((holds) => holds(nearest));
}

function queryOf(text: string): Query {
  const [name, condition] = [NAME.exec(text)?.[1], text.replace(NAME, "")];
  const types = termsOf(condition).flatMap((term) => FUNCTION.exec(term)?.[1].toLowerCase() ?? "size");
  const serves = ({ values }: ElementStyle): boolean =>
    types.every((type) => type === "style" || values.get("container-type").includes(type)) &&
    (!name || values.get("container-name").split(" ").includes(name));
  return (nearest) => {
    let style = nearest;
    while (style && !serves(style)) style = style.parent;
    return style !== null && (condition === "" || evaluateCondition(condition, (term) => holdsFor(style, term)));
  };
}

/** Departure: no box counts as stuck, snapped or scrolled. */
function holdsFor(container: ElementStyle, term: string): boolean {
  const [, name, query] = FUNCTION.exec(term) ?? [];
  if (!name) return answerOf(container, `(${term})`);
  return name.toLowerCase() === "style" && matchesStyle(query, container.values);
}

function answerOf({ element, values }: ElementStyle, condition: string): boolean {
  const containers = containersOf(element.nodeDocument);
  if (!containers.has(element)) containers.set(element, { size: values.viewport, answers: new Map() });
  const { size, answers } = containers.get(element)!;
  if (!answers.has(condition)) answers.set(condition, matchesMedia(condition, size));
  return answers.get(condition)!;
}

/** Says whether that changes an answer, and if so has the styles within it worked out anew. */
export function resizeContainer(element: Element, size: Size): boolean {
  const container = containersOf(element.nodeDocument).get(element)!;
  container.size = size;
  if ([...container.answers].every(([condition, answer]) => matchesMedia(condition, size) === answer)) return false;
  container.answers.clear();
  element.stateChanged();
  return true;
}
